// Treasure rewards exploring: it lies in the secret rooms, and at the far ends of side branches.
#include "base/heap_sort.hpp"
#include "planning/phases.hpp"

namespace dungeon_lab::core {
namespace {

constexpr int areasPerTreasure = 10;

// From the areas that the solution enters, through no secret gate.
ShortestPaths pathsFromSolution(const Draft& level) {
  std::vector<int> visited;
  visited.reserve(level.solution.size());
  for (const Point cell : level.solution) visited.push_back(level.areaAt(cell));
  std::vector<int> lengths = level.lengths;
  for (int i = 0; i < std::ssize(lengths); i++) {
    if (level.gates[i].kind == GateKind::Secret) lengths[i] = ShortestPaths::none;
  }
  return shortestPaths(level.graph, lengths, visited);
}

}  // namespace

void placeTreasure(Draft& level) {
  const ShortestPaths paths = pathsFromSolution(level);
  std::vector<std::pair<int, int>> ranked;
  for (int area = 0; area < std::ssize(level.areas); area++) {
    const bool isRoom = level.areas[area].role == Role::Room;
    const bool isDeadEnd = level.graph.around(area).size() == 1;
    if (paths.distance[area] > 0 && (isRoom || isDeadEnd))
      ranked.emplace_back(-(isRoom ? 4 : 1) * paths.distance[area], area);
  }
  heapSort(ranked);

  // No two share most of the way there, which spreads them over the level.
  std::vector<char> leadsToTreasure(level.areas.size());
  int left = 1 + std::ssize(level.areas) / areasPerTreasure;
  for (const auto& [rank, candidate] : ranked) {
    int area = candidate;
    for (; paths.distance[area] > 0 && !leadsToTreasure[area];
         area = level.graph.edge(paths.via[area]).other(area))
      leadsToTreasure[area] = 1;
    const bool isOwnWay = 2 * paths.distance[area] < paths.distance[candidate];
    if (isOwnWay && left-- > 0) level.areas[candidate].role = Role::Treasure;
  }

  for (const Area& area : level.areas) {
    if (area.role == Role::Treasure || area.role == Role::Secret)
      level.treasures.push_back(area.centre);
  }
}

}  // namespace dungeon_lab::core
