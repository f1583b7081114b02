#pragma once

#include "base/digger.hpp"
#include "base/room_sizes.hpp"

namespace dungeon {

// Tries rooms at random, and digs each that touches no other, until it has `wanted` of them.
// A try draws a width, a height, an x and a y.
void scatterRooms(Digger& dig, Random& random, RoomSizes sizes, int tries, int wanted);

}  // namespace dungeon
