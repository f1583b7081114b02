#pragma once

#include <vector>

#include "base/bit_grid.hpp"

namespace dungeon {

inline constexpr int unreached = -1;

// Steps on foot from a floor cell to every cell, row by row.
std::vector<int> distancesFrom(const BitGrid& floor, Point start);

// The cells of one shortest route between two cells of a region, from `end` back to `start`.
std::vector<Point> shortestRoute(const BitGrid& floor, Point start, Point end);

}  // namespace dungeon
