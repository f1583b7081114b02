// From recipe to dungeon: a pure function.
#pragma once

#include <cstdint>
#include <vector>

#include "generator_list.hpp"

namespace dungeon {

enum class Repair : uint8_t { Tunnel, Cull, Retry, None };

// In the order of the enum. The first is the default.
inline constexpr About repairs[] = {
    {"tunnel", "Tunnel", "Digs the shortest tunnel to each sealed pocket."},
    {"cull", "Cull", "Fills in every region but the largest."},
    {"retry", "Retry", "Tries up to 50 other seeds for a connected map."},
    {"none", "None", "Leaves the map as it was made."},
};

inline constexpr Setting sides[] = {
    {"width", "Width", "Cells from left to right, outer wall included.", 8, maxSide, 80},
    {"height", "Height", "Cells from top to bottom, outer wall included.", 8, maxSide, 50},
};

struct Recipe {
  // A position in generators().
  int algorithm;
  Size size;
  uint32_t seed;
  Repair repair;
  // In the order of the generator's settings.
  std::vector<int> settings;
};

struct RepairReport {
  // Empty if the map was not repaired, so nothing looked.
  std::optional<bool> connected;
  int carved = 0;
  int filled = 0;
  int retries = 0;
};

struct Dungeon {
  Layout layout;
  RepairReport report;
};

MaybeError check(const Recipe& recipe);
// For a map that was supplied rather than generated: its size alone, and then its cells.
MaybeError check(Size map);
MaybeError check(const Grid& map);

// These take only what has passed its check.
template <class Sink>
Dungeon generate(const Recipe& recipe, Sink& trace);
// `origin` may be null unless the method is Retry.
template <class Sink>
RepairReport repair(Digger<Sink>& dig, Repair method, const Recipe* origin);

}  // namespace dungeon
