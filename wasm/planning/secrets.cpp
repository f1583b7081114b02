// A secret gate is either the only way into a side room, or a way that has a long way round.
#include "base/heap_sort.hpp"
#include "graph/cut_edges.hpp"
#include "planning/phases.hpp"

namespace dungeon_lab::core {
namespace {

constexpr size_t widestSecret = 4;
constexpr int smallestHidingPlace = 6;
// In steps, of the way round over the way through.
constexpr int leastSaving = 12;
// Each costs a search of the whole graph.
constexpr int mostShortcutsTried = 64;

// The least is the best, by each member in turn.
struct Candidate {
  // A last resort: a branch that a key wants, or a short cut that is not in the wall of a room.
  bool isPoor;
  // One is best, and a bare passage comes after two.
  int rooms;
  // Near the main way, a player will pass it.
  int detour;
  int cells;
  // Of the branch, or of the short cut's edge.
  int index;

  auto operator<=>(const Candidate&) const = default;
};

class SecretPlacer {
 public:
  explicit SecretPlacer(Draft& level)
      : level_(level), cutEdges_(level.graph, level.start()), isTaken_(level.areas.size()) {
    listBranches();
    listShortcuts();
  }

  bool hideRoom(bool evenIfKeyWantsIt = false) {
    while (nextBranch_ < branches_.size() && (evenIfKeyWantsIt || !branches_[nextBranch_].isPoor)) {
      const CutEdges::Branch& branch = cutEdges_.branches[branches_[nextBranch_++].index];
      const std::span<const int> areas = cutEdges_.behind(branch);
      if (std::ranges::any_of(areas, [&](int area) { return isTaken_[area]; })) continue;
      for (const int area : areas) isTaken_[area] = 1;
      Area& room = level_.areas[std::ranges::max(areas, {}, [&](int area) {
        return std::pair(level_.areas[area].role == Role::Room, level_.areas[area].depth);
      })];
      room.role = Role::Secret;
      level_.gates[branch.edge].kind = GateKind::Secret;
      return true;
    }
    return false;
  }

  bool hideShortcut() {
    while (nextShortcut_ < std::min<size_t>(shortcuts_.size(), mostShortcutsTried)) {
      const int edge = shortcuts_[nextShortcut_++].index;
      const auto [near, far] = level_.gates[edge].areas;
      if (isTaken_[near] || isTaken_[far] || wayRound(edge) < level_.lengths[edge] + leastSaving)
        continue;
      level_.gates[edge].kind = GateKind::Secret;
      isTaken_[near] = isTaken_[far] = 1;
      return true;
    }
    return false;
  }

 private:
  // The room that is farthest out of the way in each zone before a lock.
  std::vector<int> bestPlacesForKeys() const {
    std::vector<int> best(level_.areas[level_.goal()].zone, level_.start());
    for (int i = 0; i < std::ssize(level_.areas); i++) {
      const Area& area = level_.areas[i];
      if (area.role != Role::Room || area.zone == std::ssize(best)) continue;
      if (level_.detourVia(i) > level_.detourVia(best[area.zone])) best[area.zone] = i;
    }
    return best;
  }

  bool canBeSecret(int edge) const {
    const Gate& gate = level_.gates[edge];
    return gate.kind != GateKind::Locked && gate.cells.size() <= widestSecret &&
           !level_.holdsAnEnd(gate);
  }

  void listBranches() {
    struct Totals {
      int cells = 0;
      int rooms = 0;
      int goals = 0;
      int keys = 0;
    };
    const std::vector<int> keyRooms = bestPlacesForKeys();
    std::vector<Totals> before(1);
    for (const int area : cutEdges_.order) {
      const auto [cells, rooms, goals, keys] = before.back();
      before.push_back(
          {cells + level_.areas[area].size, rooms + int{level_.areas[area].role == Role::Room},
           goals + int{area == level_.goal()}, keys + int{std::ranges::count(keyRooms, area) > 0}});
    }
    for (int i = 0; i < std::ssize(cutEdges_.branches); i++) {
      const auto [edge, begin, end] = cutEdges_.branches[i];
      const int cells = before[end].cells - before[begin].cells;
      const int rooms = before[end].rooms - before[begin].rooms;
      const bool isNeeded = before[end].goals > before[begin].goals;
      if (isNeeded || !canBeSecret(edge) || cells < smallestHidingPlace ||
          3 * cells > before.back().cells)
        continue;
      branches_.push_back({before[end].keys > before[begin].keys,
                           rooms == 0 ? 3 : std::min(rooms, 4),
                           level_.detourVia(level_.gates[edge].areas[0]), cells, i});
    }
    heapSort(branches_);
  }

  void listShortcuts() {
    std::vector<char> isOnlyWay(level_.gates.size());
    for (const CutEdges::Branch& branch : cutEdges_.branches) isOnlyWay[branch.edge] = 1;
    for (int edge = 0; edge < level_.graph.edgeCount(); edge++) {
      const auto [a, b] = level_.graph.edge(edge);
      const bool isInPassage = level_.areas[level_.gates[edge].areas[0]].role == Role::Passage;
      if (!isOnlyWay[edge] && canBeSecret(edge))
        shortcuts_.push_back(
            {isInPassage, 0, std::max(level_.detourVia(a), level_.detourVia(b)), 0, edge});
    }
    heapSort(shortcuts_);
  }

  // With no other secret, and no more keys than it takes to get to the gate. -1 if there is none.
  int wayRound(int edge) const {
    const auto [near, far] = level_.gates[edge].areas;
    std::vector<int> lengths = level_.lengths;
    for (int i = 0; i < std::ssize(lengths); i++) {
      const Gate& gate = level_.gates[i];
      if (i == edge || gate.kind == GateKind::Secret || gate.key >= level_.areas[near].zone)
        lengths[i] = ShortestPaths::none;
    }
    return shortestPaths(level_.graph, lengths, near).distance[far];
  }

  Draft& level_;
  CutEdges cutEdges_;
  // Areas that are behind or beside a secret gate, which get no other.
  std::vector<char> isTaken_;
  // The best first.
  std::vector<Candidate> branches_;
  std::vector<Candidate> shortcuts_;
  size_t nextBranch_ = 0;
  size_t nextShortcut_ = 0;
};

}  // namespace

int placeSecrets(Draft& level, int count) {
  if (count == 0) return 0;
  SecretPlacer placer(level);
  int fitted = 0;
  for (; fitted < count; fitted++) {
    // The two kinds take turns, for as long as there are both.
    const bool isPlaced = fitted % 2 == 0 ? placer.hideRoom() || placer.hideShortcut()
                                          : placer.hideShortcut() || placer.hideRoom();
    if (!isPlaced && !placer.hideRoom(true)) break;
  }
  return fitted;
}

}  // namespace dungeon_lab::core
