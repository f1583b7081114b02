#pragma once

#include <vector>

#include "analysis/regions.hpp"

namespace dungeon {

// From a cell of the main region along its row, then along a column to a cell of a pocket.
struct Tunnel {
  Point from;
  Point to;

  // Floor between its ends would have made a shorter tunnel.
  int wallsDug() const { return manhattan(from, to) - 1; }
};

// The tunnels that connect a map, in order: always the shortest from the main region as it stands.
std::vector<Tunnel> planTunnels(const BitGrid& floor, const Regions& regions);

}  // namespace dungeon
