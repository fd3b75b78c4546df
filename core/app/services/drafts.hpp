#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/services/notices.hpp"
#include "ports/key_value_store.hpp"
#include "store/repository.hpp"

namespace reversi {

/// Work that is not saved yet, such as typed text. It is this browser tab's own, and outlasts a reload.
class Drafts {
 public:
  Drafts(KeyValueStore& tabStore, Repository& games, Notices& notices);
  Drafts(const Drafts&) = delete;
  Drafts& operator=(const Drafts&) = delete;

  /// The name of a draft that goes when its game is deleted. A game that is not stored has an empty id.
  static std::string ofGame(const std::string& id, const std::string& name);

  std::optional<std::string> find(const std::string& name) const;
  /// Keeps the text, or with none discards the draft.
  void set(const std::string& name, const std::optional<std::string>& text);

 private:
  /// Looks for deletions that this page has not heard of one by one.
  void readGames();
  void discardIfDeleted(const StoredGame& game);

  KeyValueStore& store_;
  Repository& games_;
  Notices& notices_;
  /// All of them, since the store may refuse some.
  std::map<std::string, std::string> texts_;
  bool warned_ = false;
  std::map<std::string, Ticket> reading_;
  Ticket watching_;
};

}  // namespace reversi
