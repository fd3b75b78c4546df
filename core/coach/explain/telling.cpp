// Which of the claims that hold are told, and in what order.
#include <algorithm>

#include "coach/explain/comparison.hpp"

namespace reversi::coach {
namespace {

/// A second claim that is lighter than the first by more than this would only distract from it.
constexpr double kWidestGap = 6;
/// Where no claim is notable, one of this weight is still better than none.
constexpr double kLeastToTell = kSlight + 1;
/// A further cause must weigh this much.
constexpr double kLeastForFurther = kNotable + 1;
/// Not counting an excuse for a corner, and the count.
constexpr int kMostSentences = 4;
constexpr int kShortestShown = 2;

bool namesCorner(const std::vector<Message>& sentences, Square corner) {
  return std::ranges::any_of(sentences, [&](const Message& sentence) {
    return std::ranges::count(sentence.arguments, Message::Argument{"corner", corner.name()}) > 0;
  });
}

/// The corner that the better move leaves to the opponent, if it opens one or the opponent takes one at once.
std::optional<Square> cornerGivenUp(const Step& step) {
  const SquareSet all = corners(step.size);
  if (const auto reply = step.reply(); reply && all.contains(*reply)) return reply;
  const SquareSet opened = step.opened() & all;
  return opened.empty() ? std::nullopt : std::optional(*opened.begin());
}

/// Makes the heaviest claim of the theme the heaviest of all, unless it is slight.
void leadWith(Theme theme, std::initializer_list<std::vector<Claim>*> lists) {
  Claim* chosen = nullptr;
  double heaviest = 0;
  for (std::vector<Claim>* claims : lists) {
    for (Claim& claim : *claims) {
      heaviest = std::max(heaviest, claim.weight);
      const bool fits = (claim.theme == theme || claim.means == theme) && claim.weight > kSlight;
      if (fits && (chosen == nullptr || claim.weight > chosen->weight)) chosen = &claim;
    }
  }
  if (chosen == nullptr) return;
  chosen->theme = theme;
  chosen->weight = heaviest + kWeightPerMove;
  for (std::vector<Claim>* claims : lists) sortByWeight(*claims);
}

bool isAboutQuiet(const Claim& claim) {
  const std::string& key = claim.key();
  return key == "coach.why.opensNothing" || key == "coach.why.flipsInside" || key == "coach.why.spareMove";
}

/// Whether the claim adds nothing to one that is told already.
bool repeats(const Claim& claim, const Claim& told) {
  if (claim.key() == told.includes || told.key() == claim.includes) return true;
  if (claim.key() == told.key() || claim.sentences.front() == told.sentences.front()) return true;
  // Whatever else is said of the two squares, it does not say which to play first.
  if (claim.key() == "coach.why.order") return false;
  const auto isAbout = [&](std::optional<Square> square) {
    return square && (square == told.target || square == told.hinge);
  };
  if (isAbout(claim.target) || isAbout(claim.hinge)) return true;
  if (told.means == claim.theme && claim.target && told.marks.contains(*claim.target)) return true;
  const bool isSameMove = claim.hinge == told.hinge;
  if (isSameMove && isAboutQuiet(claim) && isAboutQuiet(told)) return true;
  if (isSameMove && claim.theme == Theme::Parity && told.theme == Theme::Parity) return true;
  const SquareSet shared = claim.marks & told.marks;
  if (claim.theme == Theme::Corner && told.theme == Theme::Edge) return !shared.empty();
  return claim.theme == told.theme && claim.theme != Theme::Access && (shared == claim.marks || shared == told.marks);
}

/// The claims that a reason tells.
class Telling {
 public:
  /// Adds the heaviest of the claims that is new, weighs enough, and fits into so many sentences.
  const Claim* add(const std::vector<Claim>& claims, double least, int room) {
    for (const Claim& claim : claims) {
      if (claim.weight < least) break;
      const auto isRepeated = [&](const Claim* told) { return repeats(claim, *told); };
      if (sentences_ + std::ssize(claim.sentences) > room || std::ranges::any_of(told_, isRepeated)) continue;
      sentences_ += static_cast<int>(claim.sentences.size());
      return told_.emplace_back(&claim);
    }
    return nullptr;
  }

  const std::vector<const Claim*>& told() const { return told_; }

 private:
  std::vector<const Claim*> told_;
  int sentences_ = 0;
};

double heaviestOf(const std::vector<Claim>& claims) { return claims.empty() ? 0 : claims.front().weight; }

}  // namespace

Reason reasonFrom(const Comparison& lines, std::optional<Theme> lead) {
  std::vector<Claim> faults = faultsOf(lines);
  std::vector<Claim> merits = meritsOf(lines);
  std::vector<Claim> outcomes = outcomesOf(lines);
  if (lead) leadWith(*lead, {&faults, &merits, &outcomes});
  const bool isFaultFirst = heaviestOf(faults) >= heaviestOf(merits);
  const std::vector<Claim>& first = isFaultFirst ? faults : merits;
  const std::vector<Claim>& second = isFaultFirst ? merits : faults;
  const double least = std::max(kLeastToTell, heaviestOf(first) - kWidestGap);
  const auto count = countOf(lines);
  // One sentence is kept for where the causes show, and a count takes the room of another.
  const int room = count ? kMostSentences - 1 : kMostSentences;

  Telling telling;
  telling.add(first, least, room - 1);
  telling.add(second, least, kMostSentences - 1);
  std::vector<Claim> causes = faults;
  causes.insert(causes.end(), merits.begin(), merits.end());
  sortByWeight(causes);
  // A mere count gives way to a further cause.
  const int roomForCauses = outcomes.front().weight < kNotable ? room : room - 1;
  while (telling.add(causes, std::max(least, kLeastForFurther), roomForCauses) != nullptr) {
  }
  // The heavy causes may be only part of the story, so a short reason has room for a lighter one.
  telling.add(causes, kLeastToTell, kMostSentences - 1);
  const bool hasCause = !telling.told().empty();
  const bool isOutcomeMain = outcomes.front().weight > heaviestOf(first);
  telling.add(outcomes, hasCause ? kSlight + kWeightPerMove : 0, isOutcomeMain ? kMostSentences : room);
  telling.add(outcomes, kSlight + kWeightPerMove, kMostSentences / 2);

  const Claim& main = **std::ranges::max_element(telling.told(), {}, &Claim::weight);
  const auto isFault = [&](const Claim& claim) {
    return std::ranges::count(faults, claim.sentences, &Claim::sentences) > 0;
  };
  const auto isMerit = [&](const Claim& claim) {
    return std::ranges::count(merits, claim.sentences, &Claim::sentences) > 0;
  };
  Reason reason{.theme = main.theme, .missed = !isFault(main), .marks = main.marks};
  int playedShown = kShortestShown;
  int betterShown = kShortestShown;
  std::vector<Message> aboutBetter;
  // All that is said of one move stands together.
  std::vector<const Claim*> told = telling.told();
  std::ranges::stable_partition(told,
                                [&](const Claim* claim) { return isFaultFirst ? isFault(*claim) : isMerit(*claim); });
  for (const Claim* claim : told) {
    std::ranges::copy(claim->sentences, std::back_inserter(reason.sentences));
    if (isFault(*claim)) {
      std::ranges::copy(claim->sentences, std::back_inserter(reason.fault));
      playedShown = std::max(playedShown, claim->length);
    } else if (isMerit(*claim)) {
      std::ranges::copy(claim->sentences, std::back_inserter(aboutBetter));
      betterShown = std::max(betterShown, claim->length);
    } else if (claim == &main) {
      playedShown = std::max(playedShown, claim->length);
      betterShown = std::max(betterShown, claim->length);
    }
  }
  reason.played = lines.playedLine.first(playedShown);
  reason.better = lines.betterLine.first(betterShown);
  if (const auto corner = cornerGivenUp(lines.better); corner && !namesCorner(aboutBetter, *corner))
    reason.sentences.push_back(excuseFor(lines, *corner));
  if (count && reason.sentences.front() != *count) reason.sentences.push_back(*count);
  return reason;
}

}  // namespace reversi::coach
