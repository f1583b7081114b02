#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analysis/junctions.hpp"

namespace dungeon_lab::core {

// Measures shortest paths, moving four ways, by A* over junctions instead of cells.
//
// Every step goes towards the goal or away from it, and a path is longer than the Manhattan
// distance by twice its steps away. The search takes the places at which it enters junctions in
// order of that count.
class PathFinder {
 public:
  // Paths may start and end only at `ends`.
  PathFinder(const BitGrid& floor, const Regions& regions, std::span<const Point> ends);

  // Both cells must be in one region.
  int distance(Point start, Point goal);

 private:
  struct Entry {
    int junction;
    Point cell;
    // The next entry with as many steps away.
    int next;
  };

  // After n steps away, the cells of a run from left - n to right + n have been reached. They are
  // one interval, because each entry walks towards the goal's column for free.
  struct Reach {
    int left;
    int right;

    bool covers(int x, int away) const { return (x >= left - away) & (x <= right + away); }
  };

  int runAt(Point cell) const { return runs_.at(floor_.positionOf(cell)); }
  std::vector<int> runsAt(std::span<const Point> cells) const;
  std::optional<int> stepsAway(Point start, Point goal);

  const BitGrid& floor_;
  const Runs& runs_;
  Junctions junctions_;
  std::vector<Reach> reaches_;
  std::vector<Entry> entries_;
  // For each count of steps away. It is a ring, longer than any passage can add to the count.
  std::vector<int> firstEntries_;
};

}  // namespace dungeon_lab::core
