#pragma once

#include <map>
#include <string>

#include "app/services/archive_client.hpp"
#include "app/services/notices.hpp"
#include "app/services/storage.hpp"

namespace reversi {

/// Moves what the releases before the profile kept in localStorage into the profile. A document is removed only once
/// its rows are in the database, so a move that is cut short is simply made again.
class EarlierStorage {
 public:
  EarlierStorage(Storage& storage, Profile& profile, ArchiveClient& archive, Notices& notices, const Clock& clock)
      : storage_(storage), profile_(profile), archive_(archive), notices_(notices), clock_(clock) {}

  /// Does nothing when there is no such document.
  void moveIntoProfile();

 private:
  /// By name.
  using Texts = std::map<std::string, std::string>;

  Texts findDocuments() const;
  void removeIfUnchanged(const std::string& name, const std::string& text);

  Storage& storage_;
  Profile& profile_;
  ArchiveClient& archive_;
  Notices& notices_;
  const Clock& clock_;
  Ticket moving_;
};

}  // namespace reversi
