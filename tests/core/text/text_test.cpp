#include "support/support.hpp"
#include "text/catalogue.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

using namespace reversi;

TEST_CASE("a catalogue fills in placeholders once") {
  Catalogue text;
  REQUIRE(text.add(R"({"won": "{name} won by {count} discs", "won.one": "{name} won by a disc", "you": "You"})"));
  CHECK(text(Message("won").with("name", "{count}").with("count", 2)) == "{count} won by 2 discs");
  CHECK(text(Message("won").with("name", Message("you")).with("count", 1)) == "You won by a disc");
  CHECK(text("lost") == "lost");
  CHECK(!text.add("[]"));
  CHECK(!text.add(R"({"won": 1})"));
}

TEST_CASE("JSON that is missing or mistyped reads as absent") {
  const Json json = Json::parse(R"({"a": [1, "two"], "big": 18446744073709551615})");
  CHECK(json["a"].items().at(0).integer(0, 1) == 1);
  CHECK(!json["a"].items().at(0).integer(2, 3));
  CHECK(!json["a"].items().at(1).integer());
  CHECK(!json["big"].integer());
  CHECK(json["b"]["c"].isNull());
  CHECK(Json::parse("{").isNull());
  CHECK(Json::parse(std::string(65, '[') + std::string(65, ']')).isNull());
  CHECK(Json::parse('"' + std::string(65, '[') + '"').string());
}

TEST_CASE("JSON is written in order, and always as UTF-8") {
  CHECK(Json::object({{"z", 1}, {"a", "\xff"}, {"n", std::optional<int>()}}).dump() == R"({"z":1,"a":"�","n":null})");
}

TEST_CASE("an excerpt is one short line") {
  CHECK(excerpt("é\n\x1b\xff\xe2") == "é????");
  CHECK(excerpt(std::string(30, 'x')) == std::string(24, 'x') + "…");
}
