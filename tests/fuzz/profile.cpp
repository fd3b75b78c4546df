#include "fuzz.hpp"
#include "profile/collections.hpp"
#include "profile/earlier_documents.hpp"
#include "profile/settings.hpp"
#include "profile/standings.hpp"

using namespace reversi;

// A row, the page's copies of the settings and the standings, and the documents of earlier releases.
FUZZ(bytes) {
  std::vector<Row> rows = readSettingsDocument(Json::parse(bytes), 1);
  if (const auto row = Row::read(bytes)) rows.push_back(*row);
  for (const char* name : {"ladder", "training", "results", "repertoire", "rooms", "room.a"}) {
    for (const Row& row : EarlierDocument::read(name, std::string(bytes)).rows) rows.push_back(row);
  }
  for (const Row& row : rows) {
    Row merged = Row::read(row.write()).value();
    merged.merge(row);
    require(merged.write() == row.write(), "a row survives being written and merged with itself");
    static_cast<void>(Settings::of({{row.key, row}}));
    if (const auto result = kResults.read(row.value())) static_cast<void>(Standings::of({{row.key, *result}}));
  }
  static_cast<void>(Standings::fromJson(Json::parse(bytes)));
}
