#pragma once

#include <string>

#include "app/services/dialogs.hpp"
#include "ports/ticket.hpp"
#include "text/message.hpp"

namespace reversi {

/// Hands text to the player: by the clipboard, by a phone's share sheet, or failing those to be copied by hand.
class Clipboard {
 public:
  explicit Clipboard(Context& context);

  /// `copied` is said once the clipboard has the text.
  void copy(const std::string& text, Message copied);
  void share(const std::string& text, Message copied);
  /// What `byHand` shows.
  std::string refusedText() const;

  RoutedDialog byHand;

 private:
  void offerByHand(const std::string& text);

  Context& context_;
  Ticket copying_;
};

}  // namespace reversi
