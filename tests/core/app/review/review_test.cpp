#include <algorithm>

#include "app/review/review_export.hpp"
#include "app/review/review_session.hpp"
#include "core/app/fake_tab.hpp"
#include "core/coach/plain_engine.hpp"
#include "notation/move_text.hpp"

namespace reversi {
namespace {

using State = Reviewer::State;

Reply standInReply(const Request& request) {
  Reply reply = coach::plainReply(request);
  if (request.task != Task::AllMoves) return reply;
  for (const Square move : request.position.legalMoves()) {
    Request comparing = request;
    comparing.compare = move;
    if (move != reply.lines.front().moves.front()) reply.lines.push_back(coach::plainReply(comparing).lines.back());
  }
  return reply;
}

struct ReviewTab {
  ReviewSession& session() { return tab->review.session(); }
  ReviewView view() { return session().view(); }
  const coach::Report& report() { return session().reviewer().report(); }
  State state() { return session().reviewer().state(); }

  void open(std::string_view moves, int size = kDefaultSize) {
    tab->review.open({.record = {.game = gameOf(moves, size)}});
  }
  void openPlayed(std::string_view moves, int size) {
    tab->review.open({.record = {.game = gameOf(moves, size)}, .players = {{Player::human(), Player{Level{5}}}}});
  }
  void play(std::initializer_list<const char*> squares) {
    for (const char* square : squares) session().place(squareAt(square));
  }
  /// Answers searches until none is left, and counts them.
  int serve() {
    int served = 0;
    for (;;) {
      tab.wait(200);
      serveDatabase();
      const auto requests = tab.takeSearches();
      if (requests.empty()) return served;
      for (const Request& request : requests) tab.reply(standInReply(request));
      served += static_cast<int>(requests.size());
    }
  }
  void serveDatabase() {
    for (bool asked = true; std::exchange(asked, false);) {
      for (const Json& read : tab.take("readGames")) {
        asked = true;
        tab.answer(read, Json::array({storedGames[*read["ids"].items().at(0).string()]}));
      }
      for (const Json& write : tab.take("writeGames")) {
        asked = true;
        for (const Json& change : write["changes"].items()) storedGames[*change["id"].string()] = change["game"];
        tab.answer(write, Json::object({{"added", 0}, {"refused", 0}}));
      }
    }
  }
  void reloadAndReview() {
    serve();
    tab.reload();
    tab->review.reviewPlayedGame();
    serveDatabase();
  }
  std::string mainLine() { return writeMoves(session().game().tree().movesTo(session().game().end())); }
  std::string exported(RecordFormat format) { return exportText(session().game(), format, english()); }
  std::string notes() { return english().sentences(view().card.notes); }
  SquareSet marked(Mark::Kind kind) {
    SquareSet squares;
    for (const Mark& mark : view().board.marks) {
      if (mark.kind == kind) squares.insert(mark.square);
    }
    return squares;
  }
  const coach::MoveReport& shownMove() { return report().moves.at(view().gameMoves - 1); }

  std::map<std::string, Json> storedGames;
  FakeBrowser browser{.cores = 4};
  FakeTab tab{browser};
};

TEST_CASE_FIXTURE(ReviewTab, "the tab shows the game in play, and gives no help until asked") {
  tab.navigate("#black=human&white=human&moves=f5d6c3");
  tab->context.showTab(Tab::Review);
  CHECK(view().board.position == positionAfter("f5d6c3"));
  CHECK(state() == State::Unasked);
  CHECK(serve() == 0);

  SUBCASE("moves tried there leave the game alone") {
    play({"d3"});
    CHECK(view().inVariation);
    CHECK(mainLine() == "f5d6c3");
    CHECK(tab->play.game().latest().number == 3);
  }
  SUBCASE("another game stays on show until the game in play moves on") {
    open(kWipeOut);
    tab->context.showTab(Tab::Play);
    tab->context.showTab(Tab::Review);
    CHECK(mainLine() == kWipeOut);
    tab->context.showTab(Tab::Play);
    tab->play.place(squareAt("d3"));
    tab->context.showTab(Tab::Review);
    CHECK(mainLine() == "f5d6c3d3");
  }
}

TEST_CASE_FIXTURE(ReviewTab, "stepping tells of openings, passes and comments, and stops at both ends") {
  KeptGame kept{.record = {.game = gameOf(kBlackPasses)}};
  kept.record.game.setComment(1, "<b>{bold}</b>");
  tab->review.open(kept);
  session().step(-1);
  CHECK(view().shown == GameTree::kRoot);
  session().step(1);
  CHECK(notes() == "<b>{bold}</b>");
  session().step(1);
  CHECK(notes() == "Diagonal opening");
  session().step(99);
  CHECK(view().gameMoves == 16);
  CHECK_FALSE(view().canStepForward);
  CHECK(notes().starts_with("Black has no move and passes."));
  play({"e6"});
  CHECK(view().card.detail == "e6 is already taken.");
}

TEST_CASE_FIXTURE(ReviewTab, "another move makes a variation") {
  open("f5d6c3d3");
  serve();
  session().jumpToMove(1);
  play({"f6", "e6"});
  REQUIRE(view().inVariation);
  CHECK(view().gameMoves == 1);
  CHECK(view().moves.size() == 3);

  SUBCASE("which is analysed live, once the player pauses") {
    CHECK(tab.takeSearches().empty());
    CHECK(serve() == 4);
    CHECK(view().card.grade.has_value());
    CHECK((marked(Mark::Kind::Label) | marked(Mark::Kind::Best)) == positionAfter("f5f6e6").legalMoves());
  }
  SUBCASE("which is what gets copied") {
    session().step(-1);
    CHECK(exported(RecordFormat::Transcript) == "f5f6e6\n");
    CHECK_FALSE(exported(RecordFormat::Sgf).contains("W[df]"));
    copyGameLink(tab->context, session().game());
    CHECK(tab.take("copy").at(0)["text"].string()->ends_with("moves=f5f6e6"));
    session().leaveVariation();
    CHECK(marked(Mark::Kind::Note).contains(squareAt("f6")));
    downloadGame(tab->context, session().game(), RecordFormat::Sgf);
    const Json file = tab.take("saveText").at(0);
    CHECK(file["name"].string() == "reversi-8x8.sgf");
    CHECK(file["text"].string()->contains("W[df]"));
    CHECK(file["text"].string()->contains("W[ff]"));
  }
  SUBCASE("which can be promoted, and back again without a new search") {
    session().promoteVariation();
    CHECK(mainLine() == "f5f6e6");
    CHECK(state() == State::Running);
    serve();
    session().jumpToMove(1);
    play({"d6"});
    session().promoteVariation();
    CHECK(mainLine() == "f5d6c3d3");
    CHECK(state() == State::Finished);
  }
  SUBCASE("which can be deleted, and brought back") {
    session().deleteVariation();
    CHECK(session().game().shown().children.size() == 1);
    tab->context.notices.act(tab->context.notices.all().back().id);
    play({"f6"});
    CHECK(view().moves.size() == 3);
  }
  SUBCASE("from which the player can play on") {
    session().playOn(Color::White, Level{7});
    const Game& game = tab->play.game();
    CHECK(tab->context.tab() == Tab::Play);
    CHECK(game.shown().position == positionAfter("f5f6e6"));
    CHECK(game.givenMoves == 3);
    CHECK(game.players == ByColor<Player>{{Level{7}}, Player::human()});
  }
}

TEST_CASE_FIXTURE(ReviewTab, "a record's event and ending are shown") {
  tab->review.open({.record = {.game = gameOf("f5"),
                               .date = "2025",
                               .event = "Club night",
                               .ending = Ending{Ending::Reason::Resignation, Color::Black}}});
  CHECK(notes() == "Club night, 2025");
  session().step(1);
  CHECK(notes() == "Game over: White resigned.");
}

TEST_CASE("a game of record keeps its moves and its result") {
  const Ending resignation{Ending::Reason::Resignation, Color::White};
  StudiedGame game({.id = "kept", .record = {.game = gameOf("f5d6"), .ending = resignation}});
  game.step(2);
  game.play(squareAt("c3"));
  CHECK(game.toKeep().record == Record{.game = gameOf("f5d6"), .ending = resignation});
  CHECK(game.toExport(english()) == Record{.game = gameOf("f5d6c3")});
  game.promoteVariation(english());
  CHECK(game.kept().id.empty());
  CHECK(game.toKeep().record == Record{.game = gameOf("f5d6c3")});
}

TEST_CASE_FIXTURE(ReviewTab, "a review uses every worker") {
  open(kPerfectSix, 6);
  const auto first = tab.takeSearches();
  REQUIRE(first.size() == 3);

  SUBCASE("and never moves the cursor") {
    session().jumpToMove(7);
    for (const Request& request : first) tab.reply(standInReply(request));
    serve();
    CHECK(state() == State::Finished);
    CHECK(view().gameMoves == 7);
    CHECK(view().players.black.caption.ends_with("% accuracy"));
    session().step(99);
    CHECK(view().score == "White +4");
    session().deepenReview();
    const Request deeper = tab.takeSearches().at(0);
    CHECK(deeper.limits == coach::analysisRequest(deeper.position, {}, coach::kDefaultPasses).limits);
  }
  SUBCASE("until it is stopped") {
    session().stopReview();
    CHECK(tab.take("stopSearch").size() == 3);
    CHECK(serve() == 0);
    CHECK(state() == State::Stopped);
    session().startReview();
    serve();
    CHECK(state() == State::Finished);
  }
  SUBCASE("only while its tab is on show") {
    tab->context.showTab(Tab::Games);
    CHECK(tab.take("stopSearch").size() == 3);
    CHECK(serve() == 0);
    tab->context.showTab(Tab::Review);
    serve();
    CHECK(state() == State::Finished);
  }
  SUBCASE("and says when the engine is in trouble") {
    tab.send("engineFailed", {{"id", first[0].id}, {"cause", "offline"}});
    CHECK(view().card.detail.starts_with("You are offline"));
  }
}

TEST_CASE_FIXTURE(ReviewTab, "stored results need no search, and damaged ones are reported") {
  open(kPerfectSix, 6);
  serve();
  KeptGame kept{.record = {.game = gameOf(kPerfectSix, 6)}, .review = session().reviewer().review().save()};
  tab->review.open(kept);
  CHECK(state() == State::Finished);
  CHECK(tab.takeSearches().empty());

  kept.review = "nonsense";
  tab->review.open(kept);
  CHECK(tab.notices().contains("The coach's data"));
  CHECK(state() == State::Running);
}

TEST_CASE_FIXTURE(ReviewTab, "a played game's review and variations outlast a reload, and its errors become puzzles") {
  tab.navigate("#size=6&black=human&white=random&moves=" + std::string(kPerfectSix));
  tab->review.reviewPlayedGame();
  serve();
  CHECK(tab.notices().contains("puzzles"));
  play({"b3"});
  session().leaveVariation();
  play({"d5"});
  session().deleteVariation();

  reloadAndReview();
  CHECK(state() == State::Finished);
  CHECK(marked(Mark::Kind::Note) == SquareSet{squareAt("b3")});
  CHECK(storedGames.size() == 1);

  play({"b3"});
  session().promoteVariation();
  reloadAndReview();
  CHECK(mainLine() == kPerfectSix);
  CHECK(storedGames.size() == 2);
}

TEST_CASE_FIXTURE(ReviewTab, "the list of moves marks the game's errors, and no move of a variation") {
  open(kPerfectSix, 6);
  serve();
  session().nextError();
  const int index = view().gameMoves - 1;
  const coach::MoveReport error = shownMove();
  CHECK(view().moves.at(index).error == error.verdict->grade);
  CHECK_FALSE(view().moves.front().error.has_value());

  session().step(-1);
  session().place(error.analysis->best.moves.front());
  CHECK_FALSE(view().moves.at(index).error.has_value());
}

TEST_CASE_FIXTURE(ReviewTab, "an error's reason is said and drawn") {
  open(kPerfectSix, 6);
  serve();
  session().nextError();
  const coach::MoveReport& error = shownMove();
  REQUIRE(error.isError());
  const Square best = error.analysis->best.moves.front();
  CHECK(view().card.detail == english()(error.verdict->reason->sentence));
  CHECK(marked(Mark::Kind::Bad) == SquareSet{error.move});
  CHECK(marked(Mark::Kind::Best) == SquareSet{best});

  session().toggleBestLine();
  CHECK(view().board.position == error.position);
  session().place(best);
  CHECK(view().inVariation);
  CHECK(view().board.position.discs(error.side()) == error.position.after(best).discs(error.side()));
}

TEST_CASE_FIXTURE(ReviewTab, "trying again walks through the player's own errors") {
  openPlayed(kPerfectSix, 6);
  CHECK(view().retrySides.empty());
  serve();
  REQUIRE(view().retrySides == std::vector{Color::Black});
  const auto errors = std::ranges::count_if(
      report().moves, [](const auto& move) { return move.isError() && move.side() == Color::Black; });
  REQUIRE(errors > 1);
  session().startRetry(Color::Black);
  CHECK(view().board.position == shownMove().position);
  CHECK(marked(Mark::Kind::Best).empty());

  // Every legal move is judged as the review would judge it; the first error gets a wrong answer first.
  const coach::MoveReport& first = shownMove();
  session().place(first.move);
  CHECK(view().card.detail.starts_with("There is a better move"));
  for (const Square move : first.position.legalMoves()) {
    if (session().retry()->isAnswered()) break;
    session().place(move);
    serve();
    const auto analysis =
        coach::analysisOf(first.position, move, standInReply(coach::analysisRequest(first.position, move)));
    CHECK(session().retry()->isAnswered() == isAboutAsGoodAsBest(coach::verdictOn(first.position, *analysis).grade));
  }
  CHECK(view().card.title == "Well played");

  for (session().nextRetry(); session().retry() != nullptr; session().nextRetry()) {
    session().place(shownMove().analysis->best.moves.front());
  }
  CHECK(tab.notices().contains("You found " + std::to_string(errors - 1) + " of " + std::to_string(errors) + " at"));
  CHECK(mainLine() == kPerfectSix);
}

TEST_CASE_FIXTURE(ReviewTab, "the editor sets up a position on every size") {
  for (const int size : kBoardSizes) {
    open("f5");
    session().startEditing();
    PositionEditor& editor = *session().editor();
    editor.reset(size);
    editor.clear();
    play({"a1", "c1", "c1"});
    tab->review.finishEditing();
    REQUIRE(view().card.detail == "Neither side has a move in this position.");

    editor.brush = Color::White;
    play({"b1"});
    editor.setToMove(Color::White);
    tab->review.finishEditing();
    CHECK(view().board.position.size() == size);
    CHECK(notes() == "White has no move and passes.");
    play({"c1"});
    CHECK(mainLine() == "c1");
    CHECK(view().players.black.discs == 3);
  }
}

TEST_CASE_FIXTURE(ReviewTab, "turning and overlays change the picture and not the record") {
  open(kPerfectSix, 6);
  const auto placeOfB1 = [&] { return view().board.orientation.apply(squareAt("b1"), 6).name(); };
  for (const auto& [plain, mirrored] : {std::pair{"b1", "e1"}, {"f2", "a2"}, {"e6", "b6"}, {"a5", "f5"}}) {
    session().options.mirrored = false;
    CHECK(placeOfB1() == plain);
    session().options.mirrored = true;
    CHECK(placeOfB1() == mirrored);
    ++session().options.quarterTurns;
  }
  CHECK(exported(RecordFormat::Transcript) == std::string(kPerfectSix) + "\n");

  session().options = {.stable = true, .frontier = true};
  CHECK(marked(Mark::Kind::Frontier).count() == 4);
  CHECK(marked(Mark::Kind::Stable).empty());
  session().step(99);
  CHECK(marked(Mark::Kind::Stable).count() == 36);
}

}  // namespace
}  // namespace reversi
