#pragma once

#include <functional>
#include <string>
#include <vector>

#include "archive/bin.hpp"
#include "archive/import_report.hpp"
#include "profile/profile.hpp"

namespace reversi {

/// The profile's share of one restore. Once the report has a failure, it only counts what is left.
class RowRestore {
 public:
  /// With `undoesDeletions` the seats that were deleted here come back, as their games do.
  RowRestore(Profile& profile, Bin& bin, ImportReport& report, bool undoesDeletions)
      : profile_(profile), bin_(bin), report_(report), undoesDeletions_(undoesDeletions) {}

  /// Takes the settings and the parts that an earlier version had in its header.
  void readHeader(const Json& header);
  void readLines(const std::vector<std::string>& lines);
  /// Stores all that has been read.
  void store(std::function<void()> then);

 private:
  void readEarlierPart(const std::string& name, const Json& part);
  void absorbAndSave(const std::function<void()>& then);
  void keepSeatWithItsGames(const Row& arriving);
  void countAsNotStored(const std::vector<Row>& rows);

  Profile& profile_;
  Bin& bin_;
  ImportReport& report_;
  bool undoesDeletions_;
  std::vector<Row> rows_;
  Ticket step_;
};

}  // namespace reversi
