// Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum cost
// paths", 1968, with the detour count of F. O. Hadlock, "A shortest path algorithm for grid
// graphs", 1977.
#include "analysis/path_finder.hpp"

#include <algorithm>
#include <bit>

#include "analysis/distances.hpp"

namespace dungeon_lab::core {
namespace {

constexpr int none = -1;
constexpr int farOff = 1 << 30;

}  // namespace

PathFinder::PathFinder(const BitGrid& floor, const Regions& regions, std::span<const Point> ends)
    : floor_(floor),
      runs_(regions.runs),
      junctions_(regions, runsAt(ends)),
      reaches_(junctions_.count()),
      entries_(junctions_.count() + 1),
      firstEntries_(std::bit_ceil<unsigned>(floor.size().width + junctions_.longestPassage())) {}

std::vector<int> PathFinder::runsAt(std::span<const Point> cells) const {
  std::vector<int> runs(cells.size());
  std::ranges::transform(cells, runs.begin(), [&](Point cell) { return runAt(cell); });
  return runs;
}

int PathFinder::distance(Point start, Point goal) {
  // Steps away cost least to search when they come first, as they tend to from the narrower end.
  if (runs_[runAt(start)].length() > runs_[runAt(goal)].length()) std::swap(start, goal);
  if (const auto away = stepsAway(start, goal)) return manhattan(start, goal) + 2 * *away;
  return Flood(floor_, Movement::FourWay).stepsBetween(start, goal);
}

// Gives up on maps, such as ladders, where long runs are entered again and again.
std::optional<int> PathFinder::stepsAway(Point start, Point goal) {
  const int lastJunction = junctions_.ofRun(runAt(goal));
  const std::span reaches(reaches_);
  const auto firstEntry = [ring = std::span(firstEntries_)](int away) -> int& {
    return ring[away & (ring.size() - 1)];
  };
  std::ranges::fill(reaches_, Reach{farOff, -farOff});
  std::ranges::fill(firstEntries_, none);
  entries_[0] = {junctions_.ofRun(runAt(start)), start, none};
  firstEntry(0) = 0;

  for (int away = 0, count = 1, budget = floor_.size().area(); budget > 0;) {
    while (firstEntry(away) == none) away++;
    const auto [junction, cell, next] = entries_[firstEntry(away)];
    firstEntry(away) = next;
    if (junction == lastJunction) return away;

    Reach& reach = reaches[junction];
    if (reach.covers(cell.x, away)) continue;
    reach = {std::min(reach.left, std::min(cell.x, goal.x) + away),
             std::max(reach.right, std::max(cell.x, goal.x) - away)};

    const std::span passages = junctions_.passagesFrom(junction);
    budget -= std::ssize(passages);
    if (count + passages.size() > entries_.size()) entries_.resize(2 * count + passages.size());
    Entry* const entries = entries_.data();
    for (const Passage& passage : passages) {
      const Point exit{passage.exit.nearestTo(cell.x), passage.y};
      const int steps = passage.entry.gapTo({cell.x, cell.x}) + passage.length;
      const int exitAway = away + ((steps + manhattan(exit, goal) - manhattan(cell, goal)) >> 1);
      // Whether it is new cannot be predicted, so each is written, and only a new one is listed.
      const bool isNew = !reaches[passage.junction].covers(exit.x, exitAway);
      int& first = firstEntry(exitAway);
      entries[count] = {passage.junction, exit, first};
      first = isNew ? count : first;
      count += static_cast<int>(isNew);
    }
  }
  return {};
}

}  // namespace dungeon_lab::core
