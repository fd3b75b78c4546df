#pragma once

#include <optional>

#include "app/context.hpp"

namespace reversi {

/// The copy of the site that the browser keeps for offline play, and its updates.
class Installation {
 public:
  explicit Installation(Context& context) : context_(context) {}

  /// The page now works offline. Every size's weights would take this many bytes more.
  void becameReady(std::int64_t weightsBytes);
  void offerUpdate();

  /// The offer to store every size's weights, or how that is going. None where the browser keeps no copy.
  std::optional<Message> storeOffer() const;
  bool canStoreAllSizes() const { return state_ == State::Ready; }
  void storeAllSizes();

 private:
  enum class State { Unavailable, Ready, Storing, Stored };

  Context& context_;
  State state_ = State::Unavailable;
  int megabytes_ = 0;
  Ticket storing_;
};

}  // namespace reversi
