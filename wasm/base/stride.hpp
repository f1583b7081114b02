// A random walk, four steps at a time.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/grid.hpp"
#include "base/random.hpp"

namespace dungeon {

inline constexpr int strideLength = 16;

class Strider {
 public:
  explicit Strider(Grid& grid);

  // Digs where each step lands, without looking at what was there, and returns the last place.
  // A step draws below(4) for its direction, and goes nowhere if it would enter the ring.
  Point take(int strides, Point from, Random& random);

 private:
  // A leg is four steps. Its number holds their directions, two bits each and the first lowest.
  static constexpr int legLength = 4;
  using Landings = std::array<int, legLength>;

  enum Zone : uint8_t { Clear, NearRing, Ring };

  int takeLegs(std::span<const uint32_t> legs, int at);

  Grid& grid_;
  // One for each cell, so that the walker needs only its index, and never its row and column.
  std::vector<uint8_t> zones_;
  // Where each leg's steps land, as changes of index, when nothing is in their way.
  std::array<Landings, 256> landings_;
};

}  // namespace dungeon
