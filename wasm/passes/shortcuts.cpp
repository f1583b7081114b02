#include "passes/shortcuts.hpp"

#include "analysis/distances.hpp"
#include "analysis/regions.hpp"
#include "base/shapes.hpp"

namespace dungeon {

int openShortcuts(Digger& dig, int leastSteps, Movement movement) {
  if (leastSteps == 0) return 0;
  dig.trace.phase("Open shortcuts");
  const BitGrid floor(dig.layout.grid);
  const Regions regions(floor, movement);
  const auto regionOf = [&](Point cell) { return regions.at(floor.positionOf(cell)); };
  Flood flood(floor, movement);

  int opened = 0;
  cellsShaped<thinWall>(floor).forEach([&](Point wall) {
    const Point through = floor.has(floor.positionOf(wall) + 1) ? Point{1, 0} : Point{0, 1};
    const Point near = wall - through;
    const Point far = wall + through;
    // Joining two regions is repair's business.
    if (regionOf(near) != regionOf(far)) return;
    if (flood.stepsBetween(near, far, leastSteps) != unreached) return;
    dig.tread(wall);
    flood.addFloor(wall);
    opened++;
  });
  return opened;
}

}  // namespace dungeon
