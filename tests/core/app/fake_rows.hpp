#pragma once

#include <map>
#include <string>
#include <vector>

#include "ports/profile_database.hpp"
#include "profile/row.hpp"

namespace reversi {

/// What IndexedDB holds of a profile.
class FakeRows {
 public:
  std::vector<std::string> read(const std::vector<std::string>& ids) const;
  bool write(const std::vector<ProfileDatabase::Change>& changes);
  ProfileDatabase::Page since(const std::string& collection, ProfileDatabase::Stamp stamp, int count) const;

  /// As another version of the application might, with no word to the open tabs.
  void put(const Row& row);
  /// By id.
  std::map<std::string, Row> all() const;
  /// Null for a deletion too.
  Json valueOf(const std::string& id) const;

 private:
  struct Entry {
    ProfileDatabase::Change change;
    ProfileDatabase::Stamp stamp = 0;
  };

  std::map<std::string, Entry> entries_;
  ProfileDatabase::Stamp lastStamp_ = 0;
};

}  // namespace reversi
