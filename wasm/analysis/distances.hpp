#pragma once

#include <climits>
#include <vector>

#include "base/bit_grid.hpp"
#include "base/movement.hpp"

namespace dungeon {

inline constexpr int unreached = -1;

// Breadth-first search. It costs only the cells that it reaches, so it can be run often.
class Flood {
 public:
  Flood(BitGrid floor, Movement movement);

  void addFloor(Point cell) { dry_.add(dry_.positionOf(cell)); }

  // `unreached` if there is no way of fewer than `limit` steps.
  int stepsBetween(Point start, Point goal, int limit = INT_MAX);
  // To every cell, row by row.
  std::vector<int> stepsFrom(Point start);
  // The cells of one shortest way between two cells of a region, from `end` back to `start`.
  std::vector<Point> route(Point start, Point end);

 private:
  int spread(Point start, int goal, int limit);

  BitGrid dry_;
  Movement movement_;
  // The positions that the last flood reached, nearest first, and where each distance ends.
  std::vector<int> reached_;
  std::vector<int> ends_;
};

}  // namespace dungeon
