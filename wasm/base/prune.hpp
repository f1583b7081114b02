#pragma once

#include "base/digger.hpp"
#include "base/movement.hpp"

namespace dungeon {

// Each round fills every dead end at once. No region is split or lost. Returns the cells filled.
int pruneDeadEnds(Digger& dig, int rounds, Movement movement);

}  // namespace dungeon
