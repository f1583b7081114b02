// Passes that deal with pockets. Each returns how many cells it changed.
#pragma once

#include "analysis/regions.hpp"
#include "base/digger.hpp"

namespace dungeon {

// Fills every region under the given size, except the main one.
int fillPockets(Digger& dig, const BitGrid& floor, const Regions& regions, int underSize);

int tunnelToPockets(Digger& dig, const BitGrid& floor, const Regions& regions);

}  // namespace dungeon
