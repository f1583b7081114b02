// From recipe to dungeon: a pure function.
#pragma once

#include <cstdint>
#include <vector>

#include "analysis/survey.hpp"
#include "generator_list.hpp"
#include "passes/shared_settings.hpp"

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
  // A position in AllAlgorithms.
  int algorithm;
  Size size;
  uint32_t seed;
  Repair repair;
  SharedSettings shared;
  // In the order of the generator's settings.
  std::vector<int> settings;
};

// What each step after the layout did. All but `retries` count cells.
struct Report {
  // Empty if the map was not repaired, so nothing looked.
  std::optional<bool> connected;
  int carved = 0;
  int filled = 0;
  int retries = 0;
  int pruned = 0;
  int opened = 0;
};

struct Dungeon {
  Layout layout;
  Report report;
};

MaybeError check(const Recipe& recipe);
// For a map that was supplied rather than generated: its size alone, and then its cells.
MaybeError check(Size map);
MaybeError check(const Grid& map);

// These take only what has passed its check.
Dungeon generate(const Recipe& recipe, Trace& trace);
// Only Retry reads the recipe's algorithm and its settings.
void repair(Dungeon& dungeon, const Recipe& recipe, Trace& trace);

Survey surveyOf(const Dungeon& dungeon, const Recipe& recipe);

}  // namespace dungeon
