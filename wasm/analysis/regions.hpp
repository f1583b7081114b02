#pragma once

#include <memory>
#include <span>
#include <vector>

#include "analysis/runs.hpp"

namespace dungeon_lab::core {

// Two runs that touch, in consecutive rows.
struct RunLink {
  int upper;
  int lower;
};

// Floor that can be walked between, numbered in the order of each region's first cell.
struct Regions {
  Regions(const BitGrid& floor, Movement movement);

  int count() const { return static_cast<int>(sizes.size()); }
  int at(int position) const { return ofRun[runs.at(position)]; }
  // -1 on wall.
  int find(int position) const {
    const int run = runs.find(position);
    return run < 0 ? -1 : ofRun[run];
  }
  // Another numbering, in which the main region is 0.
  int mainFirst(int region) const {
    return region == main ? 0 : region + static_cast<int>(region < main);
  }
  // In reading order.
  std::span<const RunLink> links() const { return {links_.get(), linkCount_}; }

  Runs runs;
  std::vector<int> ofRun;
  std::vector<int> sizes;
  // The largest, and of those the first. Meaningless on a solid map.
  int main = 0;

 private:
  void joinTouchingRuns();

  std::unique_ptr<RunLink[]> links_;
  size_t linkCount_ = 0;
};

}  // namespace dungeon_lab::core
