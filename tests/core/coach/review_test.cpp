#include <algorithm>

#include "coach/review/story.hpp"
#include "plain_engine.hpp"
#include "support/support.hpp"
#include "text/catalogue.hpp"

namespace reversi::coach {
namespace {

constexpr Score estimate(int discs) { return {discs * Score::kPerDisc, false}; }
constexpr Score proved(int discs) { return {discs * Score::kPerDisc, true}; }

Review finished(const GameTree& game, int givenMoves = 0) {
  Review review = reviewOf(game, givenMoves);
  runPlainly(review);
  return review;
}

Json edited(const Json& json, std::string_view from, std::string_view to) {
  std::string text = json.dump();
  const auto place = text.find(from);
  REQUIRE(place != std::string::npos);
  return Json::parse(text.replace(place, from.size(), to));
}

TEST_CASE("the quick pass covers the whole game before any deeper one, and progress only rises") {
  Review review = reviewOf(gameOf(kPerfectSix, 6));
  int depth = 0;
  double fraction = 0;
  CHECK(review.progress().fraction == 0);
  while (const auto search = review.nextSearch()) {
    const Request* request = &search->request;
    if (search->kind != Review::Search::Kind::Pass) {
      CHECK(review.progress().pass >= kDefaultPasses - 1);
      CHECK(review.accept(*search, plainReply(*request)));
      continue;
    }
    CHECK(!review.isFinished());
    CHECK(*request->limits.depth >= depth);
    CHECK(request->position.legalMoves().count() > 1);
    depth = *request->limits.depth;
    CHECK(review.accept(*search, plainReply(*request)));
    CHECK(review.progress().fraction >= fraction);
    fraction = review.progress().fraction;
    if (review.progress().pass > 0) CHECK(std::ranges::count(reportOf(review).graph, std::optional<Score>()) == 0);
  }
  CHECK(review.isExplained());
  CHECK(review.progress().fraction == 1);
}

/// The played move loses so many discs, on an estimate.
Reply replyLosing(const Request& request, int discs) {
  const Square played = request.compare.value_or(Square());
  const Square other = *(request.position.legalMoves() - SquareSet{played}).begin();
  return {
      .done = true, .lines = {{{other}, estimate(0)}, {{played}, estimate(-discs)}}, .depth = *request.limits.depth};
}

TEST_CASE("near the solver's reach, a small loss gets a longer second look than a large one") {
  Random random(1);
  Position position;
  while (position.empties().count() > 26) position = position.afterTurn(randomMove(position, random));
  const Square played = *position.legalMoves().begin();
  const auto nodesFor = [&](int discs) {
    const Reply first = replyLosing(analysisRequest(position, played), discs);
    return secondLookRequest(position, analysisOf(position, played, first).value()).limits.nodes.value();
  };
  CHECK(nodesFor(4) > nodesFor(12));
}

TEST_CASE("a fault stays provisional until a deeper look at both moves, which may clear it") {
  int lossAtSecondLook = 0;
  SUBCASE("cleared") { lossAtSecondLook = 0; }
  SUBCASE("confirmed") { lossAtSecondLook = 4; }
  Review review = reviewOf(gameOf("f5d6c3"), 2);
  int secondLooks = 0;
  while (const auto search = review.nextSearch()) {
    const Request& request = search->request;
    Reply reply = search->turn == 2 && request.compare ? replyLosing(request, 20) : plainReply(request);
    if (search->kind == Review::Search::Kind::SecondLook) {
      ++secondLooks;
      CHECK(!review.isFinished());
      CHECK(reportOf(review).moves[2].provisional);
      CHECK(request.compare == squareAt("c3"));
      CHECK(*request.limits.depth > review.turns()[2].analysis->depth);
      reply = replyLosing(request, lossAtSecondLook);
    }
    review.accept(*search, reply);
  }
  const MoveReport move = reportOf(review).moves[2];
  CHECK(secondLooks == 1);
  CHECK(!move.provisional);
  CHECK(move.verdict->loss == lossAtSecondLook);
  CHECK((move.reason() != nullptr) == (lossAtSecondLook == 4));
}

TEST_CASE("several workers, with replies out of order and some lost, reach the same review as one") {
  Random random(5);
  const GameTree game = randomGame(6, random);
  Review review = reviewOf(game);
  std::vector<Review::Search> out;
  while (!review.isExplained()) {
    const auto search = out.size() < 4 ? review.nextSearch() : std::nullopt;
    if (search) {
      CHECK(std::ranges::find(out, search->turn, &Review::Search::turn) == out.end());
      out.push_back(*search);
      continue;
    }
    REQUIRE(!out.empty());
    const auto chosen = out.begin() + random.below(static_cast<int>(out.size()));
    const bool lost = random.below(4) == 0;
    if (lost) review.release(*chosen);
    CHECK(review.accept(*chosen, plainReply(chosen->request)) == !lost);
    out.erase(chosen);
  }
  CHECK(review.turns() == finished(game).turns());
}

TEST_CASE("a deeper review searches only what is not proved, and a shallow value never replaces a deeper one") {
  Review review = finished(gameOf(kPerfectSix, 6));
  REQUIRE(review.canDeepen());
  review.deepen();
  CHECK(!review.isFinished());
  const auto before = review.turns();
  const auto search = review.nextSearch();
  const Request request = search.value().request;
  CHECK(request.position.empties().count() > 6);

  Reply early = plainReply(request);
  early.done = false;
  early.depth = 2;
  CHECK(review.accept(*search, early));
  CHECK(review.turns() == before);
  CHECK(review.accept(*search, plainReply(request)));
  CHECK(review.turns() != before);
  CHECK(!review.accept(*search, plainReply(request)));

  review.setPasses(kMostPasses);
  CHECK(!review.canDeepen());
  const Analysis deep{.best = {.score = estimate(1)}, .played = {.score = estimate(1)}, .depth = 20};
  const Analysis exact{.best = {.score = proved(2)}, .played = {.score = proved(2)}, .depth = 3};
  CHECK(deep.isShallowerThan(exact));
  CHECK(!exact.isShallowerThan(deep));
}

TEST_CASE("an engine's error or nonsense stops the review until it is tried again") {
  Review review = reviewOf(gameOf("f5d6c3"));
  const auto search = review.nextSearch();
  const Request request = search.value().request;
  Reply reply = plainReply(request);
  std::string expected = "The review stopped because the engine's answer did not fit the position.";
  SUBCASE("an error") {
    reply = {.id = 1, .done = true, .error = "no weights"};
    expected = "The review stopped because the engine reported: no weights";
  }
  SUBCASE("an illegal line") { reply.lines[0].moves.push_back(squareAt("a1")); }
  SUBCASE("an impossible score") { reply.lines[0].score = proved(66); }
  CHECK(review.accept(*search, reply));
  REQUIRE(review.error());
  CHECK(english()(*review.error()) == expected);
  CHECK(!review.nextSearch());
  review.releaseAll();
  CHECK(review.nextSearch() == search);
}

TEST_CASE("a saved review goes on where it stopped, on every size") {
  Random random(3);
  for (const int size : kBoardSizes) {
    const GameTree game = randomGame(size, random, size * size - 30);
    Review review = reviewOf(game);
    for (int served = 0; served < 35; ++served) {
      const auto search = review.nextSearch().value();
      review.accept(search, plainReply(search.request));
    }
    review.deepen();
    Review loaded = reviewOf(game);
    REQUIRE(loaded.restore(Json::parse(review.save().dump())));
    CHECK(loaded.save() == review.save());
    CHECK(loaded.progress().passes == kDefaultPasses + 1);
    CHECK(loaded.nextSearch() == review.nextSearch());
  }
}

TEST_CASE("a saved review serves a longer or changed game as far as they agree") {
  const Json saved = finished(gameOf("f5d6c3d3")).save();
  Review review = reviewOf(gameOf("f5d6c5f4e3"));
  REQUIRE(review.restore(saved));
  CHECK(review.turns()[1].analysis);
  CHECK(!review.turns()[2].analysis);
  CHECK(english()(reviewOf(gameOf("c2", 6)).restore(saved).error()) == "The saved review belongs to another game.");
}

TEST_CASE("a review by another version of the engine opens whole") {
  const GameTree game = gameOf(kPerfectSix, 6);
  const Review original = finished(game);
  Review review = reviewOf(game);
  REQUIRE(review.restore(edited(original.save(), R"("engine":)", R"("engine":99)")));
  CHECK(review.isFinished());
  // Reasons are not saved, and are found again.
  while (const auto search = review.nextSearch()) {
    CHECK(search->kind == Review::Search::Kind::Reason);
    review.accept(*search, plainReply(search->request));
  }
  CHECK(review.turns() == original.turns());
}

TEST_CASE("a damaged review is refused whole, and the place is named") {
  const GameTree game = gameOf("f5d6c3");
  const Json saved = finished(game).save();
  const auto fault = [&](const Json& json) {
    Review review = reviewOf(game);
    const auto result = review.restore(json);
    CHECK(review.turns() == reviewOf(game).turns());
    return result ? "" : english()(result.error());
  };
  CHECK(fault(Json::parse("{")).contains("not a JSON object"));
  CHECK(fault(edited(saved, R"("version":1)", R"("version":2)")).contains("newer version"));
  CHECK(fault(edited(saved, R"("passes":3)", R"("passes":9)")).contains("“passes”"));
  CHECK(fault(edited(saved, "OX", "O?")).contains("“start”"));
  CHECK(fault(edited(saved, "f5 d6 c3", "f5 d6 a1")).contains("“moves[2]”"));
  CHECK(fault(edited(saved, "f5 d6 c3", "f5 d6")).contains("“turns”"));
  CHECK(fault(edited(saved, R"("d6"])", R"("f6"])")).contains("“turns[1]”"));
}

TEST_CASE("exact losses add up to the change in the score, through passes and forced moves") {
  Random random(11);
  int forced = 0;
  for (int round = 0; round < 12; ++round) {
    const GameTree game = randomGame(6, random);
    Review review = reviewOf(game);
    review.setPasses(1);
    runPlainly(review);
    const Report report = reportOf(review);
    CHECK(report.graph.back() == proved(game[game.lineEnd()].position.margin(Color::Black)));
    for (std::size_t i = 26; i < report.moves.size(); ++i) {
      const MoveReport& move = report.moves[i];
      CHECK(move.forced == !move.verdict);
      forced += move.forced ? 1 : 0;
      const int loss = move.verdict ? move.verdict->loss : 0;
      CHECK(report.graph[i + 1] ==
            proved(report.graph[i]->roundedDiscs() + (move.side() == Color::Black ? -loss : loss)));
    }
  }
  CHECK(forced > 12);
}

TEST_CASE("the graph does not zigzag when every search favours its own side") {
  Review review = reviewOf(gameOf("f5d6c3d3c4f4"));
  while (const auto search = review.nextSearch()) {
    const Request* request = &search->request;
    const Square move = request->compare.value_or(*request->position.legalMoves().begin());
    review.accept(*search, {.done = true, .lines = {{{move}, estimate(3)}}, .depth = 4});
  }
  const Report report = reportOf(review);
  for (int moves = 1; moves <= 6; ++moves) CHECK(report.graph[moves] == estimate(0));
  CHECK(report.players.black.accuracy == 100);
  CHECK(english()(describeGame(report)) == "No single error decided this game.");
}

TEST_CASE("given moves are not graded, and an empty game has no accuracy") {
  const Report report = reportOf(finished(gameOf("f5d6c3d3c4"), 4));
  CHECK(std::ranges::count(report.moves, true, &MoveReport::given) == 4);
  CHECK(!report.moves[3].verdict);
  CHECK(report.moves[4].verdict);
  CHECK(!report.players.white.accuracy);
  CHECK(!reportOf(finished(GameTree())).players.black.accuracy);
}

/// Five moves, with Black's lead before each and after the last.
Report reportWithLeads(const std::array<int, 6>& leads) {
  Review review = reviewOf(gameOf("f5d6c3d3c4"));
  while (const auto search = review.nextSearch()) {
    const Request* request = &search->request;
    if (request->task == Task::Explain) continue;
    const int moves = 60 - request->position.empties().count();
    const int sign = moves % 2 == 0 ? 1 : -1;
    const Square played = request->compare.value_or(Square());
    Reply reply{.id = 1, .done = true, .depth = 4};
    reply.lines.push_back(
        {{*(request->position.legalMoves() - SquareSet{played}).begin()}, proved(sign * leads[moves])});
    if (request->compare) reply.lines.push_back({{played}, proved(sign * leads[moves + 1])});
    review.accept(*search, reply);
  }
  return reportOf(review);
}

TEST_CASE("a game that was lost all along has no turning point") {
  const Report report = reportWithLeads({-4, -6, -6, -40, -38, -60});
  CHECK(!report.turningPoint);
  CHECK(english()(describeGame(report, Color::White)) ==
        "No single error turned the game: from move 1 on, you stayed ahead.");
  CHECK(keyMomentsOf(report, Color::Black) == std::vector{2, 4});
  CHECK(keyMomentsOf(report, Color::White).empty());
  CHECK(*report.players.black.accuracy < 25);
}

TEST_CASE("the move at which the lead changed hands is a key moment, though later ones lost far more") {
  Review review = reviewOf(gameOf("f5d6c3d3c4f4f6f3e3"));
  const std::array leads{1, 1, 1, -3, -3, -16, -16, -32, -32, -48};
  while (const auto search = review.nextSearch()) {
    if (!search->request.compare) continue;
    const std::size_t turn = search->turn;
    const int sign = turn % 2 == 0 ? 1 : -1;
    Reply reply = replyLosing(search->request, 0);
    reply.lines[0].score = estimate(sign * leads[turn]);
    reply.lines[1].score = estimate(sign * leads[turn + 1]);
    review.accept(*search, reply);
  }
  const Report report = reportOf(review);
  CHECK(!report.moves[2].isError());
  CHECK(report.turningPoint == 2);
  CHECK(keyMomentsOf(report, Color::Black).front() == 2);
}

TEST_CASE("an error is no turning point if its side stood level again later") {
  CHECK(reportWithLeads({10, -10, 0, 0, 0, 0}).turningPoint == 1);
}

TEST_CASE("the turning point is the loser's last error that changed the outcome") {
  // Black throws a win twice, and later loses more discs than that.
  const Report report = reportWithLeads({14, -14, 12, -12, -12, -60});
  CHECK(keyMomentsOf(report, {}).size() == kMostKeyMoments);
  CHECK(english()(describeGame(report)) == "The game turned at move 3, when Black played c3 instead of c4.");
  CHECK(report.players.black.losses == std::array{28 + 24 + 48, 0, 0});
  CHECK(report.players.white.grades == std::array{1, 0, 0, 0, 1});
}

TEST_CASE("a grade weighs whether the outcome changed") {
  Random random(1);
  const Position late = [&] {
    const GameTree game = randomGame(8, random, 14);
    return game[game.lineEnd()].position;
  }();
  CHECK(gradeOf(late, {120}, {80}) == Grade::Best);
  CHECK(gradeOf(late, estimate(1), estimate(0)) == Grade::Good);
  CHECK(gradeOf(late, proved(40), proved(36)) == Grade::Good);
  CHECK(gradeOf(late, proved(2), proved(0)) == Grade::Mistake);
  CHECK(gradeOf(late, proved(0), proved(-2)) == Grade::Mistake);
  CHECK(gradeOf(late, proved(2), proved(-2)) == Grade::Blunder);
  CHECK(gradeOf(late, proved(60), proved(2)) == Grade::Mistake);
  CHECK(gradeOf(late, estimate(10), estimate(-10)) == Grade::Blunder);
  CHECK(english()(*gradeNote(late, proved(2), proved(0))) == "A small loss, but it changes the result.");
  CHECK(english()(*gradeNote(late, proved(50), proved(40))) == "A large loss, but it hardly changes who wins.");
  CHECK(!gradeNote(late, estimate(10), estimate(-10)));
  CHECK(accuracyOf(late, estimate(4), estimate(4)) == 100);
  CHECK(accuracyOf(late, proved(4), proved(-4)) < accuracyOf(late, proved(44), proved(36)));

  CHECK(phaseOf(Position()) == Phase::Opening);
  CHECK(phaseOf(positionAfter(kPerfectSix.substr(0, 22), 6)) == Phase::Middle);
  CHECK(phaseOf(late) == Phase::Endgame);
}

}  // namespace
}  // namespace reversi::coach
