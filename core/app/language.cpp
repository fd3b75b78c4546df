#include "app/language.hpp"

namespace reversi {

Language::Language(Context& context) : context_(context), shown_(context.settings().language), requested_(shown_) {
  context.onChange([this] {
    if (context_.settings().language != requested_) load(context_.settings().language);
  });
}

void Language::load(const std::string& choice) {
  requested_ = choice;
  context_.mailbox.ask("loadLanguage", {{"choice", choice}}, [this, choice](const Json& answer) {
    if (choice != requested_) return;
    if (Catalogue text; text.add(answer["value"]["strings"].string().value_or(""))) {
      context_.text = std::move(text);
      shown_ = choice;
      context_.mailbox.send("declareLanguage", {{"language", answer["value"]["language"]}});
      return;
    }
    // The choice goes back too, or the next start would wait for files that cannot be had.
    requested_ = shown_;
    context_.changeSettings([this](Settings& settings) { settings.language = shown_; });
    context_.notices.warn(Message("language.failed"));
  });
}

}  // namespace reversi
