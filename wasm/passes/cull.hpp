#pragma once

#include "analysis/regions.hpp"
#include "base/digger.hpp"

namespace dungeon {

// Fills every region but the main one. Returns how many cells that took.
template <class Sink>
int cull(Digger<Sink>& dig, const BitGrid& floor, const Regions& regions) {
  dig.trace.phase("Fill the pockets");
  int filled = 0;
  for (int run = 0; run < regions.runs.count(); run++) {
    if (regions.ofRun[run] == regions.main) continue;
    const Range cells = regions.runs[run];
    const Point first = floor.cellAt(cells.begin);
    dig.fill({first.x, first.y, cells.length(), 1});
    filled += cells.length();
  }
  return filled;
}

}  // namespace dungeon
