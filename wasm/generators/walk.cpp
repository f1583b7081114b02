// The drunkard's walk. Karl Pearson, "The problem of the random walk", 1905.
#include "generators/define_generator.hpp"

namespace dungeon {
namespace {

using simd::I8x16;

constexpr int strideLength = 16;

// After 2^32 steps the random stream repeats. The longest valid walks take about a tenth of that.
constexpr int maxStrides = (1LL << 32) / strideLength;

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
  Walker(Dig& dig, int target)
      : dig_(dig), map_(dig.size()), at_{map_.width / 2, map_.height / 2}, toDig_(target) {
    digHere();
  }

  bool done() const { return toDig_ == 0; }

  void take(const Stride& stride) {
    if (!leap(stride)) stepThrough(stride);
  }

 private:
  // Most strides neither meet the ring nor finish the map. Then running sums give all sixteen
  // places at once, and they can be dug without a branch.
  bool leap(const Stride& stride) {
    const I8x16 xs = simd::runningSums(stride.dx);
    const I8x16 ys = simd::runningSums(stride.dy);
    const I8x16 strays = xs<-leeway(at_.x - 1) | xs> leeway(map_.width - 2 - at_.x) |
                         ys<-leeway(at_.y - 1) | ys> leeway(map_.height - 2 - at_.y);
    if (toDig_ < strideLength || simd::toBits(strays) != 0) return false;

    const simd::I16x16 offsets =
        __builtin_convertvector(ys, simd::I16x16) * static_cast<int16_t>(map_.width) +
        __builtin_convertvector(xs, simd::I16x16);
    toDig_ -= dig_.tread(at_, std::bit_cast<std::array<int16_t, strideLength>>(offsets));
    at_ = {at_.x + xs[strideLength - 1], at_.y + ys[strideLength - 1]};
    return true;
  }

  // Seven rows of the widest map is as far as a 16-bit offset reaches.
  static I8x16 leeway(int cellsToRing) {
    return I8x16{} + static_cast<int8_t>(std::min(cellsToRing, 7));
  }

  void stepThrough(const Stride& stride) {
    const auto dx = std::bit_cast<std::array<int8_t, strideLength>>(stride.dx);
    const auto dy = std::bit_cast<std::array<int8_t, strideLength>>(stride.dy);
    for (int i = 0; i < strideLength && !done(); i++) {
      at_ = {std::clamp(at_.x + dx[i], 1, map_.width - 2),
             std::clamp(at_.y + dy[i], 1, map_.height - 2)};
      digHere();
    }
  }

  void digHere() { toDig_ -= dig_.tread(at_, std::array{0}); }

  Dig& dig_;
  Size map_;
  Point at_;
  int toDig_;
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
    Walker walker(dig, floorCells(dig.size(), floorPercent));
    for (int i = 0; i < maxStrides && !walker.done(); i++) {
      walker.take(Stride(random.sixteenBelowFour()));
    }
    dig.layout.knownConnected = true;
  }

 private:
  static int floorCells(Size map, int percent) {
    return std::max(1, (map.area() * percent + 50) / 100);
  }
};

template Generator makeGenerator<Walk>();

}  // namespace dungeon
