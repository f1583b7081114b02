// A random walk, sixteen steps at a time.
#pragma once

#include "base/grid.hpp"
#include "base/random.hpp"

namespace dungeon {

inline constexpr int strideLength = 16;

// Digs where each step lands, without looking at what was there, and returns the last place.
// A step draws below(4) for its direction, and goes nowhere if it would enter the ring.
Point takeStrides(Grid& grid, Point at, int strides, Random& random);

}  // namespace dungeon
