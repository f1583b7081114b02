#include "base/stride.hpp"

#include <array>

namespace dungeon {
namespace {

using simd::I8x16;

// Sixteen steps, each -1, 0 or 1 along both axes.
struct Stride {
  I8x16 dx;
  I8x16 dy;

  // Directions 0 to 3 are left, right, up and down.
  explicit Stride(I8x16 directions) {
    const I8x16 odd = directions & 1;
    const I8x16 sign = odd + odd - 1;
    const I8x16 isVertical = directions > 1;
    dx = sign & ~isVertical;
    dy = sign & isVertical;
  }
};

// Lanes that enter the ring, or go further than a 16-bit offset reaches on the widest map.
I8x16 strays(I8x16 moves, int from, int side) {
  const auto back = static_cast<int8_t>(-std::min(from - 1, 7));
  const auto ahead = static_cast<int8_t>(std::min(side - 2 - from, 7));
  return (moves < back) | (moves > ahead);
}

}  // namespace

Point takeStrides(Grid& grid, Point at, int strides, Random& random) {
  const Size map = grid.size();
  const Rect inside = Rect{0, 0, map.width, map.height}.grown(-1);
  uint8_t* const cells = grid.row(0);
  // A copy stays in registers, where the compiler must assume that any dug byte changes `random`.
  Random draws = random;
  random.skip(strides * strideLength);

  for (; strides > 0; strides--) {
    const Stride stride(draws.sixteenBelowFour());
    const I8x16 xs = simd::runningSums(stride.dx);
    const I8x16 ys = simd::runningSums(stride.dy);
    if (simd::toBits(strays(xs, at.x, map.width) | strays(ys, at.y, map.height)) != 0) {
#pragma clang loop unroll(full)
      for (int i = 0; i < strideLength; i++) {
        at = inside.nearestTo(at + Point{stride.dx[i], stride.dy[i]});
        cells[map.indexOf(at)] = 1;
      }
      continue;
    }
    // Most strides stay clear of the ring. Then running sums give all sixteen places at once.
    const simd::I16x16 offsets =
        __builtin_convertvector(ys, simd::I16x16) * static_cast<int16_t>(map.width) +
        __builtin_convertvector(xs, simd::I16x16);
    uint8_t* const start = cells + map.indexOf(at);
#pragma clang loop unroll(full)
    for (const int offset : std::bit_cast<std::array<int16_t, strideLength>>(offsets))
      start[offset] = 1;
    at = at + Point{xs[strideLength - 1], ys[strideLength - 1]};
  }
  return at;
}

}  // namespace dungeon
