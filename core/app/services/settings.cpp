#include "app/services/settings.hpp"

#include <algorithm>

namespace reversi {
namespace {

using Names = std::array<std::string_view, 3>;

constexpr Names kSides{"black", "white", "random"};
constexpr Names kOpponents{"computer", "person", "watch"};
constexpr Names kThemes{"system", "light", "dark"};

/// Reads fields one by one. A missing field keeps its default, so new ones need no new version; a wrong one
/// spoils the whole.
class FieldReader {
 public:
  explicit FieldReader(const Json& json) : json_(json) {}

  bool valid() const { return valid_; }

  void read(std::string_view key, bool& target) { take(key, json_[key].boolean(), target); }
  void read(std::string_view key, std::string& target) { take(key, json_[key].string(), target); }
  void read(std::string_view key, int& target, int least, int most) {
    take(key, json_[key].integer(least, most), target);
  }
  void read(std::string_view key, Level& target) { take(key, Level::parse(json_[key].string().value_or("")), target); }
  template <typename Choice>
  void read(std::string_view key, Choice& target, const Names& names) {
    const auto index = std::ranges::find(names, json_[key].string().value_or("")) - names.begin();
    take(key, index < std::ssize(names) ? std::optional(static_cast<Choice>(index)) : std::nullopt, target);
  }

 private:
  template <typename T>
  void take(std::string_view key, const std::optional<T>& value, T& target) {
    if (value) target = *value;
    valid_ = valid_ && (value || json_[key].isNull());
  }

  const Json& json_;
  bool valid_ = true;
};

}  // namespace

Json Settings::toJson() const {
  return Json::object({{"version", kVersion},
                       {"size", setup.size},
                       {"side", kSides[std::to_underlying(setup.side)]},
                       {"opponent", kOpponents[std::to_underlying(setup.opponent)]},
                       {"level", setup.level.name()},
                       {"blackLevel", setup.blackLevel.name()},
                       {"balancedOpening", setup.balancedOpening},
                       {"maxSeconds", maxSeconds},
                       {"streakLevel", streak.level.name()},
                       {"streakLength", streak.length},
                       {"showLegalMoves", showLegalMoves},
                       {"showMoveValues", showMoveValues},
                       {"sound", sound},
                       {"theme", kThemes[std::to_underlying(theme)]},
                       {"language", language}});
}

std::optional<Settings> Settings::fromJson(const Json& json) {
  Settings settings;
  FieldReader fields(json);
  fields.read("size", settings.setup.size, 0, kMaxSize);
  fields.read("side", settings.setup.side, kSides);
  fields.read("opponent", settings.setup.opponent, kOpponents);
  fields.read("level", settings.setup.level);
  fields.read("blackLevel", settings.setup.blackLevel);
  fields.read("balancedOpening", settings.setup.balancedOpening);
  fields.read("maxSeconds", settings.maxSeconds, kMaxThinkingSeconds.front(), kMaxThinkingSeconds.back());
  fields.read("streakLevel", settings.streak.level);
  fields.read("streakLength", settings.streak.length, -1'000'000, 1'000'000);
  fields.read("showLegalMoves", settings.showLegalMoves);
  fields.read("showMoveValues", settings.showMoveValues);
  fields.read("sound", settings.sound);
  fields.read("theme", settings.theme, kThemes);
  fields.read("language", settings.language);
  if (!json.isObject() || !fields.valid() || !isBoardSize(settings.setup.size)) return std::nullopt;
  return settings;
}

}  // namespace reversi
