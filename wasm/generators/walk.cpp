// The drunkard's walk. Karl Pearson, "The problem of the random walk", 1905.
#include "generators/define_generator.hpp"

namespace dungeon {
namespace {

using simd::I8x16;

constexpr int strideLength = 16;

// After 2^32 steps the random stream repeats. The longest valid walks take about a tenth of that.
constexpr int64_t maxSteps = 1LL << 32;

// The next sixteen steps, each -1, 0 or 1 along both axes.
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

template <class Dig>
class Walker {
 public:
  explicit Walker(Dig& dig) : dig_(dig), map_(dig.size()), at_{map_.width / 2, map_.height / 2} {}

  void digUntil(int floorWanted, Random& random) {
    int toDig = floorWanted - digHere();
    int64_t steps = 0;
    // A step digs one cell at most, so `toDig` steps cannot overshoot and need not look at what
    // they dig. That pays as long as they take longer than counting the floor afterwards.
    for (; toDig >= strideLength + map_.area() / 128 && steps < maxSteps; steps += toDig) {
      for (int i = toDig / strideLength; i > 0; i--) take(Stride(random.sixteenBelowFour()));
      toDig = floorWanted - dig_.layout.grid.floorCount();
    }
    for (; toDig > 0 && steps < maxSteps; steps++) toDig -= step(sideSteps[random.below(4)]);
  }

 private:
  // Most strides stay clear of the ring. Then running sums give all sixteen places at once.
  void take(const Stride& stride) {
    const I8x16 xs = simd::runningSums(stride.dx);
    const I8x16 ys = simd::runningSums(stride.dy);
    if (simd::toBits(strays(xs, at_.x, map_.width) | strays(ys, at_.y, map_.height)) != 0) {
#pragma clang loop unroll(full)
      for (int i = 0; i < strideLength; i++) step({stride.dx[i], stride.dy[i]});
      return;
    }
    const simd::I16x16 offsets =
        __builtin_convertvector(ys, simd::I16x16) * static_cast<int16_t>(map_.width) +
        __builtin_convertvector(xs, simd::I16x16);
    dig_.tread(at_, std::bit_cast<std::array<int16_t, strideLength>>(offsets));
    at_ = {at_.x + xs[strideLength - 1], at_.y + ys[strideLength - 1]};
  }

  // Lanes that enter the ring, or go further than a 16-bit offset reaches on the widest map.
  static I8x16 strays(I8x16 moves, int from, int side) {
    const auto back = static_cast<int8_t>(-std::min(from - 1, 7));
    const auto ahead = static_cast<int8_t>(std::min(side - 2 - from, 7));
    return (moves < back) | (moves > ahead);
  }

  int step(Point move) {
    at_ = {std::clamp(at_.x + move.x, 1, map_.width - 2),
           std::clamp(at_.y + move.y, 1, map_.height - 2)};
    return digHere();
  }

  int digHere() { return dig_.tread(at_, std::array{0}); }

  Dig& dig_;
  Size map_;
  Point at_;
};

}  // namespace

struct Walk {
  int floorPercent;

  static constexpr About about{
      .id = "walk",
      .name = "Drunkard's walk",
      .summary = "Staggers about from the centre, digging until there is enough floor.",
  };

  static constexpr auto settings() {
    return std::to_array<Field<Walk>>({
        {&Walk::floorPercent,
         {.key = "floorPercent",
          .label = "Floor %",
          .help = "The walk ends when this much of the map is floor.",
          .min = 1,
          .max = 90,
          .byDefault = 40,
          .prominent = true}},
    });
  }

  MaybeError check(Size map) const {
    const int inside = (map.width - 2) * (map.height - 2);
    int most = floorPercent;
    while (floorCells(map, most) > inside) most--;
    if (most == floorPercent) return {};
    return tooLarge("floorPercent", floorPercent, most,
                    "only " + std::to_string(inside) + " of the map's " +
                        std::to_string(map.area()) + " cells are inside its outer wall");
  }

  void build(auto& dig, Random& random) const {
    dig.trace.phase("Walk");
    Walker(dig).digUntil(floorCells(dig.size(), floorPercent), random);
    dig.layout.knownConnected = true;
  }

 private:
  static int floorCells(Size map, int percent) {
    return std::max(1, (map.area() * percent + 50) / 100);
  }
};

template Generator makeGenerator<Walk>();

}  // namespace dungeon
