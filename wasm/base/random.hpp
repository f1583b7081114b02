// mulberry32, by Tommy Ettinger. Its state is a plain counter and each draw is a hash of it, so
// vector lanes can take several draws at once and still give the same stream.
#pragma once

#include <cstdint>
#include <vector>

#include "base/simd.hpp"

namespace dungeon {

// Never draw twice within one expression: C++ leaves the order to the compiler.
class Random {
 public:
  explicit Random(uint32_t seed) : state_(seed) {}

  uint32_t draw() { return hash(state_ += increment); }
  int below(int count) { return static_cast<int>(uint64_t{draw()} * count >> 32); }
  int between(int low, int high) { return low + below(high - low + 1); }
  bool coin() { return draw() < 1U << 31; }

  // The next sixteen values of below(4), one per lane.
  simd::I8x16 sixteenBelowFour() {
    const simd::U32x4 states = state_ + simd::U32x4{1, 5, 9, 13} * increment;
    simd::U32x4 bytes = {};
    for (uint32_t byte = 0; byte < 4; byte++) {
      bytes |= hash(states + byte * increment) >> 30 << 8 * byte;
    }
    state_ += 16 * increment;
    return std::bit_cast<simd::I8x16>(bytes);
  }

  // The next `count` draws as bits, each set with the given chance. At least one spare word
  // follows them, so that 64 bits can be read from any offset.
  std::vector<uint64_t> chances(int percent, int count);

 private:
  static constexpr uint32_t increment = 0x6D2B79F5;

  template <class Lanes>
  static Lanes hash(Lanes state) {
    Lanes mixed = (state ^ state >> 15) * (state | 1);
    mixed ^= mixed + (mixed ^ mixed >> 7) * (mixed | 61);
    return mixed ^ mixed >> 14;
  }

  uint32_t state_;
};

}  // namespace dungeon
