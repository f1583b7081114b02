#include "passes/connect.hpp"

#include "analysis/tunnel_plan.hpp"

namespace dungeon {

int fillPockets(Digger& dig, const BitGrid& floor, const Regions& regions, int underSize) {
  int filled = 0;
  for (int run = 0; run < regions.runs.count(); run++) {
    const int region = regions.ofRun[run];
    if (region == regions.main || regions.sizes[region] >= underSize) continue;
    const Range cells = regions.runs[run];
    const Point first = floor.cellAt(cells.begin);
    dig.fill({first.x, first.y, cells.length(), 1});
    filled += cells.length();
  }
  return filled;
}

int tunnelToPockets(Digger& dig, const BitGrid& floor, const Regions& regions) {
  int carved = 0;
  for (const Tunnel next : planTunnels(floor, regions)) {
    const Point bend = bendBetween(next.from, next.to, /*alongRowFirst=*/true);
    dig.trace.edge(EventKind::Edge, next.from, next.to);
    dig.floor(spanning(next.from, bend));
    dig.floor(spanning(bend, next.to));
    carved += next.wallsDug();
  }
  return carved;
}

}  // namespace dungeon
