#include "notation/record_writer.hpp"

#include <array>
#include <utility>

#include "notation/ggf.hpp"
#include "notation/obf.hpp"
#include "notation/pgn.hpp"
#include "notation/sgf.hpp"
#include "notation/transcript.hpp"

namespace reversi {
namespace {

/// In the order of RecordFormat.
constexpr std::array<std::string_view, 5> kFormatNames{"transcript", "ggf", "sgf", "pgn", "obf"};

}  // namespace

std::optional<RecordFormat> parseRecordFormat(std::string_view name) {
  for (std::size_t i = 0; i < kFormatNames.size(); ++i) {
    if (kFormatNames[i] == name) return static_cast<RecordFormat>(i);
  }
  return std::nullopt;
}

std::string_view fileExtension(RecordFormat format) {
  return format == RecordFormat::Transcript ? "txt" : kFormatNames[std::to_underlying(format)];
}

std::string writeRecord(const Game& record, RecordFormat format) {
  return format == RecordFormat::Sgf ? writeSgf(record) : writeLine(record, record.end, format);
}

std::string writeLine(const Game& record, NodeId node, RecordFormat format) {
  const NodeId last = record.lineEnd(node);
  switch (format) {
    case RecordFormat::Transcript: return writeTranscript(record.tree, last);
    case RecordFormat::Ggf: return writeGgf(record, last);
    case RecordFormat::Sgf: return writeSgf(record, last);
    case RecordFormat::Pgn: return writePgn(record, last);
    case RecordFormat::Obf: return writeObf(record.tree[node].position);
  }
  std::unreachable();
}

}  // namespace reversi
