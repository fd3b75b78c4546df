#pragma once

#include <optional>

#include "book/opening_book.hpp"
#include "ports/files.hpp"

namespace reversi {

/// The opening book, which is empty until something has asked for it and it has arrived.
class BookDownload {
 public:
  explicit BookDownload(Files& files) : files_(files) {}

  const OpeningBook& operator*() const { return book_; }
  const OpeningBook* operator->() const { return &book_; }
  /// Does nothing if the book is here or on its way, or does not serve that size.
  void fetchFor(Rules rules);
  bool hasFailed() const { return failed_; }

 private:
  Files& files_;
  OpeningBook book_;
  std::optional<Ticket> download_;
  bool failed_ = false;
};

}  // namespace reversi
