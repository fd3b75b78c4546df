#include "app/review/editor_form.hpp"

#include "app/review/review_controller.hpp"
#include "notation/board_string.hpp"

namespace reversi {
namespace {

constexpr const char* kPositionKept = "review.editor.kept";

}  // namespace

EditorForm::EditorForm(Context& context, ReviewController& review)
    : context_(context), review_(review), dialog_(context, dialogRules()) {}

RoutedDialog::Rules EditorForm::dialogRules() {
  const auto subject = [this](const std::string&) {
    // The session ends its editor when the player goes on to anything else.
    if (draftName_) return RoutedDialog::presentIf(review_.session().editor() != nullptr);
    return review_.isLoading() ? RoutedDialog::Subject::Loading : RoutedDialog::Subject::Present;
  };
  return {.name = "editor",
          .tab = Tab::Review,
          .subject = subject,
          .onOpen = [this] { startEditing(); },
          .keepDraft = [this] { keepDraft(); },
          .onClose = [this] { stopEditing(); }};
}

void EditorForm::discard() {
  review_.session().backToGame();
  if (draftName_) context_.drafts.set(*draftName_, std::nullopt);
  dialog_.close();
}

void EditorForm::startEditing() {
  ReviewSession& session = review_.session();
  session.startEditing();
  draftName_ = Drafts::ofGame(session.open().isStored() ? session.game().id : "", "position");
  const auto draft = readBoardString(context_.drafts.find(*draftName_).value_or(""));
  if (draft) *session.editor() = PositionEditor(*draft);
  context_.notices.withdraw(kPositionKept);
}

void EditorForm::keepDraft() {
  ReviewSession& session = review_.session();
  if (session.editor() == nullptr || session.open().isDeleted()) return;
  const Position& position = session.editor()->position();
  const bool isUntouched = position == session.open().shown().position;
  context_.drafts.set(*draftName_, isUntouched ? std::nullopt : std::optional(writeBoardString(position)));
}

void EditorForm::stopEditing() {
  if (review_.session().editor() != nullptr) review_.session().backToGame();
  if (context_.drafts.find(*draftName_)) context_.notices.inform(Message(kPositionKept));
  draftName_.reset();
}

}  // namespace reversi
