#pragma once

#include <optional>

#include "app/context.hpp"

namespace reversi {

/// The copy of the site that the browser keeps for offline play, and its updates.
class Installation {
 public:
  explicit Installation(Context& context) : context_(context) {}

  /// What the browser has stored: whether the page works offline, and how many bytes of weights it lacks.
  void setOfflineState(bool ready, std::int64_t missingBytes);
  /// Looks again, since any page of the same origin can delete the copy.
  void check() { context_.browser.checkOffline(); }
  void offerUpdate();

  Message state() const;
  /// The offer to store every size's weights, or how that is going. None unless the page works offline.
  std::optional<Message> storeOffer() const;
  bool canStoreAllSizes() const { return ready_ && megabytes_ > 0 && !isStoring_; }
  void storeAllSizes();

 private:
  Context& context_;
  bool ready_ = false;
  bool isStoring_ = false;
  int megabytes_ = 0;
  Ticket storing_;
};

}  // namespace reversi
