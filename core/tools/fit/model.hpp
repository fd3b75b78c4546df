#pragma once

#include <optional>
#include <string>

#include "engine/evaluation/weights.hpp"
#include "tools/fit/floats.hpp"
#include "tools/fit/samples.hpp"

namespace reversi {

/// The evaluation in floating point, as it is fitted.
class Model {
 public:
  Model(Rules rules, Random& random);
  /// Carries on from the engine's rounded weights.
  explicit Model(const Weights& rounded);

  /// One step of gradient descent for each sample, in random order. `rate` scales the steps.
  void learn(const Samples& samples, float rate, Random& random);
  /// The mean absolute error, in discs.
  double error(const Samples& samples) const;

  /// Rounded for the engine, without ProbCut fit or book.
  Weights weights() const;

  std::string encode() const;
  /// Empty when the bytes do not fit. The four wide sizes can read each other's models.
  static std::optional<Model> decode(Rules rules, std::string_view bytes);

 private:
  using Inputs = Floats<kRowWidth>;
  using Units = Floats<kHiddenUnits>;

  struct FloatHead {
    std::array<Units, kRowWidth> hidden{};
    Units hiddenBias{};
    Units output{};
    Inputs direct{};
    float bias = 0;
  };

  struct Activations {
    Inputs inputs{};
    Units units{};
    float output = 0;
  };

  explicit Model(Rules rules);

  [[gnu::always_inline]] inline Activations forward(std::span<const std::int32_t> slots, const FloatHead& head) const;
  void step(std::span<const std::int32_t> slots, Samples::Label label, float rate);

  Rules rules_;
  std::array<FloatHead, kHeads> heads_{};
  std::vector<Inputs> slots_;
  /// How often each slot has been adjusted. Rare ones take larger steps.
  std::vector<float> visits_;
};

}  // namespace reversi
