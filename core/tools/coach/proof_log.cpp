#include "tools/coach/proof_log.hpp"

#include <array>
#include <filesystem>
#include <utility>

#include "notation/board_string.hpp"
#include "text/json_reader.hpp"
#include "tools/coach/json_lines.hpp"

namespace reversi::coach {
namespace {

/// By Prover::Failure.
constexpr std::array<std::string_view, 2> kFailureNames{"disputed", "tooDear"};

}  // namespace

ProofLog::ProofLog(std::string path, std::uint64_t mostNodes) : path_(std::move(path)), mostNodes_(mostNodes) {
  if (!std::filesystem::exists(path_)) return;
  for (const Entry& entry : readJsonLines(path_, Entry::load, "the log of `reversi prove`")) {
    const bool deservesMore = entry.result == std::unexpected(Prover::Failure::TooDear) && entry.nodes < mostNodes;
    if (!deservesMore) entries_.insert_or_assign(entry.question, entry);
  }
}

std::expected<Check, Prover::Failure> ProofLog::check(const Position& position, Square move, int lead) {
  const std::string question = writeBoardRows(position) + ' ' + move.name() + ' ' + std::to_string(lead);
  if (const auto known = entries_.find(question); known != entries_.end()) return known->second.result;
  const Entry entry{question, prover_.check(position, move, lead, mostNodes_), prover_.nodes()};
  if (!path_.empty()) appendToFile(path_, entry.save().dump() + '\n');
  entries_.emplace(question, entry);
  return entry.result;
}

Json ProofLog::Entry::save() const {
  const Json outcome = result ? result->save() : Json(kFailureNames[std::to_underlying(result.error())]);
  return Json::object({{"question", question}, {"result", outcome}, {"nodes", nodes}});
}

std::optional<ProofLog::Entry> ProofLog::Entry::load(const Json& saved) {
  JsonReader read;
  Entry entry{.question = read.text(saved["question"]), .nodes = read.number<std::uint64_t>(saved["nodes"])};
  if (saved["result"].isObject()) {
    entry.result = read.require(Check::load(saved["result"]));
  } else {
    entry.result = std::unexpected(read.choice<Prover::Failure>(saved["result"], kFailureNames));
  }
  return read.failed() ? std::nullopt : std::optional(std::move(entry));
}

}  // namespace reversi::coach
