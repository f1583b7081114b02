#pragma once

#include "analysis/tunnel_plan.hpp"
#include "base/digger.hpp"

namespace dungeon {

// Returns how many walls it made floor.
template <class Sink>
int tunnel(Digger<Sink>& dig, const BitGrid& floor, const Regions& regions) {
  dig.trace.phase("Tunnel to the pockets");
  int carved = 0;
  for (const Tunnel next : planTunnels(floor, regions)) {
    dig.corridor(next.from, next.to, /*alongRowFirst=*/true);
    carved += next.wallsDug();
  }
  return carved;
}

}  // namespace dungeon
