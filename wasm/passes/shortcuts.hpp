#pragma once

#include "base/digger.hpp"
#include "base/movement.hpp"

namespace dungeon {

// Opens each wall, one cell thick, whose two sides are at least `leastSteps` apart on foot.
// It goes in reading order, and counts the shortcuts already made. Returns how many it opened.
int openShortcuts(Digger& dig, int leastSteps, Movement movement);

}  // namespace dungeon
