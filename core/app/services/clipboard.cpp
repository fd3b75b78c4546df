#include "app/services/clipboard.hpp"

#include <utility>

#include "app/context.hpp"

namespace reversi {
namespace {

constexpr const char* kRefusedTextDraft = "copy";

}  // namespace

Clipboard::Clipboard(Context& context)
    : byHand(context, {.name = "copy",
                       .subject = [this](const auto&) { return RoutedDialog::presentIf(!refusedText().empty()); },
                       .onClose = [this] { context_.drafts.set(kRefusedTextDraft, std::nullopt); }}),
      context_(context) {}

void Clipboard::copy(const std::string& text, Message copied) {
  copying_ = context_.browser.copy(text, [this, text, copied = std::move(copied)](const auto& done) {
    done ? context_.notices.inform(copied) : offerByHand(text);
  });
}

void Clipboard::share(const std::string& text, Message copied) {
  copying_ = context_.browser.share(text, [this, text, copied = std::move(copied)](const auto& bySheet) {
    if (!bySheet) return offerByHand(text);
    if (!*bySheet) context_.notices.inform(copied);
  });
}

std::string Clipboard::refusedText() const { return context_.drafts.find(kRefusedTextDraft).value_or(""); }

void Clipboard::offerByHand(const std::string& text) {
  context_.drafts.set(kRefusedTextDraft, text);
  byHand.open();
}

}  // namespace reversi
