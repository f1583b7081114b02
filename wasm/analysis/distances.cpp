#include "analysis/distances.hpp"

#include <array>
#include <utility>

namespace dungeon {
namespace {

std::array<Point, 4> sideNeighbours(Point cell) {
  const auto [x, y] = cell;
  return {{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}};
}

}  // namespace

std::vector<int> distancesFrom(const BitGrid& floor, Point start) {
  const Size map = floor.size();
  std::vector<int> distances(map.area(), unreached);
  distances[map.indexOf(start)] = 0;

  std::vector<Point> frontier = {start};
  std::vector<Point> next;
  for (int distance = 1; !frontier.empty(); distance++) {
    for (const Point cell : frontier) {
      for (const Point side : sideNeighbours(cell)) {
        if (!floor.has(floor.positionOf(side)) || distances[map.indexOf(side)] != unreached)
          continue;
        distances[map.indexOf(side)] = distance;
        next.push_back(side);
      }
    }
    std::swap(frontier, next);
    next.clear();
  }
  return distances;
}

std::vector<Point> shortestRoute(const BitGrid& floor, Point start, Point end) {
  const Size map = floor.size();
  const std::vector<int> distances = distancesFrom(floor, start);
  std::vector<Point> route = {end};
  for (int wanted = distances[map.indexOf(end)] - 1; wanted >= 0; wanted--) {
    for (const Point side : sideNeighbours(route.back())) {
      if (map.contains(side) && distances[map.indexOf(side)] == wanted) {
        route.push_back(side);
        break;
      }
    }
  }
  return route;
}

}  // namespace dungeon
