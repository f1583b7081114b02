#include "analysis/distances.hpp"
#include "analysis/regions.hpp"
#include "base/shapes.hpp"
#include "steps/define_step.hpp"

namespace dungeon_lab::core {

// The walls that are known to have a short way round. One flood finds many of them, since the
// steps from its start to both sides of a wall add up to a way round it.
class ShortWays {
 public:
  ShortWays(const BitGrid& floor, int limit)
      : pitch_(floor.pitch()),
        limit_(limit),
        steps_(pitch_ * (floor.size().height + 2), tooFar),
        isKnown_(steps_.size()) {}

  bool has(int wall) const { return isKnown_[wall] != 0; }

  void learnFrom(const Flood& flood) {
    uint8_t* const steps = steps_.data();
    uint8_t* const isKnown = isKnown_.data();
    const int below = pitch_;
    const int limit = limit_;
    flood.visitReached([&](int cell, int count) { steps[cell] = count; });
    for (const int cell : flood.reached()) {
      const int stepsLeft = limit - steps[cell];
      isKnown[cell + 1] |= static_cast<int>(steps[cell + 2] < stepsLeft);
      isKnown[cell + below] |= static_cast<int>(steps[cell + 2 * below] < stepsLeft);
    }
    for (const int cell : flood.reached()) steps[cell] = tooFar;
  }

 private:
  // More than the setting allows.
  static constexpr uint8_t tooFar = UINT8_MAX;

  int pitch_;
  int limit_;
  // Both have an element for each position.
  std::vector<uint8_t> steps_;
  std::vector<uint8_t> isKnown_;
};

struct Shortcuts {
  int distance;

  static constexpr About about{
      .id = "shortcuts",
      .name = "Open shortcuts",
      .summary = "Breaks through thin walls where the way round is long.",
  };

  static constexpr auto settings() {
    return std::to_array<Field<Shortcuts>>({
        {&Shortcuts::distance,
         {.key = "distance",
          .label = "Way round",
          .help = "A thin wall opens if the way round takes this many steps.",
          .min = 1,
          .max = 200,
          .byDefault = 30,
          .prominent = true}},
    });
  }

  static MaybeError check(Size /*map*/) { return {}; }

  // In reading order, counting the shortcuts already made.
  void apply(Digger& dig, Random& /*random*/) const {
    dig.trace.phase("Open shortcuts");
    const BitGrid floor(dig.layout.grid);
    const Regions regions(floor, dig.layout.movement);
    const auto regionOf = [&](Point cell) { return regions.at(floor.positionOf(cell)); };
    Flood flood(floor, dig.layout.movement);
    ShortWays shortWays(floor, distance);

    cellsShaped<thinWall>(floor).forEach([&](Point wall) {
      if (shortWays.has(floor.positionOf(wall)) || !dig.inside().contains(wall)) return;
      const Point through = floor.has(wall + Point{1, 0}) ? Point{1, 0} : Point{0, 1};
      const Point before = wall - through;
      const Point after = wall + through;
      // Joining two regions is left to repair.
      if (regionOf(before) != regionOf(after)) return;
      const bool isShort = flood.floodPast(before, after, distance);
      shortWays.learnFrom(flood);
      if (isShort || !dig.digCell(wall)) return;
      flood.addFloor(wall);
      dig.layout.report.opened++;
    });
  }
};

template Step defineStep<Shortcuts>();

}  // namespace dungeon_lab::core
