#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/regions.hpp"
#include "base/random.hpp"

namespace dungeon {

struct Journey {
  Point start;
  Point end;
};

// What metrics and overlays need to know of one map, each part worked out when first asked for.
class Survey {
 public:
  Survey(const Grid& grid, uint32_t seed, Movement movement = Movement::FourWay)
      : floor_(grid), floorCount_(floor_.count()), seed_(seed), movement_(movement) {}

  uint32_t seed() const { return seed_; }
  Movement movement() const { return movement_; }
  const BitGrid& floor() const { return floor_; }
  int floorCount() const { return floorCount_; }
  const Regions& regions();
  // One draw, among the main region's cells in reading order. The map must have some floor.
  Point drawMainCell(Random& random);
  // Up to eight random pairs of cells in the main region, and the steps between each.
  const std::vector<Journey>& journeys();
  const std::vector<int>& journeyLengths();

  // Only the maker of a map knows this.
  int roomCount = 0;

 private:
  BitGrid floor_;
  int floorCount_;
  uint32_t seed_;
  Movement movement_;
  std::optional<Regions> regions_;
  // For each run: the main region's cells up to its end.
  std::vector<int> mainCellsSoFar_;
  std::optional<std::vector<Journey>> journeys_;
  std::optional<std::vector<int>> journeyLengths_;
};

}  // namespace dungeon
