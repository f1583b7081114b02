#pragma once

#include <climits>
#include <span>
#include <vector>

#include "base/bit_grid.hpp"
#include "base/movement.hpp"

namespace dungeon_lab::core {

inline constexpr int unreached = -1;

// Breadth-first search. It costs only the cells that it reaches, so it can be run often.
class Flood {
 public:
  Flood(BitGrid floor, Movement movement);

  void addFloor(Point cell) { unvisited()[floor_.positionOf(cell)] = 1; }
  void removeFloor(Point cell) { unvisited()[floor_.positionOf(cell)] = 0; }

  // How many cells are fewer than `limit` steps away, the start included.
  int countWithin(Point start, int limit);
  // `unreached` if there is no way of fewer than `limit` steps.
  int stepsBetween(Point start, Point goal, int limit = INT_MAX);
  // Whether there is such a way. The flood goes on past the goal for half as many steps again.
  bool floodPast(Point start, Point goal, int limit);
  // To every cell, row by row, from the nearest of some distinct cells.
  std::vector<int> stepsFrom(std::span<const Point> starts);
  std::vector<int> stepsFrom(Point start) { return stepsFrom({&start, 1}); }
  template <class Visit>
  void visitFrom(std::span<const Point> starts, Visit visit) {
    spreadEverywhere(starts);
    visitReached(visit);
  }
  // Calls visit(position, steps) for each cell that the last flood reached, the farthest first.
  template <class Visit>
  void visitReached(Visit visit) const {
    for (int steps = std::ssize(ends_) - 1; steps >= 0; steps--) {
      const int end = ends_[steps];
      for (int i = steps == 0 ? 0 : ends_[steps - 1]; i < end; i++) visit(reached_[i], steps);
    }
  }
  // The same positions, nearest first.
  std::span<const int> reached() const { return std::span(reached_).first(ends_.back()); }
  // The positions of a region's cells, nearest first. The next flood replaces them.
  std::span<const int> regionOf(Point start);
  // One shortest way, from `end` back to `start`, by the first step that gets nearer each time.
  // Just `end` if there is none.
  std::vector<Point> route(Point start, Point end) { return downhill(stepsFrom(start), end); }
  std::vector<Point> downhill(const std::vector<int>& steps, Point end) const;
  // The cells of one shortest way from the nearest of `goals` back to a start. Empty if there is
  // none.
  std::vector<Point> routeFromNearest(const BitGrid& goals, std::span<const Point> starts);
  // The same, for one start and one goal.
  std::vector<Point> routeBack(Point start, Point goal);

 private:
  std::vector<Point> routeBackFrom(int position) const;
  // Stops after `limit` distances, or with the first at which isDone(its positions) holds.
  template <class IsDone>
  bool spread(std::span<const Point> starts, int limit, IsDone isDone);

  void spreadEverywhere(std::span<const Point> starts);
  template <int directions>
  void spreadOneStep(int begin, int end);
  uint8_t* unvisited() { return bytes_.data() + floor_.pitch() + 1; }

  BitGrid floor_;
  // A byte for each position of the bit grid, and for the spare rows above and below it.
  std::vector<uint8_t> bytes_;
  Movement movement_;
  // The positions that the last flood reached, nearest first, and where each distance ends.
  // Past the last end, `reached_` is scratch space.
  std::vector<int> reached_;
  std::vector<int> ends_;
};

}  // namespace dungeon_lab::core
