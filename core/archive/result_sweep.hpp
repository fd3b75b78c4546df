#pragma once

#include <string>
#include <vector>

#include "profile/profile.hpp"
#include "store/repository.hpp"

namespace reversi {

/// Gives every stored game that counts its result in the profile. The first release kept no results, and the second
/// less of each than the record needs.
class ResultSweep {
 public:
  /// `done` is called once the results are saved, and may destroy the sweep.
  ResultSweep(GameDatabase& database, const Repository& repository, Profile& profile, Profile::Done done);

 private:
  void readAfter(const std::string& key);
  void addResultsOf(const StoredGame& stored);

  GameDatabase& database_;
  Profile& profile_;
  Profile::Done done_;
  Ticket step_;
};

}  // namespace reversi
