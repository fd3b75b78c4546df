#include "profile/earlier_documents.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "profile/collections.hpp"
#include "profile/settings.hpp"
#include "text/json_reader.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr int kEarlierVersion = 1;
/// Below that of the device's own earlier settings.
constexpr Row::Revision kRevisionOfBackedUpSettings = 1;

/// Gathers the rows of one document. An item that is wrong is left out, and the rest are kept.
class Converter {
 public:
  explicit Converter(const Json& document) : document_(document) {}

  template <typename Convert>
  void forEachItem(const char* field, Convert convert) {
    const Json items = field == nullptr ? document_ : document_[field];
    isWhole = isWhole && items.isArray();
    for (const Json& item : items.items()) {
      JsonReader read;
      const std::vector<Row> made = convert(item, read);
      if (!read.failed()) rows.insert(rows.end(), made.begin(), made.end());
      isWhole = isWhole && !read.failed();
    }
  }

  std::vector<Row> rows;
  bool isWhole = true;

 private:
  Json document_;
};

using Rows = std::vector<Row>;

template <typename Value>
Row checkedRow(const CollectionOf<Value>& collection, std::string key, const Json& value, JsonReader& read,
               Row::Revision revision = 0) {
  const std::optional<Value> decoded = collection.read(value);
  read.check(decoded.has_value());
  return Row::of(collection.name, std::move(key), decoded ? collection.write(*decoded) : Json(), revision);
}

/// The copy that was tried later was the true one. A revision is a date in milliseconds too.
Row::Revision revisionOfSchedule(const Json& item, JsonReader& read) {
  constexpr coach::Time kLatestTime = coach::Time{1} << 42;
  return 1000 * read.number<coach::Time>(item["tried"], 0, kLatestTime);
}

void convertLadder(Converter& converter) {
  converter.forEachItem("results", [](const Json& item, JsonReader& read) {
    std::vector<Json> parts = read.items(item);
    parts.resize(5);
    // Of an unrated result it is not known whether its size or help was the cause. Its game tells, if that is there.
    const bool rated = read.flag(parts[4]);
    const Json result = Json::object({{"ended", parts[1]},
                                      {"level", parts[2]},
                                      {"halfPoints", parts[3]},
                                      {"size", rated ? Json(kDefaultSize) : Json()},
                                      {"helped", rated ? Json(false) : Json()}});
    return Rows{checkedRow(kResults, read.text(parts[0]), result, read)};
  });
}

void convertTraining(Converter& converter) {
  converter.forEachItem("personal", [](const Json& item, JsonReader& read) {
    return Rows{checkedRow(kMistakes, digest(read.text(item["board"])), item, read, revisionOfSchedule(item, read))};
  });
  converter.forEachItem(
      "solved", [](const Json& id, JsonReader& read) { return Rows{Row::of(kSolved.name, read.text(id), true)}; });
  converter.forEachItem(
      "lessons", [](const Json& id, JsonReader& read) { return Rows{Row::of(kLessons.name, read.text(id), true)}; });
}

Rows rowsOfDay(const Json& item, JsonReader& read) {
  const auto day = read.number<coach::Day>(item["day"], -1);
  if (!item["time"].isNull()) return {checkedRow(kDays, std::to_string(day), item, read)};
  Rows slips;
  for (const Json& found : read.items(item["turns"])) {
    slips.push_back(checkedRow(kSlips, keyOfSlip(day, static_cast<int>(slips.size())), found, read));
  }
  return slips;
}

void convertResults(Converter& converter) {
  converter.forEachItem("attempts", [](const Json& item, JsonReader& read) {
    return Rows{checkedRow(kAttempts, read.text(item["id"]), item, read)};
  });
  converter.forEachItem("days", rowsOfDay);
  converter.forEachItem("games", [](const Json& item, JsonReader& read) {
    return Rows{Row::of(kGameCosts.name, keyOfGameCosts(read.require(kGameCosts.read(item))), item)};
  });
}

void convertRepertoire(Converter& converter) {
  converter.forEachItem("lines", [](const Json& item, JsonReader& read) {
    const auto line = kOpenings.read(item);
    const int revision = read.number(item["revision"]);
    read.check(line.has_value());
    if (!line) return Rows();
    // It went up with each adding and removing.
    const bool isKept = revision % 2 == 1;
    return Rows{Row::of(kOpenings.name, line->name(), isKept ? kOpenings.write(*line) : Json(), revision)};
  });
  converter.forEachItem("schedules", [](const Json& item, JsonReader& read) {
    return Rows{checkedRow(kRehearsals, read.text(item["position"]), item, read, revisionOfSchedule(item, read))};
  });
}

Rows rowsOfSeat(const Json& item, JsonReader& read) { return {read.require(rowOfEarlierSeat(item))}; }

bool isKnownName(const std::string& name) {
  constexpr std::array kNames{"settings", "ladder", "training", "results", "repertoire", "rooms", "room", "game"};
  return std::ranges::count(kNames, split(name, '.').front()) > 0;
}

Converter convert(const std::string& name, const Json& document) {
  const bool isOneSeat = name.starts_with("room.");
  Converter converter(isOneSeat ? Json::array({document}) : document);
  if (isOneSeat || name == "rooms") {
    converter.forEachItem(nullptr, rowsOfSeat);
    return converter;
  }
  const std::string kind = document["version"].integer() == kEarlierVersion ? name : "";
  if (kind == "settings") {
    converter.rows = readSettingsDocument(document, kRevisionOfBackedUpSettings);
  } else if (kind == "ladder") {
    convertLadder(converter);
  } else if (kind == "training") {
    convertTraining(converter);
  } else if (kind == "results") {
    convertResults(converter);
  } else if (kind == "repertoire") {
    convertRepertoire(converter);
  } else {
    converter.isWhole = false;
  }
  return converter;
}

}  // namespace

EarlierDocument EarlierDocument::read(const std::string& name, const std::string& text) {
  const Json document = Json::parse(text);
  const Row keptText = Row::of(kDocuments.name, name + '.' + digest(text), text);
  if (!isKnownName(name)) return {State::Unknown, {keptText}};
  Converter converter = convert(name, document);
  if (converter.isWhole) return {State::Whole, std::move(converter.rows)};
  converter.rows.push_back(keptText);
  return {document["version"].integer() > kEarlierVersion ? State::Newer : State::Damaged, std::move(converter.rows)};
}

std::optional<Row> rowOfEarlierSeat(const Json& document) {
  const std::optional<SeatRecord> record = kSeats.read(document);
  return record ? std::optional(Row::of(kSeats.name, record->name, document)) : std::nullopt;
}

}  // namespace reversi
