#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include "explorer/position_index.hpp"
#include "store/repository.hpp"

namespace reversi {

/// The stored games by position. The index is built from the games when it is first needed and is never stored, so it
/// cannot be stale or damaged. From then on it follows every change.
class Explorer {
 public:
  /// `onChange` is called when answers may have changed, at most once in a lull.
  Explorer(GameDatabase& database, Repository& repository, Clock& clock, std::function<void()> onChange);
  Explorer(const Explorer&) = delete;
  Explorer& operator=(const Explorer&) = delete;

  /// Starts to build it, if that is still to do.
  const PositionIndex& index();
  bool isBuilding() const { return state_ == State::Building; }
  const std::optional<Message>& trouble() const { return trouble_; }

 private:
  enum class State { Stale, Building, Built };

  void readAfter(const std::string& key);
  void replace(const StoredGame& stored);
  void noteChange(const StoredGame* game);
  void announce();

  GameDatabase& database_;
  Repository& repository_;
  Clock& clock_;
  std::function<void()> onChange_;
  PositionIndex index_;
  State state_ = State::Stale;
  std::optional<Message> trouble_;
  /// The games that changed during the building. What it reads of them may be older.
  std::set<std::string> changed_;
  Ticket watching_;
  Ticket reading_;
  std::optional<Ticket> announcing_;
};

}  // namespace reversi
