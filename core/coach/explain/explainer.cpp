#include "coach/explain/explainer.hpp"

#include <algorithm>

#include "coach/explain/comparison.hpp"
#include "coach/explain/variant_reasons.hpp"

namespace reversi::coach {
namespace {

/// A smaller difference is within the search's error, and has no cause to find.
constexpr double kLeastLossWithCause = 1.5;
/// A move that loses this much has not carried out its idea.
constexpr double kLossOfFailedIdea = 2.5;

/// All that a move does, judged by itself: also what it prepares, and the threat that it meets.
std::vector<Claim> purposesOf(const Step& step, Lab& lab) {
  std::vector<Claim> claims = ideasOf(step, lab);
  if (Finding prepared = findPreparation(step, lab)) claims.push_back(std::move(*prepared));
  const auto addByStake = [&](Finding found, const Position& position) {
    if (!found) return;
    found->weight = kSlight + std::min(lab.costOfBarring(position, {*found->target}), kWeightOfProof);
    claims.push_back(std::move(*found));
  };
  if (const auto threat = lab.threat(step.before))
    addByStake(findDenial(step, threat->moves.front()), step.before.afterPass());
  if (const auto next = step.followUp()) addByStake(findAccess(step, *next), step.line.after(2));
  std::erase_if(claims, [](const Claim& claim) { return claim.weight <= kNotable; });
  sortByWeight(claims);
  return claims;
}

std::vector<Theme> themesOf(const std::vector<Claim>& claims) {
  std::vector<Theme> themes;
  for (const Claim& claim : claims) {
    for (const Theme theme : {claim.theme, claim.means.value_or(claim.theme)}) {
      if (std::ranges::count(themes, theme) == 0) themes.push_back(theme);
    }
  }
  return themes;
}

/// For a move that no other beats: its purpose or, if it has no plain one, what is wrong with the next best.
Reason reasonForGoodMove(const Step& step, const Analysis& analysis, const std::vector<Claim>& purposes, Lab& lab) {
  Reason reason{.missed = true, .played = {step.move}, .better = {analysis.best.moves.front()}};
  if (!purposes.empty()) {
    const Claim& main = purposes.front();
    reason.theme = main.theme;
    reason.sentences = main.sentences;
    reason.marks = main.marks;
    reason.played = step.line.first(main.length);
  }
  const bool isBest = step.move == analysis.best.moves.front();
  if (isBest) reason.better = reason.played;
  reason.missed = isBest;
  if (isBest && !purposes.empty() && purposes.front().weight >= kStrong) return reason;

  std::optional<Line> rival = analysis.best;
  if (isBest) {
    const std::vector<Line>& all = lab.lines(step.before);
    const auto other = std::ranges::find_if(all, [&](const Line& line) { return line.moves.front() != step.move; });
    rival = other == all.end() ? std::nullopt : std::optional(*other);
  }
  if (!rival) {
    reason.sentences.push_back(step.say("coach.why.onlyMove"));
    return reason;
  }
  const double lead = isBest ? lab.costOfBarring(step.before, {step.move}) : 0;
  if (lead < kLeastLossWithCause) {
    reason.sentences.push_back(step.say("coach.why.closeCall").with("square", rival->moves.front().name()));
    return reason;
  }
  // Both lines come from the lab, so that their scores can be compared.
  const Reason against = reasonFrom({step.before, {.best = lab.lines(step.before).front(), .played = *rival}, lab});
  reason.theme = against.theme;
  reason.sentences = {step.say("coach.why.nextBest").with("square", rival->moves.front().name())};
  std::ranges::copy(against.sentences, std::back_inserter(reason.sentences));
  return reason;
}

}  // namespace

Reason reasonFor(const Position& position, const Analysis& analysis, Lab& lab, std::optional<Theme> lead) {
  if (!position.rules().isStandard()) return reasonInVariant(position, analysis);
  const Comparison lines(position, analysis, lab);
  const auto purposes = lines.loss < kLossOfFailedIdea ? purposesOf(lines.played, lab) : std::vector<Claim>();
  Reason reason = lines.loss < kLeastLossWithCause ? reasonForGoodMove(lines.played, analysis, purposes, lab)
                                                   : reasonFrom(lines, lead);
  reason.ideas = themesOf(purposes);
  return reason;
}

std::vector<Message> threatIn(const Position& position, Lab& lab) {
  const auto threat = lab.threat(position);
  if (!threat) return {};
  if (!position.rules().isStandard()) return {threatInVariant(position, threat->moves.front())};
  const PlayedLine line(position.afterPass(), threat->moves);
  const Step step(line, 0);
  const std::vector<Claim> ideas = ideasOf(step, lab);
  const double weight = ideas.empty() ? 0 : ideas.front().weight;
  // A plain move is no threat if the side to move would as soon pass. A tactic is one even if nothing stops it.
  const std::vector<Line>& own = lab.lines(position);
  const bool isPassFree = !own.empty() && discsBetween(own.front().score, -threat->score) < kLeastLossWithCause;
  if (isPassFree && weight <= kStrong + 1) return {step.say("coach.why.noThreat")};
  std::vector<Message> sentences{step.say("coach.why.threat")};
  if (weight > kNotable) std::ranges::copy(ideas.front().sentences, std::back_inserter(sentences));
  return sentences;
}

Reply answerReasonRequest(const Request& request, const SearchFunction& search) {
  Reply reply{.id = request.id, .done = true};
  const auto isLegal = [&](const Line& line) { return fits(line, request.position); };
  if (!std::ranges::all_of(request.lines, isLegal)) {
    reply.error = "the lines to explain do not fit the position";
    return reply;
  }
  const auto searchAndNoteFailure = [&](const Request& experiment) {
    Reply answer = search(experiment);
    reply.nodes += answer.nodes;
    if (!answer.error.empty()) reply.error = answer.error;
    return answer;
  };
  Lab lab(searchAndNoteFailure, request.limits);
  if (request.lines.empty()) {
    reply.reason = reasonToJson({.sentences = threatIn(request.position, lab)});
    reply.lines = lab.lines(request.position);
    return reply;
  }
  const Analysis analysis{.best = request.lines.front(), .played = request.lines.back()};
  reply.reason = reasonToJson(reasonFor(request.position, analysis, lab, parseTheme(request.theme)));
  reply.lines = request.lines;
  return reply;
}

}  // namespace reversi::coach
