#pragma once

#include <vector>

#include "analysis/regions.hpp"
#include "base/digger.hpp"

namespace dungeon {

// From a cell of the main region along its row, then along a column to a cell of a pocket.
struct Tunnel {
  Point from;
  Point to;
};

// The tunnels that connect a map, in order: always the shortest from the main region as it stands.
std::vector<Tunnel> planTunnels(const BitGrid& floor, const Regions& regions);

// Returns how many walls it made floor.
template <class Sink>
int tunnel(Digger<Sink>& dig, const BitGrid& floor, const Regions& regions) {
  dig.trace.phase("Tunnel to the pockets");
  int carved = 0;
  for (const Tunnel next : planTunnels(floor, regions)) {
    dig.corridor(next.from, next.to, /*alongRowFirst=*/true);
    // Floor between its ends would have made a shorter tunnel.
    carved += manhattan(next.from, next.to) - 1;
  }
  return carved;
}

}  // namespace dungeon
