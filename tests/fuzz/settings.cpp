#include "app/services/settings.hpp"

#include "fuzz.hpp"

using namespace reversi;

FUZZ(bytes) {
  const auto settings = Settings::fromJson(Json::parse(bytes));
  require(!settings || Settings::fromJson(Json::parse(settings->toJson().dump())) == settings, "settings round-trip");
}
