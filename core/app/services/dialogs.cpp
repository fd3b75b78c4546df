#include "app/services/dialogs.hpp"

#include <algorithm>
#include <utility>

#include "app/context.hpp"

namespace reversi {

RoutedDialog::RoutedDialog(Context& context, Rules rules) : context_(context), rules_(std::move(rules)) {
  context.dialogs.known_.push_back(this);
}

RoutedDialog::~RoutedDialog() {
  std::erase(context_.dialogs.known_, this);
  std::erase(context_.dialogs.open_, this);
}

void RoutedDialog::open(const std::string& argument) {
  if (rules_.tab) context_.showTab(*rules_.tab);
  if (isOpen() && argument == argument_) return;
  enter(argument, std::nullopt);
  checkSubject();
}

void RoutedDialog::close() {
  if (state_ == State::Closed) return;
  const bool wasShown = state_ == State::Shown;
  state_ = State::Closed;
  std::erase(context_.dialogs.open_, this);
  for (RoutedDialog* other : context_.dialogs.known_) {
    if (other->rules_.parent == this) other->close();
  }
  if (!wasShown) return;
  rules_.keepDraft();
  rules_.onClose();
}

bool RoutedDialog::isOpen() const {
  return state_ == State::Shown && openedIn_ == context_.tab() && rules_.subject(argument_) == Subject::Present;
}

void RoutedDialog::enter(std::string argument, std::optional<std::string> page) {
  close();
  if (rules_.parent != nullptr && rules_.parent->state_ == State::Closed) return;
  std::vector<RoutedDialog*>& open = context_.dialogs.open_;
  while (rules_.tab && !open.empty() && open.back() != rules_.parent) open.back()->close();
  open.push_back(this);
  state_ = State::Waiting;
  argument_ = std::move(argument);
  openedIn_ = context_.tab();
  page_ = std::move(page);
}

void RoutedDialog::checkSubject() {
  if (state_ == State::Closed) return;
  const Subject subject = rules_.subject(argument_);
  if (subject == Subject::Gone) return close();
  if (subject == Subject::Loading || state_ == State::Shown) return;
  state_ = State::Shown;
  rules_.onOpen();
}

std::vector<std::string> Dialogs::addresses() const {
  std::vector<std::string> all;
  all.reserve(open_.size());
  for (const RoutedDialog* dialog : open_) all.push_back(dialog->address());
  return all;
}

void Dialogs::closeAllBut(const std::vector<std::string>& addresses) {
  const std::vector<std::string> current = this->addresses();
  const auto kept = std::ranges::mismatch(current, addresses).in1 - current.begin();
  while (std::ssize(open_) > kept) open_.back()->close();
}

void Dialogs::openFromAddress(const std::vector<std::string>& addresses, const std::string& page) {
  for (const std::string& address : addresses) {
    const std::string name = address.substr(0, address.find('/'));
    const auto found = std::ranges::find_if(known_, [&name](const auto* known) { return known->rules_.name == name; });
    if (found == known_.end()) return;
    RoutedDialog& dialog = **found;
    const Tab tab = dialog.context_.tab();
    if (dialog.state_ != RoutedDialog::State::Closed || dialog.rules_.tab.value_or(tab) != tab) continue;
    dialog.enter(address.substr(std::min(address.size(), name.size() + 1)), page);
  }
}

void Dialogs::update(const std::optional<std::string>& page, bool namesGames) {
  // A copy, since closing takes a dialog out.
  for (RoutedDialog* dialog : std::vector(open_)) {
    if (dialog->openedIn_ != dialog->context_.tab()) dialog->close();
    if (page && dialog->rules_.tab) {
      const std::string former = dialog->page_.value_or(*page);
      const bool isSamePage = former == *page || (namesGames && former.empty());
      if (!isSamePage) dialog->close();
      dialog->page_ = page;
    }
    if (page || !dialog->rules_.tab) dialog->checkSubject();
    if (dialog->state_ == RoutedDialog::State::Shown) dialog->rules_.keepDraft();
  }
}

}  // namespace reversi
