#include "analysis/distances.hpp"

#include <utility>

namespace dungeon_lab::core {
namespace {

constexpr auto never = [](std::span<int> /*latest*/) { return false; };

}  // namespace

Flood::Flood(BitGrid floor, Movement movement)
    : floor_(std::move(floor)),
      bytes_((floor_.size().height + 2) * floor_.pitch() + 2),
      movement_(movement) {
  const auto* bits = reinterpret_cast<const std::byte*>(floor_.row(0));
  uint8_t* const cells = unvisited();
  for (int i = 0; i < 64 * floor_.wordCount(); i += 16) {
    simd::store(cells + i, simd::fromBits(simd::load<uint16_t>(bits + i / 8)));
  }
}

// Whether a neighbour is new cannot be predicted, so each is written to the list, and only a new
// one moves its end.
template <int directions>
void Flood::spreadOneStep(int begin, int end) {
  const size_t most = end + directions * (end - begin);
  if (reached_.size() < most) reached_.resize(most + 256);
  uint8_t* const isNew = unvisited();
  int* const reached = reached_.data();
  const int pitch = floor_.pitch();
  int count = end;
  for (int next = begin; next < end; next++) {
    const int cell = reached[next];
    const auto side = [&](int i) { return cell + allSteps[i].y * pitch + allSteps[i].x; };
    // All are read before any is listed, or each read would wait for the last write's address.
    int wasNew[directions];
#pragma GCC unroll 8
    for (int i = 0; i < directions; i++) wasNew[i] = std::exchange(isNew[side(i)], 0);
#pragma GCC unroll 8
    for (int i = 0; i < directions; i++) {
      reached[count] = side(i);
      count += wasNew[i];
    }
  }
  ends_.push_back(count);
}

template <class IsDone>
bool Flood::spread(std::span<const Point> starts, int limit, IsDone isDone) {
  uint8_t* const isNew = unvisited();
  const int startCount = std::ssize(starts);
  if (reached_.size() < starts.size()) reached_.resize(starts.size());
  std::vector<int> offFloor;
  for (int i = 0; i < startCount; i++) {
    reached_[i] = floor_.positionOf(starts[i]);
    if (std::exchange(isNew[reached_[i]], 0) == 0) offFloor.push_back(reached_[i]);
  }
  ends_.assign(1, startCount);

  bool done = isDone(std::span(reached_).first(startCount));
  for (int begin = 0; begin < ends_.back() && !done && std::ssize(ends_) < limit;) {
    const int end = ends_.back();
    movement_ == Movement::FourWay ? spreadOneStep<4>(begin, end) : spreadOneStep<8>(begin, end);
    done = isDone(std::span(reached_).subspan(end, ends_.back() - end));
    begin = end;
  }

  for (const int position : reached()) isNew[position] = 1;
  for (const int position : offFloor) isNew[position] = 0;
  return done;
}

void Flood::spreadEverywhere(std::span<const Point> starts) { spread(starts, INT_MAX, never); }

int Flood::countWithin(Point start, int limit) {
  spread({&start, 1}, limit, never);
  return ends_.back();
}

int Flood::stepsBetween(Point start, Point goal, int limit) {
  const uint8_t* const isNew = unvisited() + floor_.positionOf(goal);
  const auto isThere = [&](std::span<int> /*latest*/) { return *isNew == 0; };
  return spread({&start, 1}, limit, isThere) ? static_cast<int>(ends_.size()) - 1 : unreached;
}

bool Flood::floodPast(Point start, Point goal, int limit) {
  const uint8_t* const isNew = unvisited() + floor_.positionOf(goal);
  int stepsPast = 0;
  spread({&start, 1}, limit, [&](std::span<int> /*latest*/) {
    stepsPast += static_cast<int>(*isNew == 0);
    return 3 * stepsPast > std::ssize(ends_);
  });
  return stepsPast > 0;
}

std::span<const int> Flood::regionOf(Point start) {
  spreadEverywhere({&start, 1});
  return reached();
}

std::vector<Point> Flood::routeFromNearest(const BitGrid& goals, std::span<const Point> starts) {
  int goal = 0;
  const auto findGoal = [&](std::span<int> latest) {
    const auto found = std::ranges::find_if(latest, [&](int cell) { return goals.has(cell); });
    if (found != latest.end()) goal = *found;
    return found != latest.end();
  };
  return spread(starts, INT_MAX, findGoal) ? routeBackFrom(goal) : std::vector<Point>{};
}

std::vector<Point> Flood::routeBack(Point start, Point goal) {
  if (stepsBetween(start, goal) == unreached) return {};
  return routeBackFrom(floor_.positionOf(goal));
}

// Each cell has a neighbour among those that are one step nearer.
std::vector<Point> Flood::routeBackFrom(int position) const {
  const int pitch = floor_.pitch();
  const int slack = movement_ == Movement::FourWay ? 0 : 1;
  const auto isBeside = [&](int cell) {
    const int gap = std::abs(cell - position);
    return gap == 1 || std::abs(gap - pitch) <= slack;
  };
  std::vector<Point> cells = {floor_.cellAt(position)};
  for (int distance = std::ssize(ends_) - 2; distance >= 0; distance--) {
    const auto first = reached_.begin() + (distance == 0 ? 0 : ends_[distance - 1]);
    position = *std::find_if(first, reached_.end(), isBeside);
    cells.push_back(floor_.cellAt(position));
  }
  return cells;
}

std::vector<int> Flood::stepsFrom(std::span<const Point> starts) {
  std::vector<int> steps(floor_.size().area(), unreached);
  visitFrom(starts, [&](int position, int count) {
    steps[floor_.size().indexOf(floor_.cellAt(position))] = count;
  });
  return steps;
}

std::vector<Point> Flood::downhill(const std::vector<int>& steps, Point end) const {
  const Size map = floor_.size();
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

}  // namespace dungeon_lab::core
