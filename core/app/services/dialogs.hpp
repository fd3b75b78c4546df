#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace reversi {

class Context;
enum class Tab;

/// One dialog of the product. While it is open it is part of the address, so Back closes it and a reload opens it
/// again. It closes by itself when its tab, its page or its subject goes. A controller holds it as a member, and a
/// screen draws it while `isOpen`.
class RoutedDialog {
 public:
  enum class Subject {
    Present,
    /// The dialog waits for it, unseen.
    Loading,
    Gone,
  };

  struct Rules {
    /// Its name in the address.
    std::string name;
    /// It belongs to one page of this tab, and takes the place of any other dialog. With none it opens over anything.
    std::optional<Tab> tab;
    /// The dialog that stays open beneath it, and that it cannot be without.
    const RoutedDialog* parent = nullptr;
    /// Whether the thing that it is about is there. Anyone can write an address, so the argument may be any text.
    std::function<Subject(const std::string& argument)> subject = [](const std::string&) { return Subject::Present; };
    /// An address can bring this about, so it must change nothing that the player owns.
    std::function<void()> onOpen = [] {};
    /// Runs after every event while it is open, and before `onClose`.
    std::function<void()> keepDraft = [] {};
    /// Runs however it is closed, but not at a reload.
    std::function<void()> onClose = [] {};
  };

  static Subject presentIf(bool present) { return present ? Subject::Present : Subject::Gone; }

  RoutedDialog(Context& context, Rules rules);
  RoutedDialog(const RoutedDialog&) = delete;
  RoutedDialog& operator=(const RoutedDialog&) = delete;
  ~RoutedDialog();

  /// Shows its tab too. The argument names the subject within the page. It goes into the address, so it must be
  /// letters, digits and hyphens, and nothing private.
  void open(const std::string& argument = "");
  void close();
  bool isOpen() const;
  const std::string& argument() const { return argument_; }

 private:
  friend class Dialogs;
  enum class State { Closed, Waiting, Shown };

  /// As "notes/f5d6".
  std::string address() const { return argument_.empty() ? rules_.name : rules_.name + '/' + argument_; }
  /// Takes its place among the open dialogs, but is not shown yet.
  void enter(std::string argument, std::optional<std::string> page);
  /// Shows or closes it, as its subject calls for.
  void checkSubject();

  Context& context_;
  Rules rules_;
  State state_ = State::Closed;
  std::string argument_;
  Tab openedIn_{};
  /// The address of the page that it was opened over, once that is known.
  std::optional<std::string> page_;
};

/// Which dialogs are open, as the router needs to know.
class Dialogs {
 public:
  /// The open ones as the address names them, the lowest first.
  std::vector<std::string> addresses() const;
  /// Closes all but those with which `addresses` begins.
  void closeAllBut(const std::vector<std::string>& addresses);
  /// Opens those that are not open yet. One whose page does not come up, or that is unknown, is dropped.
  void openFromAddress(const std::vector<std::string>& addresses, const std::string& page);
  /// Shows those whose subject has come, closes those whose tab, page or subject has gone, and keeps their drafts.
  /// `page` is none while the tab is opening something. With `namesGames`, an empty page that gains an address is
  /// still the same one.
  void update(const std::optional<std::string>& page, bool namesGames);

 private:
  friend class RoutedDialog;

  std::vector<RoutedDialog*> known_;
  std::vector<RoutedDialog*> open_;
};

}  // namespace reversi
