#include "tools/fit/model.hpp"

#include <cmath>
#include <cstring>
#include <numeric>

#include "engine/evaluation/patterns.hpp"

namespace reversi {
namespace {

constexpr float kHeadRate = 0.01F;
constexpr float kRowRate = 0.02F;
/// A slot's rate has halved after so many visits, and in the end falls to this share.
constexpr float kHalvingVisits = 1000;
constexpr float kLeastShare = 0.1F;
/// Draws rows towards zero, against overfitting.
constexpr float kDecay = 0.003F;
/// Larger errors count no more than this, so that lopsided games do not drown the close ones.
constexpr float kLargestMiss = 0.5F;

template <int Count>
void scatter(Floats<Count>& values, float reach, Random& random) {
  for (int i = 0; i < Count; ++i) values.set(i, reach * (static_cast<float>(random.below(2001)) / 1000 - 1));
}

template <typename Integer>
Integer fixedPoint(float value, int bits) {
  const double limit = std::numeric_limits<Integer>::max();
  return static_cast<Integer>(std::lround(std::clamp(std::ldexp(double{value}, bits), -limit, limit)));
}

float fromFixedPoint(int value, int bits) { return std::ldexp(static_cast<float>(value), -bits); }

template <typename T>
void append(std::string& bytes, std::span<const T> values) {
  bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

}  // namespace

Model::Model(Rules rules) : rules_(rules), slots_(PatternSet::of(rules).slotCount), visits_(slots_.size()) {}

Model::Model(Rules rules, Random& random) : Model(rules) {
  // The heads start alike, so that the rows come to mean the same in every stage.
  FloatHead head;
  for (Units& weights : head.hidden) scatter(weights, 0.5F, random);
  scatter(head.hiddenBias, 0.2F, random);
  scatter(head.output, 0.5F, random);
  scatter(head.direct, 0.3F, random);
  heads_.fill(head);
}

Model::Model(const Weights& rounded) : Model(rounded.rules()) {
  const auto& slotOfRow = PatternSet::of(rules_).slotOfRow;
  for (std::size_t row = 0; row < slotOfRow.size(); ++row) {
    for (int i = 0; i < kRowWidth; ++i) {
      slots_[slotOfRow[row]].set(i, fromFixedPoint(rounded.rows[row].entries[i], Head::kRowBits));
    }
  }
  for (int index = 0; index < kHeads; ++index) {
    const Head& from = rounded.heads[index];
    FloatHead& to = heads_[index];
    for (int j = 0; j < kHiddenUnits; ++j) {
      for (int i = 0; i < kRowWidth; ++i) {
        to.hidden[i].set(j, fromFixedPoint(from.hidden[i / 2][2 * j + i % 2], Head::kWeightBits));
      }
      to.hiddenBias.set(j, fromFixedPoint(from.hiddenBias[j], Head::kRowBits + Head::kWeightBits));
      to.output.set(j, fromFixedPoint(from.output[j], Head::kWeightBits));
    }
    for (int i = 0; i < kRowWidth; ++i) {
      to.direct.set(i, fromFixedPoint(from.direct[i], Head::kOutputBits - Head::kRowBits));
    }
    to.bias = fromFixedPoint(from.bias, Head::kOutputBits);
  }
}

Model::Activations Model::forward(std::span<const std::int32_t> slots, const FloatHead& head) const {
  Inputs inputs;
  for (const std::int32_t slot : slots) inputs.add(slots_[slot]);
  Units units = head.hiddenBias;
#pragma GCC unroll 16
  for (int i = 0; i < kRowWidth; ++i) units.add(head.hidden[i], inputs[i]);
  units = units.gatedBy(units);
  return {inputs, units, head.bias + inputs.dot(head.direct) + units.dot(head.output)};
}

void Model::step(std::span<const std::int32_t> slots, Samples::Label label, float rate) {
  FloatHead& head = heads_[label.head];
  const Activations seen = forward(slots, head);
  const float miss = std::clamp(label.value - seen.output, -kLargestMiss, kLargestMiss);

  // How the output changes with each unit's sum, and with each input.
  const Units unitSlopes = head.output.gatedBy(seen.units);
  Inputs inputSlopes;
  const float headStep = miss * rate * kHeadRate;
#pragma GCC unroll 16
  for (int i = 0; i < kRowWidth; ++i) {
    inputSlopes.set(i, head.direct[i] + unitSlopes.dot(head.hidden[i]));
    head.hidden[i].add(unitSlopes, headStep * seen.inputs[i]);
  }
  head.hiddenBias.add(unitSlopes, headStep);
  head.output.add(seen.units, headStep);
  head.direct.add(seen.inputs, headStep);
  head.bias += headStep;

  for (const std::int32_t slot : slots) {
    Inputs change;
    change.add(inputSlopes, miss);
    change.add(slots_[slot], -kDecay);
    const float share = kLeastShare + kHalvingVisits / (kHalvingVisits + visits_[slot]++);
    slots_[slot].add(change, rate * kRowRate * share);
  }
}

void Model::learn(const Samples& samples, float rate, Random& random) {
  std::vector<int> order(samples.labels.size());
  std::iota(order.begin(), order.end(), 0);
  shuffle(order, random);
  for (std::size_t i = 0; i < order.size(); ++i) {
    // The rows lie all over memory, so fetch the next samples' while this one is worked on.
    if (i + 2 < order.size()) {
      const auto later = samples.slotsOf(order[i + 2]);
      for (std::size_t at = 0; at < later.size(); at += 16) __builtin_prefetch(&later[at]);
      for (const std::int32_t slot : samples.slotsOf(order[i + 1])) {
        __builtin_prefetch(&slots_[slot]);
        __builtin_prefetch(&visits_[slot]);
      }
    }
    step(samples.slotsOf(order[i]), samples.labels[order[i]], rate);
  }
}

double Model::error(const Samples& samples) const {
  double total = 0;
  for (std::size_t i = 0; i < samples.labels.size(); ++i) {
    total += std::abs(samples.labels[i].value - forward(samples.slotsOf(i), heads_[samples.labels[i].head]).output);
  }
  return total / static_cast<double>(samples.labels.size()) * outputUnit(rules_.size()) / Score::kPerDisc;
}

Weights Model::weights() const {
  Weights rounded{.size = rules_.size(), .variant = rules_.variant()};
  for (const std::int32_t slot : PatternSet::of(rules_).slotOfRow) {
    Row& row = rounded.rows.emplace_back();
    for (int i = 0; i < kRowWidth; ++i) row.entries[i] = fixedPoint<std::int8_t>(slots_[slot][i], Head::kRowBits);
  }
  for (int index = 0; index < kHeads; ++index) {
    const FloatHead& from = heads_[index];
    Head& to = rounded.heads[index];
    for (int j = 0; j < kHiddenUnits; ++j) {
      for (int i = 0; i < kRowWidth; ++i) {
        to.hidden[i / 2][2 * j + i % 2] = fixedPoint<std::int16_t>(from.hidden[i][j], Head::kWeightBits);
      }
      to.hiddenBias[j] = fixedPoint<std::int32_t>(from.hiddenBias[j], Head::kRowBits + Head::kWeightBits);
      to.output[j] = fixedPoint<std::int16_t>(from.output[j], Head::kWeightBits);
    }
    for (int i = 0; i < kRowWidth; ++i) {
      to.direct[i] = fixedPoint<std::int16_t>(from.direct[i], Head::kOutputBits - Head::kRowBits);
    }
    to.bias = fixedPoint<std::int32_t>(from.bias, Head::kOutputBits);
  }
  return rounded;
}

// Rows are stored rather than slots, because the wide sizes share the one but not the other.
std::string Model::encode() const {
  std::string bytes;
  append<FloatHead>(bytes, heads_);
  for (const std::int32_t slot : PatternSet::of(rules_).slotOfRow) {
    append<Inputs>(bytes, {&slots_[slot], 1});
    append<float>(bytes, {&visits_[slot], 1});
  }
  return bytes;
}

std::optional<Model> Model::decode(Rules rules, std::string_view bytes) {
  const auto& slotOfRow = PatternSet::of(rules).slotOfRow;
  Model model(rules);
  if (bytes.size() != sizeof model.heads_ + slotOfRow.size() * (sizeof(Inputs) + sizeof(float))) return std::nullopt;
  const auto take = [&](auto& value) {
    std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
    bytes.remove_prefix(sizeof value);
  };
  take(model.heads_);
  for (const std::int32_t slot : slotOfRow) {
    take(model.slots_[slot]);
    take(model.visits_[slot]);
  }
  return model;
}

}  // namespace reversi
