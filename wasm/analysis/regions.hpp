#pragma once

#include <vector>

#include "analysis/runs.hpp"

namespace dungeon {

// Floor joined through side neighbours, numbered in the order of each region's first cell.
struct Regions {
  explicit Regions(const BitGrid& floor);

  int count() const { return static_cast<int>(sizes.size()); }
  int at(int position) const { return ofRun[runs.at(position)]; }

  Runs runs;
  std::vector<int> ofRun;
  std::vector<int> sizes;
  // The largest, and of those the first. Meaningless on a solid map.
  int main = 0;
};

}  // namespace dungeon
