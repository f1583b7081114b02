// A lock is a cut: all the gates between one side of the level and the other. The cuts never cross,
// so they divide the level into zones that are opened in turn.
//
//     start  zone 0  | lock 0 |  zone 1  | lock 1 |  zone 2  exit
#include "base/heap_sort.hpp"
#include "graph/min_cut.hpp"
#include "planning/phases.hpp"

namespace dungeon_lab::core {
namespace {

// A cut costs its cells, and this much more for each gate.
constexpr int costOfGate = 3;
constexpr int dearestLock = 150;
constexpr int cannotLock = dearestLock + 1;
// A zone with no room in it needs this many cells, or it is just the gap between two gates.
constexpr int smallestPassageZone = 16;
constexpr int smallestZone = 4;

struct Cut {
  std::vector<char> isBeyond;
  int cost = 0;
  // The cells of the zone that it divides, on the side that has fewer.
  int smallerSide = 0;

  // The fewer gates for each cell that they shut off, the better.
  bool isBetterThan(const Cut& other) const {
    return int64_t{cost} * other.smallerSide < int64_t{other.cost} * smallerSide;
  }
};

class LockPlacer {
 public:
  explicit LockPlacer(Draft& level) : level_(level) {
    for (const Gate& gate : level.gates)
      costs_.push_back(level.holdsAnEnd(gate) ? cannotLock : costOfGate + std::ssize(gate.cells));
    // This measure of progress is the same all along a side branch, so a cut never needs to split
    // one.
    for (int area = 0; area < std::ssize(level.areas); area++)
      byProgress_.emplace_back(level.fromStart[area] - level.toGoal[area], area);
    heapSort(byProgress_);
  }

  // The first lock, which is the last to be opened, goes as near the boss as is cheap.
  bool lockBoss() {
    for (int before = sizeOf(0) * 3 / 4; before > 0; before /= 2) {
      if (const std::optional<Cut> cut = cutWithin(0, before, 0, dearestLock)) return lock(0, *cut);
    }
    return false;
  }

  bool divideLargestZone() {
    std::vector<std::pair<int, int>> zones;
    for (int zone = 0; zone < std::ssize(isFull_); zone++) {
      if (!isFull_[zone]) zones.emplace_back(-sizeOf(zone), zone);
    }
    heapSort(zones);
    for (const auto& [order, zone] : zones) {
      if (const std::optional<Cut> cut = bestCutIn(zone)) return lock(zone, *cut);
      isFull_[zone] = 1;
    }
    return false;
  }

 private:
  // A side room counts for several times its cells, so that each zone gets a place for a key.
  int weightIn(int zone, int index) const {
    const Area& area = level_.areas[index];
    const bool isSideRoom = area.role == Role::Room && level_.detourVia(index) > 0;
    return area.zone == zone ? area.size * (isSideRoom ? 4 : 1) : 0;
  }

  int sizeOf(int zone) const {
    int cells = 0;
    for (int area = 0; area < std::ssize(level_.areas); area++) cells += weightIn(zone, area);
    return cells;
  }

  // The less that each side must hold, the cheaper a cut can be.
  std::optional<Cut> bestCutIn(int zone) const {
    std::optional<Cut> best;
    for (int least = sizeOf(zone) * 2 / 5; least >= smallestZone; least /= 2) {
      // A cut that the last round missed has under twice `least` on one side.
      const int limit = best ? static_cast<int>(int64_t{best->cost} * 2 * least / best->smallerSide)
                             : dearestLock;
      if (limit <= costOfGate) break;
      std::optional<Cut> cut = cutWithin(zone, least, least, std::min(limit, dearestLock));
      if (cut && (!best || cut->isBetterThan(*best))) best = std::move(cut);
    }
    return best;
  }

  // The progress by which, counting from one end, this many of a zone's cells have been passed.
  template <class Iterator>
  int progressAfter(int cells, int zone, Iterator first, const Iterator& end) const {
    int progress = first->first;
    for (; first != end && cells > 0; ++first) {
      progress = first->first;
      cells -= weightIn(zone, first->second);
    }
    return progress;
  }

  // The cheapest that leaves about this many of the zone's cells before and beyond it, or more.
  std::optional<Cut> cutWithin(int zone, int before, int beyond, int limit) const {
    const int from = progressAfter(before, zone, byProgress_.begin(), byProgress_.end());
    const int to = progressAfter(beyond, zone, byProgress_.rbegin(), byProgress_.rend());
    if (from >= to) return {};
    // The far side is the source, so that a lock goes at the end of a corridor and not its start.
    std::vector<Terminal> terminals(level_.areas.size());
    for (const auto& [progress, area] : byProgress_) {
      const int own = level_.areas[area].zone;
      if (own < zone || (own == zone && progress <= from)) terminals[area] = Terminal::Sink;
      if (own > zone || (own == zone && progress >= to)) terminals[area] = Terminal::Source;
    }
    const auto farSide = minCut(level_.graph, costs_, terminals, limit);
    if (!farSide) return {};
    // With each side in one piece, every gate of the cut is a way to the exit.
    const std::vector<char> nearSide = reachable(level_.graph, level_.start(), *farSide);
    return measured(zone, reachable(level_.graph, level_.goal(), nearSide));
  }

  // Empty if either side is too small to be a zone.
  std::optional<Cut> measured(int zone, std::vector<char> isBeyond) const {
    std::array<int, 2> cells{};
    std::array<bool, 2> hasRoom{};
    for (int i = 0; i < std::ssize(level_.areas); i++) {
      const Area& area = level_.areas[i];
      if (area.zone != zone) continue;
      cells[isBeyond[i]] += weightIn(zone, i);
      hasRoom[isBeyond[i]] |= area.role != Role::Passage;
    }
    for (const int side : {0, 1}) {
      if (cells[side] < (hasRoom[side] ? smallestZone : smallestPassageZone)) return {};
    }
    int cost = 0;
    for (int gate = 0; gate < level_.graph.edgeCount(); gate++) {
      const auto [a, b] = level_.graph.edge(gate);
      if (isBeyond[a] != isBeyond[b]) cost += costs_[gate];
    }
    return Cut{std::move(isBeyond), cost, std::min(cells[0], cells[1])};
  }

  bool lock(int zone, const Cut& cut) {
    for (int i = 0; i < std::ssize(level_.areas); i++) level_.areas[i].zone += cut.isBeyond[i];
    isFull_.insert(isFull_.begin() + zone, 0);
    for (int i = 0; i < std::ssize(level_.gates); i++) {
      Gate& gate = level_.gates[i];
      auto& [near, far] = gate.areas;
      if (level_.areas[near].zone == level_.areas[far].zone) continue;
      if (level_.areas[near].zone > level_.areas[far].zone) std::swap(near, far);
      gate.kind = GateKind::Locked;
      gate.key = level_.areas[near].zone;
      costs_[i] = cannotLock;
    }
    return true;
  }

  Draft& level_;
  std::vector<int> costs_;
  // Each area's progress, and its number.
  std::vector<std::pair<int, int>> byProgress_;
  // For each zone, whether it is known to have no place for another lock.
  std::vector<char> isFull_ = {0};
};

}  // namespace

int placeLocks(Draft& level, int count) {
  if (count == 0) return 0;
  LockPlacer placer(level);
  if (!placer.lockBoss()) return 0;
  int fitted = 1;
  while (fitted < count && placer.divideLargestZone()) fitted++;
  return fitted;
}

}  // namespace dungeon_lab::core
