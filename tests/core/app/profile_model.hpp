#pragma once

#include <map>
#include <set>
#include <string>

#include "core/app/fake_tab.hpp"

namespace reversi {

/// Something that must be true of a row from now on: its text has this part, or lacks it. It knows no join.
struct Claim {
  std::string id;
  std::string part;
  bool isThere = true;

  auto operator<=>(const Claim&) const = default;
};
using Claims = std::set<Claim>;

/// The profile's share of a random history: it uses every collection, and notes what must then hold.
class ProfileModel {
 public:
  explicit ProfileModel(Random& random) : random_(random) {}

  /// Each adds to the claims of the tab's device.
  void changeSetting(FakeTab& tab, Claims& claims);
  void train(FakeTab& tab, Claims& claims);
  void actAsNewerVersion(FakeBrowser& browser, Claims& claims);
  void noteSeats(const FakeBrowser& browser, Claims& claims);
  /// Any device may now lose the seat of this game.
  void noteDeletion(const std::string& gameId) { roomsWithDeletions_.insert(SeatRecord::nameIn(gameId)); }

  /// Against what a new page would find: the database and the journal.
  void check(const FakeBrowser& browser, const Claims& claims) const;
  static void checkResultIsKept(const FakeBrowser& browser, const Game& game);
  static void checkNoKeyOutlastsItsGame(const std::string& backup);

 private:
  int pick(int count) { return random_.below(count); }
  void answerMistake(FakeTab& tab, Claims& claims);
  void useRepertoire(FakeTab& tab, Claims& claims);
  /// What the tab saw before its change must never come back.
  void noteReplacement(const Row& before, const Row& after, Claims& claims);

  Random& random_;
  int lastNumber_ = 0;
  /// Claims that a later action, on either device, has made void.
  Claims void_;
  std::set<std::string> roomsWithDeletions_;
  std::set<std::string> linesAdded_;
};

}  // namespace reversi
