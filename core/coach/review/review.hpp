#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "coach/review/verdict.hpp"
#include "rules/game_tree.hpp"
#include "text/json.hpp"
#include "text/message.hpp"

namespace reversi::coach {

/// Schedules the searches for one line of a game, and keeps their results. It runs nothing itself: give
/// `nextSearch()` to each idle worker and every reply to `accept()`. `reportOf()` says what the results mean.
class Review {
 public:
  /// A position of the line, with any pass made, and the move played from it.
  struct Turn {
    Position position;
    /// None in the last position.
    std::optional<Square> move;
    /// None until a search reports, and always for a forced move or a finished game.
    std::optional<Analysis> analysis;
    /// On the analysis. A new analysis brings a new verdict, without the old one's reason.
    std::optional<Verdict> verdict;
    int passesDone = 0;
    /// The last pass has faulted the move on an estimate. That pass is not done until a deeper search has looked too.
    bool awaitsSecondLook = false;
    /// Counted once, since every turn is asked about it after every search.
    int legalMoves = position.legalMoves().count();

    bool isForced() const { return move && legalMoves == 1; }
    bool operator==(const Turn&) const = default;
  };

  struct Search {
    enum class Kind { Pass, SecondLook, Reason };

    Kind kind = Kind::Pass;
    std::size_t turn = 0;
    int pass = 0;
    Request request;
    bool operator==(const Search&) const = default;
  };

  struct Progress {
    /// The pass under way, counted from 0; equal to `passes` once the review is finished.
    int pass = 0;
    int passes = 0;
    /// From 0 to 1, where a deeper pass counts for more.
    double fraction = 0;
  };

  /// Reviews the line from the start to `end`. Its first `givenMoves` moves were not chosen, and are not graded.
  Review(const GameTree& game, NodeId end, int givenMoves = 0);

  /// The next search. Nothing when none is left to hand out for now.
  std::optional<Search> nextSearch();
  /// The same, but only for the reason that `askWhy` wants.
  std::optional<Search> nextAskedSearch();
  /// Wants this turn's reason next, whatever its move loses and however provisional its verdict.
  void askWhy(std::size_t turn) { asked_ = turn; }
  /// Takes any reply, final or not, in any order. False, with nothing changed, when the search is not out.
  bool accept(const Search& search, const Reply& reply);
  /// The search was cancelled or lost, so it will be handed out again.
  void release(const Search& search) { std::erase(out_, search.turn); }
  /// Releases every search and forgets the error, ready to go on or to try again.
  void releaseAll();

  bool canDeepen() const;
  /// Asks for one more pass.
  void deepen() { setPasses(passes_ + 1); }
  /// From 1, the quick pass alone, to kMostPasses.
  void setPasses(int passes);

  /// Every verdict stands. The last reasons may be still to come: they are not saved, so a restored review has none.
  bool isFinished() const { return progress().pass == passes_; }
  bool isExplained() const;
  /// The turn's verdict is a quick one, which the default review may yet change.
  bool isProvisional(const Turn& turn) const { return passesCovered(turn) < kDefaultPasses; }
  Progress progress() const;
  /// Why the engine could not serve a request. No more are handed out until `releaseAll()`.
  const std::optional<Message>& error() const { return error_; }

  /// One more than there are moves: `turns()[n]` is the position after n moves.
  const std::vector<Turn>& turns() const { return turns_; }
  int givenMoves() const { return givenMoves_; }

  Json save() const;
  /// Takes in a saved review of this line or, as far as they agree, of another from the same start, whichever
  /// engine made it. After an error nothing has changed.
  std::expected<void, Message> restore(const Json& saved);

 private:
  /// kMostPasses when there is nothing more to learn about the turn.
  static int passesCovered(const Turn& turn);
  static void keepDeeper(Turn& turn, Analysis analysis);

  bool isOut(std::size_t turn) const;
  bool isGraded(std::size_t turn) const;
  bool owesReason(std::size_t turn) const;
  bool needsSecondLook(const Search& search) const;
  Search handOut(Search::Kind kind, std::size_t turn, int pass = 0);
  void takeAnalysis(const Search& search, const Reply& reply);
  void takeReason(const Search& search, const Reply& reply);

  std::vector<Turn> turns_;
  /// The turns that are being searched.
  std::vector<std::size_t> out_;
  std::optional<std::size_t> asked_;
  int givenMoves_;
  int passes_ = kDefaultPasses;
  std::optional<Message> error_;
};

}  // namespace reversi::coach
