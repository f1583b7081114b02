// Deep water may part an area into banks. They are joined again by the shortest crossings, as in
// Kruskal's algorithm. With every area whole, the graph of areas is as true as it was before.
#include <numeric>

#include "analysis/regions.hpp"
#include "base/heap_sort.hpp"
#include "graph/union_find.hpp"
#include "planning/phases.hpp"

namespace dungeon_lab::core {
namespace {

// A bank with fewer cells is not worth a bridge, so it gets a ford.
constexpr int smallestBank = 6;
constexpr int widestShallows = 3;

struct Crossing {
  int cost;
  Rect cells;
  Graph::Edge banks;
  Terrain terrain;
};

// The nearest dry cell in a straight line over shallow water.
std::optional<Point> landing(const Draft& level, Point cell, Point step) {
  for (int waded = 0; waded <= widestShallows && level.floor.has(cell); waded++) {
    if (level.terrainAt(cell) != Terrain::Shallow)
      return level.terrainAt(cell) == Terrain::Floor ? std::optional(cell) : std::nullopt;
    cell = cell + step;
  }
  return {};
}

// From the bank before `first`, over the deep water, to another bank.
std::optional<Crossing> crossingFrom(const Draft& level, const Regions& banks, Point first,
                                     Point step) {
  const int near = banks.find(level.floor.positionOf(first - step));
  if (near < 0) return {};
  Point end = first;
  while (level.floor.has(end) && level.terrainAt(end) == Terrain::Deep) end = end + step;
  const int far = banks.find(level.floor.positionOf(end));
  if (far < 0 || far == near) return {};

  const std::optional<Point> from = landing(level, first - step, step * -1);
  const std::optional<Point> to = landing(level, end, step);
  if (!from || !to || std::min(banks.sizes[near], banks.sizes[far]) < smallestBank)
    return Crossing{maxSide + manhattan(first, end),
                    spanning(first, end - step),
                    {near, far},
                    Terrain::Shallow};
  // Of equally short bridges, the one farthest from the walls.
  const int cost = 8 * manhattan(*from, *to) - std::min(+level.breadth[first], 7);
  return Crossing{cost, spanning(*from + step, *to - step), {near, far}, Terrain::Bridge};
}

}  // namespace

void crossWater(Draft& level, const BitGrid& deep) {
  const auto paint = [&](Point cell, Terrain terrain) {
    level.terrain[level.size.indexOf(cell)] = terrain;
  };
  deep.forEach([&](Point cell) { paint(cell, Terrain::Deep); });
  const Regions banks(level.interior - deep, level.movement);

  std::vector<Crossing> crossings;
  deep.forEach([&](Point cell) {
    for (const Point step : {Point{1, 0}, Point{0, 1}}) {
      if (const auto crossing = crossingFrom(level, banks, cell, step))
        crossings.push_back(*crossing);
    }
  });
  std::vector<std::pair<int, int>> byCost;
  byCost.reserve(crossings.size());
  for (int i = 0; i < std::ssize(crossings); i++) byCost.emplace_back(crossings[i].cost, i);
  heapSort(byCost);

  std::vector<int> parents(banks.count());
  std::iota(parents.begin(), parents.end(), 0);
  for (const auto& [cost, index] : byCost) {
    const Crossing& crossing = crossings[index];
    const int a = findRoot(parents.data(), crossing.banks.a);
    const int b = findRoot(parents.data(), crossing.banks.b);
    if (a == b) continue;
    parents[a] = b;
    forEachCell(crossing.cells, [&](Point cell) {
      if (level.terrainAt(cell) != Terrain::Bridge) paint(cell, crossing.terrain);
    });
  }

  // No straight line crosses a flooded bend, so an area that is still in parts is made shallow.
  std::vector<int> rootOfArea(level.areas.size(), -1);
  std::vector<char> isParted(level.areas.size());
  for (int run = 0; run < banks.runs.count(); run++) {
    const int area = level.areaAt(level.floor.cellAt(banks.runs[run].begin));
    const int root = findRoot(parents.data(), banks.ofRun[run]);
    if (rootOfArea[area] >= 0 && rootOfArea[area] != root) isParted[area] = 1;
    rootOfArea[area] = root;
  }
  deep.forEach([&](Point cell) {
    if (isParted[level.areaAt(cell)]) paint(cell, Terrain::Shallow);
    if (level.terrainAt(cell) == Terrain::Deep) level.deep.add(cell);
  });
}

}  // namespace dungeon_lab::core
