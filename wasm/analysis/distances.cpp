#include "analysis/distances.hpp"

#include <utility>

namespace dungeon {

Flood::Flood(BitGrid floor, Movement movement) : dry_(std::move(floor)), movement_(movement) {}

int Flood::spread(std::span<const Point> starts, int goal, int limit) {
  reached_.clear();
  for (const Point start : starts) {
    reached_.push_back(dry_.positionOf(start));
    dry_.remove(reached_.back());
  }
  ends_.assign(1, static_cast<int>(starts.size()));
  const auto isFound = [&] { return goal >= 0 && !dry_.has(goal); };

  for (int next = 0; next < ends_.back() && !isFound() && std::ssize(ends_) < limit;) {
    for (; next < ends_.back(); next++) {
      for (const Point step : stepsOf(movement_)) {
        const int side = reached_[next] + dry_.positionOf(step);
        if (!dry_.has(side)) continue;
        dry_.remove(side);
        reached_.push_back(side);
      }
    }
    ends_.push_back(static_cast<int>(reached_.size()));
  }

  const int steps = isFound() ? static_cast<int>(ends_.size()) - 1 : unreached;
  for (const int position : reached_) dry_.add(position);
  return steps;
}

int Flood::stepsBetween(Point start, Point goal, int limit) {
  return spread({&start, 1}, dry_.positionOf(goal), limit);
}

std::span<const int> Flood::regionOf(Point start) {
  spread({&start, 1}, unreached, INT_MAX);
  return reached_;
}

std::vector<int> Flood::stepsFrom(std::span<const Point> starts) {
  spread(starts, unreached, INT_MAX);
  std::vector<int> steps(dry_.size().area(), unreached);
  for (int distance = 0, i = 0; distance < std::ssize(ends_); distance++) {
    for (; i < ends_[distance]; i++)
      steps[dry_.size().indexOf(dry_.cellAt(reached_[i]))] = distance;
  }
  return steps;
}

std::vector<Point> Flood::downhill(const std::vector<int>& steps, Point end) const {
  const Size map = dry_.size();
  std::vector<Point> cells = {end};
  for (int wanted = steps[map.indexOf(end)] - 1; wanted >= 0; wanted--) {
    for (const Point step : stepsOf(movement_)) {
      const Point side = cells.back() + step;
      if (map.contains(side) && steps[map.indexOf(side)] == wanted) {
        cells.push_back(side);
        break;
      }
    }
  }
  return cells;
}

}  // namespace dungeon
