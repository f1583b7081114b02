#include "base/stride.hpp"

#include <algorithm>

#include "base/movement.hpp"

namespace dungeon {
namespace {

uint32_t directionOf(uint32_t leg, int step) { return leg >> 2 * step & 3; }

}  // namespace

Strider::Strider(Grid& grid) : grid_(grid), zones_(grid.size().area(), Ring) {
  const Size map = grid.size();
  const auto mark = [&](Zone zone, int margin) {
    const int length = std::max(0, map.width - 2 * margin);
    for (int y = margin; y < map.height - margin; y++) {
      std::fill_n(&zones_[map.indexOf({margin, y})], length, zone);
    }
  };
  mark(NearRing, 1);
  mark(Clear, 1 + legLength);

  std::array<int, 4> moves;
  std::ranges::transform(sideSteps, moves.begin(), [&](Point step) { return map.indexOf(step); });
  for (uint32_t leg = 0; leg < landings_.size(); leg++) {
    int offset = 0;
#pragma clang loop unroll(full)
    for (int step = 0; step < legLength; step++) {
      offset += moves[directionOf(leg, step)];
      landings_[leg][step] = offset;
    }
  }
}

Point Strider::take(int strides, Point from, Random& random) {
  constexpr int legsPerStride = strideLength / legLength;
  constexpr int stridesPerBatch = 64;
  int at = grid_.size().indexOf(from);
  // Drawing ahead of walking keeps the hashing in vectors.
  for (; strides > 0; strides -= stridesPerBatch) {
    std::array<uint32_t, legsPerStride * stridesPerBatch> legs;
    const int count = legsPerStride * std::min(strides, stridesPerBatch);
    for (int i = 0; i < count; i += legsPerStride) simd::store(&legs[i], random.sixteenBelowFour());
    at = takeLegs(std::span(legs).first(count), at);
  }
  return grid_.size().cellAt(at);
}

int Strider::takeLegs(std::span<const uint32_t> legs, int at) {
  // Copies stay in registers, where the compiler must assume that any dug byte changes a member.
  uint8_t* const cells = grid_.row(0);
  const uint8_t* const zones = zones_.data();
  for (const uint32_t leg : legs) {
    if (zones[at] == Clear) [[likely]] {
      const Landings landings = landings_[leg];
      uint8_t* const start = cells + at;
#pragma clang loop unroll(full)
      for (const int offset : landings) start[offset] = 1;
      at += landings.back();
      continue;
    }
#pragma clang loop unroll(full)
    for (int step = 0; step < legLength; step++) {
      // The leg with a direction's number starts with that step.
      const int next = at + landings_[directionOf(leg, step)].front();
      at = zones[next] == Ring ? at : next;
      cells[at] = 1;
    }
  }
  return at;
}

}  // namespace dungeon
