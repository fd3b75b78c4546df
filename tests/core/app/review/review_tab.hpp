#pragma once

#include "app/review/review_export.hpp"
#include "app/review/review_session.hpp"
#include "core/app/play_helpers.hpp"
#include "core/coach/plain_engine.hpp"
#include "notation/move_text.hpp"

namespace reversi {

struct ReviewTab {
  ReviewSession& session() { return tab->review.session(); }
  ReviewView view() { return session().view(); }
  const coach::Report& report() { return *view().report; }
  ReviewState state() { return view().state; }

  void open(Game game) {
    game.id = tab->context.newId();
    const StoredGame stored = StoredGame::arrivalOf(game, 0);
    tab->review.show(stored, *stored.heads().front());
  }
  void open(std::string_view moves, int size = kDefaultSize) {
    Game game = Game::of(gameOf(moves, size));
    game.origin = Origin::Analysis;
    open(game);
  }
  void openPlayed(std::string_view moves, int size) {
    playGame(tab, moves, {.size = size, .level{5}});
    tab->play.review();
  }
  void play(std::initializer_list<const char*> squares) {
    for (const char* square : squares) session().place(squareAt(square));
  }
  /// Answers searches until none is left, and counts them.
  int serve() {
    int served = 0;
    for (;;) {
      tab.wait(200);
      const auto requests = tab.takeSearches();
      if (requests.empty()) return served;
      for (const Request& request : requests) tab.reply(coach::plainReply(request));
      served += static_cast<int>(requests.size());
    }
  }
  void reloadAndReview() {
    serve();
    tab.reload();
    tab->review.reviewPlayedGame();
    session().jumpToMove(0);
  }
  std::string mainLine() { return writeMoves(session().game().moves()); }
  std::string exported(RecordFormat format) { return exportText(session().open(), format, english()); }
  std::string notes() { return english().sentences(view().card.notes); }
  SquareSet marked(Mark::Kind kind) {
    SquareSet squares;
    for (const Mark& mark : view().board.marks) {
      if (mark.kind == kind) squares.insert(mark.square);
    }
    return squares;
  }
  const coach::MoveReport& shownMove() { return report().moves.at(view().gameMoves - 1); }

  FakeBrowser browser{.cores = 4};
  FakeTab tab{browser};
};

}  // namespace reversi
