#include "store/facts.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "text/strings.hpp"

namespace reversi {
namespace {

/// Between two facts of one path and revision any fixed choice will do, but one that keeps something is safer.
bool outranks(const Fact& fact, const Fact& other) {
  if (fact.revision != other.revision) return fact.revision > other.revision;
  if (fact.isLive() != other.isLive()) return fact.isLive();
  const std::string mine = fact.value.dump();
  const std::string theirs = other.value.dump();
  return mine.size() != theirs.size() ? mine.size() > theirs.size() : mine > theirs;
}

}  // namespace

bool continues(std::string_view path, std::string_view beginning) {
  // "d10" does not go on from "d1".
  return path.starts_with(beginning) && (path.size() == beginning.size() || !isDigit(path[beginning.size()]));
}

Facts::Facts(std::vector<Fact> facts) { add(std::move(facts)); }

std::vector<const Fact*> Facts::live() const {
  std::multimap<std::int64_t, const Fact*> byAge;
  for (const Fact& fact : facts_) {
    if (fact.isLive()) byAge.emplace(fact.revision, &fact);
  }
  std::vector<const Fact*> ordered;
  for (const auto& entry : byAge) ordered.push_back(entry.second);
  return ordered;
}

const Fact* Facts::find(std::string_view path) const {
  const auto fact = std::ranges::lower_bound(facts_, path, {}, &Fact::path);
  return fact != facts_.end() && fact->path == path ? &*fact : nullptr;
}

bool Facts::reaches(std::string_view path) const {
  auto fact = std::ranges::partition_point(facts_, [path](const Fact& known) { return known.path < path; });
  for (; fact != facts_.end() && fact->path.starts_with(path); ++fact) {
    if (fact->isLive() && continues(fact->path, path)) return true;
  }
  return false;
}

std::int64_t Facts::latestRevision() const {
  std::int64_t latest = 0;
  for (const Fact& fact : facts_) latest = std::max(latest, fact.revision);
  return latest;
}

void Facts::add(std::vector<Fact> facts) {
  if (facts.empty()) return;
  std::ranges::move(facts_, std::back_inserter(facts));
  std::map<std::string_view, const Fact*> byPath;
  for (const Fact& fact : facts) {
    const Fact*& best = byPath[fact.path];
    if (best == nullptr || outranks(fact, *best)) best = &fact;
  }

  facts_.clear();
  for (auto entry = byPath.begin(); entry != byPath.end(); ++entry) {
    const Fact& fact = *entry->second;
    bool givesWay = false;
    // The paths that begin like this one come straight after it.
    for (auto later = std::next(entry); later != byPath.end() && later->first.starts_with(fact.path); ++later) {
      givesWay = givesWay || (continues(later->first, fact.path) && later->second->revision >= fact.revision);
    }
    if (!givesWay) facts_.push_back(fact);
  }
}

}  // namespace reversi
