#include "engine/evaluation/weights.hpp"

#include <cstring>
#include <utility>

#include "engine/evaluation/patterns.hpp"

namespace reversi {
namespace {

static_assert(std::endian::native == std::endian::little, "The file's numbers are copied as they lie in memory");
static_assert(std::has_unique_object_representations_v<Head> && std::has_unique_object_representations_v<ProbCutFit> &&
              std::has_unique_object_representations_v<Book::Entry>);

struct Header {
  std::array<char, 4> magic{'R', 'V', 'W', 'T'};
  /// Goes up whenever the layout, the patterns or the network change.
  std::uint16_t format = 2;
  std::uint8_t size = 0;
  Variant variant = Variant::Standard;
  std::uint32_t slots = 0;
  std::uint32_t bookEntries = 0;
  /// Of everything after the header.
  std::uint64_t checksum = 0;
};

/// FNV-1a.
std::uint64_t checksumOf(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3;
  return hash;
}

template <typename T>
void append(std::string& bytes, const T& value) {
  const auto raw = std::bit_cast<std::array<char, sizeof(T)>>(value);
  bytes.append(raw.data(), raw.size());
}

template <typename T>
void take(std::string_view& bytes, T& value) {
  std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
  bytes.remove_prefix(sizeof value);
}

std::string boardName(int size) { return std::to_string(size) + 'x' + std::to_string(size); }

}  // namespace

std::expected<Weights, std::string> Weights::decode(int size, std::string_view bytes) {
  if (!isBoardSize(size)) return std::unexpected("there is no " + boardName(size) + " board");
  const Header wanted;
  Header header{.magic = {}};
  if (bytes.size() >= sizeof header) take(bytes, header);
  if (header.magic != wanted.magic) return std::unexpected("it is not a weights file");
  if (header.size != size) return std::unexpected("it is for " + boardName(header.size) + ", not " + boardName(size));
  const Rules rules = Rules::of(header.variant, size);
  const bool isKnownGame = header.variant <= kVariants.back() && rules.size() == size;
  if (header.format != wanted.format || !isKnownGame ||
      std::cmp_not_equal(header.slots, PatternSet::of(rules).slotCount)) {
    return std::unexpected("it is for another version of the engine");
  }
  const std::uint64_t length = sizeof heads + sizeof probCut + std::uint64_t{header.slots} * sizeof(Row) +
                               std::uint64_t{header.bookEntries} * sizeof(Book::Entry);
  if (bytes.size() < length) return std::unexpected("it is cut short");
  if (bytes.size() > length || checksumOf(bytes) != header.checksum) return std::unexpected("it is damaged");

  Weights weights{.size = size, .variant = header.variant};
  take(bytes, weights.heads);
  take(bytes, weights.probCut);
  weights.book.entries.resize(header.bookEntries);
  for (Book::Entry& entry : weights.book.entries) take(bytes, entry);
  const PatternSet& set = PatternSet::of(rules);
  weights.rows.resize(set.slotOfRow.size());
  for (std::size_t row = 0; row < weights.rows.size(); ++row) {
    std::memcpy(weights.rows[row].entries.data(), &bytes[set.slotOfRow[row] * sizeof(Row)], sizeof(Row));
  }
  return weights;
}

std::string Weights::encode() const {
  const PatternSet& set = PatternSet::of(rules());
  std::string body;
  append(body, heads);
  append(body, probCut);
  for (const Book::Entry& entry : book.entries) append(body, entry);
  int slots = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (set.slotOfRow[row] != slots) continue;
    append(body, rows[row]);
    ++slots;
  }
  std::string bytes;
  append(bytes, Header{.size = static_cast<std::uint8_t>(size),
                       .variant = variant,
                       .slots = static_cast<std::uint32_t>(slots),
                       .bookEntries = static_cast<std::uint32_t>(book.entries.size()),
                       .checksum = checksumOf(body)});
  return bytes + body;
}

}  // namespace reversi
