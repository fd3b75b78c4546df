#include "tools/coach/collector.hpp"

#include <algorithm>
#include <map>

#include "text/json_reader.hpp"
#include "tools/cli/command.hpp"
#include "tools/coach/puzzle_miner.hpp"

namespace reversi::coach {
namespace {

constexpr int kLikelyMoves = 3;
constexpr int kLongestShown = 7;
constexpr int kRatingPerTurn = 100;
/// An estimate must lead by more than a proof, in centidiscs.
constexpr int kLeastEstimatedLead = 450;

/// The wrong moves that the levels play most often, and of equals the better.
std::vector<Line> likelyWrongLines(const Finding& finding) {
  std::vector<Line> wrong(finding.lines.begin() + 1, finding.lines.end());
  std::ranges::stable_sort(wrong, std::greater{},
                           [&](const Line& line) { return std::ranges::count(finding.tries, line.moves.front()); });
  wrong.resize(std::min<std::size_t>(wrong.size(), kLikelyMoves));
  return wrong;
}

/// The player is asked for the best move, so an idea of that move's says more than one that it merely avoids.
int aptness(const std::optional<Reason>& reason) {
  if (!reason || reason->theme == Theme::BetterLine) return 0;
  if (!isCause(reason->theme)) return 1;
  return reason->missed && reason->theme >= Theme::Wedge ? 3 : 2;
}

/// Sets how far the problem is played: to the end of its idea, and for a second turn if that has one clear move.
void setExtent(Problem& problem, int ideaLength, int clearTurns) {
  const std::vector<Position> along = positionsAlong(problem.position, problem.best.moves);
  problem.length = std::min(ideaLength, kLongestShown);
  problem.turns = 0;
  for (int i = 0; i < std::ssize(problem.best.moves) && problem.turns < clearTurns; ++i) {
    if (along[i].toMove() != problem.position.toMove()) continue;
    if (i >= problem.length && (problem.turns >= 2 || along[i].legalMoves().count() == 1)) break;
    ++problem.turns;
    problem.length = std::max(problem.length, i + 1);
  }
}

int ratingOf(const Finding& finding, int turns) {
  const auto found = static_cast<int>(std::ranges::count(finding.tries, finding.lines.front().moves.front()));
  return 1500 - 70 * found + kRatingPerTurn * (turns - 1) + 25 * static_cast<int>(finding.lines.size());
}

}  // namespace

Json Candidate::save() const {
  return Json::object(
      {{"game", game}, {"says", says}, {"ownIdea", isOwnIdea}, {"lead", lead}, {"problem", problemToJson(problem)}});
}

std::optional<Candidate> Candidate::load(const Json& saved) {
  JsonReader read;
  Candidate candidate{read.number(saved["game"]), read.text(saved["says"]), read.flag(saved["ownIdea"]),
                      read.number(saved["lead"]), read.require(problemFromJson(saved["problem"]))};
  return read.failed() ? std::nullopt : std::optional(std::move(candidate));
}

void shorten(Problem& problem, int turns) {
  problem.length = problem.askedPlies()[turns];
  problem.rating -= kRatingPerTurn * (problem.turns - turns);
  problem.turns = turns;
}

Reason reasonOf(Analyst& analyst, const Problem& problem) {
  return reasonIn(analyst.answer(problem.reasonRequest())).value();
}

std::optional<Problem> problemOf(Analyst& analyst, const Finding& finding, int mostWrong) {
  const Line& best = finding.lines.front();
  const Line& second = finding.lines[1];
  if (!best.score.exact && leadOf(best.moves.front(), finding.lines) < kLeastEstimatedLead) return std::nullopt;

  std::vector<Line> wrong = likelyWrongLines(finding);
  std::optional<Reason> reason;
  Lab lab = analyst.labFor(finding.position);
  for (auto line = wrong.begin(); line != wrong.end(); ++line) {
    if (!isError(gradeOf(finding.position, best.score, line->score))) continue;
    const Reason said = reasonFor(finding.position, {.best = best, .played = *line}, lab);
    if (aptness(said) <= aptness(reason)) continue;
    reason = said;
    std::rotate(wrong.begin(), line, line + 1);
  }
  if (aptness(reason) == 0) return std::nullopt;
  wrong.resize(std::min<std::size_t>(wrong.size(), mostWrong));
  Problem problem{.id = idOf(finding.position),
                  .position = finding.position,
                  .theme = reason->theme,
                  .best = best,
                  .wrong = wrong,
                  .isOnlyWin = best.score.exact && best.score.centidiscs > 0 && second.score.centidiscs <= 0};
  setExtent(problem, static_cast<int>(reason->better.size()), finding.clearTurns);
  problem.rating = ratingOf(finding, problem.turns);
  return problem;
}

std::vector<Problem> chooseProblems(Analyst& analyst, const std::vector<Finding>& findings, int count,
                                    std::set<std::string> taken) {
  std::map<Theme, std::vector<std::pair<int, Problem>>> byTheme;
  for (const Finding& finding : findings) {
    if (auto problem = problemOf(analyst, finding, 1))
      byTheme[problem->theme].emplace_back(finding.game, std::move(*problem));
  }
  std::vector<Problem> chosen;
  std::map<int, int> fromGame;
  while (!byTheme.empty() && std::ssize(chosen) < count) {
    for (auto& [theme, left] : byTheme) {
      while (!left.empty() && std::ssize(chosen) < count) {
        auto [game, problem] = std::move(left.back());
        left.pop_back();
        if (fromGame[game] == kMostFromOneGame || !taken.insert(problem.id).second) continue;
        ++fromGame[game];
        chosen.push_back(std::move(problem));
        break;
      }
    }
    std::erase_if(byTheme, [](const auto& entry) { return entry.second.empty(); });
  }
  return chosen;
}

std::vector<Problem> takeDailyProblems(Analyst& analyst, std::vector<Problem>& problems) {
  constexpr int kDays = kDailyFiles * kDaysInFile;
  constexpr int kWeeks = kDays / 7;
  if (std::ssize(problems) <= kDays) throw CommandError("the survey has too few puzzles: play more games");
  // A day's puzzle should last for more than one move, and have an idea to find rather than a trap to avoid. An id is a
  // hash, so its order mixes the themes.
  std::ranges::sort(problems, {}, &Problem::id);
  std::ranges::stable_partition(
      problems, [&](const Problem& problem) { return problem.turns > 1 && reasonOf(analyst, problem).missed; });
  std::vector<Problem> taken(problems.begin(), problems.begin() + kDays);
  problems.erase(problems.begin(), problems.begin() + kDays);

  std::ranges::stable_sort(taken, {}, &Problem::rating);
  std::vector<Problem> days(kDays);
  for (int weekday = 0; weekday < 7; ++weekday) {
    const auto first = taken.begin() + weekday * kWeeks;
    std::ranges::sort(first, first + kWeeks, {}, &Problem::id);
    for (int week = 0; week < kWeeks; ++week) days[7 * week + weekday] = first[week];
  }
  return days;
}

Part describePart(const std::vector<Problem>& problems) {
  Part part{std::ranges::min(problems, {}, &Problem::rating).rating,
            std::ranges::max(problems, {}, &Problem::rating).rating};
  std::map<Theme, int> counts;
  for (const Problem& problem : problems) ++counts[problem.theme];
  part.themes.assign(counts.begin(), counts.end());
  return part;
}

}  // namespace reversi::coach
