#pragma once

namespace reversi {

/// A short vector of floats, whose arithmetic the compiler keeps in vector registers.
template <int Count>
class Floats {
 public:
  float operator[](int i) const { return parts_[i / kLanes][i % kLanes]; }
  void set(int i, float value) { parts_[i / kLanes][i % kLanes] = value; }

  void add(const Floats& other, float scale = 1) {
    forEachPart([&](int i) { parts_[i] += other.parts_[i] * scale; });
  }

  float dot(const Floats& other) const {
    Part sums{};
    forEachPart([&](int i) { sums += parts_[i] * other.parts_[i]; });
    sums += __builtin_shufflevector(sums, sums, 2, 3, 0, 1);
    return sums[0] + sums[1];
  }

  /// These values, with zero wherever `gate` is not positive.
  Floats gatedBy(const Floats& gate) const {
    Floats gated;
    forEachPart([&](int i) { gated.parts_[i] = gate.parts_[i] > 0 ? parts_[i] : Part{}; });
    return gated;
  }

 private:
  static constexpr int kLanes = 4;
  using Part [[gnu::vector_size(16)]] = float;

  [[gnu::always_inline]] static void forEachPart(auto visit) {
#pragma GCC unroll 8
    for (int i = 0; i < Count / kLanes; ++i) visit(i);
  }

  alignas(32) Part parts_[Count / kLanes]{};
};

}  // namespace reversi
