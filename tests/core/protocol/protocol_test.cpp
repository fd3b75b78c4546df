#include "protocol/search.hpp"
#include "support/support.hpp"

using namespace reversi;

namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  REQUIRE(text.contains(from));
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace

TEST_CASE("requests and replies survive their encoding on every size") {
  Random random(1);
  for (const int size : kBoardSizes) {
    const GameTree game = randomGame(size, random, 9);
    const Square corner(size - 1, size - 1);
    const Request request{.id = size,
                          .task = static_cast<Task>(size / 2 % 5),
                          .position = game[game.lineEnd()].position,
                          .level = {size / 2},
                          .limits = {.depth = 3, .nodes = std::uint64_t{1} << 40, .solveEmpties = 18},
                          .seed = 0xffffffff,
                          .compare = corner,
                          .parallel = size > 10,
                          .lines = {{{corner}, {150}}},
                          .theme = "wedge"};
    CHECK(decodeRequest(encode(request)) == request);
    const Reply reply{.id = 7,
                      .done = true,
                      .lines = {{{corner, {0, 0}}, {-size * size * 100, true}}},
                      .depth = 9,
                      .reason = Json::array({size})};
    CHECK(decodeReply(encode(reply)) == reply);
  }
  CHECK(decodeRequest(encode(Request{})) == Request{});
  CHECK(decodeReply(encode(Reply{.error = "no \"weights\""}))->error == "no \"weights\"");
}

TEST_CASE("damaged messages are refused") {
  const std::string request = encode(Request{});
  CHECK_FALSE(decodeRequest(""));
  CHECK_FALSE(decodeRequest(request.substr(1)));
  CHECK_FALSE(decodeRequest(replaced(request, "bestMove", "dance")));
  CHECK_FALSE(decodeRequest(replaced(request, "\"size\":8", "\"size\":9")));
  CHECK_FALSE(decodeRequest(replaced(request, "d4", "p16")));
  CHECK_FALSE(decodeRequest(replaced(request, "\"depth\":null", "\"depth\":-1")));
  CHECK_FALSE(decodeReply(request));
  CHECK_FALSE(decodeReply(encode(Reply{})));
  CHECK_FALSE(decodeReply(encode(Reply{.lines = {Line{}}})));
}
