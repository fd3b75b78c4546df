#pragma once

#include <map>
#include <string>

#include "tools/coach/prover.hpp"

namespace reversi::coach {

/// A prover that writes each result to a file at once, so that a run which is stopped or repeated asks nothing twice.
class ProofLog {
 public:
  /// With an empty path nothing is kept. A move that was too dear is tried again if `mostNodes` has grown.
  ProofLog(std::string path, std::uint64_t mostNodes);

  std::expected<Check, Prover::Failure> check(const Position& position, Square move, int lead);

 private:
  struct Entry {
    std::string question;
    std::expected<Check, Prover::Failure> result;
    std::uint64_t nodes = 0;

    Json save() const;
    static std::optional<Entry> load(const Json& saved);
  };

  std::string path_;
  std::uint64_t mostNodes_;
  Prover prover_;
  std::map<std::string, Entry> entries_;
};

}  // namespace reversi::coach
