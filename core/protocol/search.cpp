#include "protocol/search.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "text/json_reader.hpp"

namespace reversi {
namespace {

constexpr std::array<std::string_view, 5> kTaskNames{"play", "bestMove", "allMoves", "opening", "explain"};
constexpr int kLargestScore = kMaxSize * kMaxSize * Score::kPerDisc;

Json encodeSquares(const auto& squares) {
  std::vector<Json> names;
  for (const Square square : squares) names.emplace_back(square.name());
  return Json::array(names);
}

Json encodeLines(const std::vector<Line>& lines) {
  std::vector<Json> items;
  items.reserve(lines.size());
  for (const Line& line : lines) {
    items.push_back(Json::object(
        {{"moves", encodeSquares(line.moves)}, {"centidiscs", line.score.centidiscs}, {"exact", line.score.exact}}));
  }
  return Json::array(items);
}

class Decoder : public JsonReader {
 public:
  template <typename T = int>
  std::optional<T> optionalNumber(const Json& json) {
    return json.isNull() ? std::nullopt : std::optional(number<T>(json));
  }

  Square square(const Json& json) { return require(Square::parse(text(json))); }

  Task task(const Json& json) { return choice<Task>(json, kTaskNames); }

  Position position(const Json& json) {
    ByColor<SquareSet> discs;
    for (const Color color : kColors) {
      for (const Json& name : items(json[colorName(color)])) discs[color].insert(square(name));
    }
    const int size = number(json["size"]);
    const Rules rules =
        Rules::of(json["variant"].isNull() ? Variant::Standard : require(parseVariant(text(json["variant"]))), size);
    check(rules.size() == size);
    return require(Position::fromSetup(rules, discs, require(parseColor(text(json["toMove"])))));
  }

  Line line(const Json& json) {
    Line read;
    for (const Json& name : items(json["moves"])) read.moves.push_back(square(name));
    check(!read.moves.empty());
    read.score = {require(json["centidiscs"].integer(-kLargestScore, kLargestScore)), require(json["exact"].boolean())};
    return read;
  }
};

}  // namespace

std::string encode(const Request& request) {
  const Position& position = request.position;
  const Limits& limits = request.limits;
  return Json::object({{"id", request.id},
                       {"task", kTaskNames[static_cast<std::size_t>(request.task)]},
                       {"size", position.size()},
                       {"variant", variantName(position.rules().variant())},
                       {"black", encodeSquares(position.discs(Color::Black))},
                       {"white", encodeSquares(position.discs(Color::White))},
                       {"toMove", colorName(position.toMove())},
                       {"level", request.level.name()},
                       {"depth", limits.depth},
                       {"nodes", limits.nodes},
                       {"milliseconds", limits.milliseconds},
                       {"solveEmpties", limits.solveEmpties},
                       {"seed", request.seed},
                       {"compare", request.compare ? Json(request.compare->name()) : Json()},
                       {"lineCount", request.lineCount},
                       {"reportsProgress", request.reportsProgress},
                       {"parallel", request.parallel},
                       {"lines", encodeLines(request.lines)},
                       {"theme", request.theme}})
      .dump();
}

std::string encode(const Reply& reply) {
  return Json::object({{"id", reply.id},
                       {"done", reply.done},
                       {"lines", encodeLines(reply.lines)},
                       {"depth", reply.depth},
                       {"nodes", reply.nodes},
                       {"milliseconds", reply.milliseconds},
                       {"percentProved", reply.percentProved},
                       {"error", reply.error},
                       {"reason", reply.reason}})
      .dump();
}

std::optional<Request> decodeRequest(std::string_view text) {
  const Json json = Json::parse(text);
  Decoder read;
  Request request{.id = read.number(json["id"], std::numeric_limits<int>::min()),
                  .task = read.task(json["task"]),
                  .position = read.position(json),
                  .level = read.require(Level::parse(read.text(json["level"]))),
                  .limits = {.depth = read.optionalNumber(json["depth"]),
                             .nodes = read.optionalNumber<std::uint64_t>(json["nodes"]),
                             .milliseconds = read.optionalNumber(json["milliseconds"]),
                             .solveEmpties = read.number(json["solveEmpties"])},
                  .seed = read.number<std::uint32_t>(json["seed"])};
  if (!json["compare"].isNull()) request.compare = read.square(json["compare"]);
  if (!json["lineCount"].isNull()) request.lineCount = read.number(json["lineCount"], 1);
  if (!json["reportsProgress"].isNull()) request.reportsProgress = read.flag(json["reportsProgress"]);
  if (!json["parallel"].isNull()) request.parallel = read.flag(json["parallel"]);
  request.theme = json["theme"].string().value_or("");
  for (const Json& line : json["lines"].items()) request.lines.push_back(read.line(line));
  return read.failed() ? std::nullopt : std::optional(request);
}

std::optional<Reply> decodeReply(std::string_view text) {
  const Json json = Json::parse(text);
  Decoder read;
  Reply reply{.id = read.number(json["id"], std::numeric_limits<int>::min()),
              .done = read.require(json["done"].boolean()),
              .depth = read.number(json["depth"]),
              .nodes = read.number<std::uint64_t>(json["nodes"]),
              .milliseconds = read.number(json["milliseconds"]),
              .percentProved = read.optionalNumber(json["percentProved"]).value_or(0),
              .error = read.text(json["error"]),
              .reason = json["reason"]};
  for (const Json& line : read.items(json["lines"])) reply.lines.push_back(read.line(line));
  if (read.failed() || (reply.lines.empty() && reply.error.empty())) return std::nullopt;
  return reply;
}

}  // namespace reversi
