#pragma once

#include <span>
#include <vector>

#include "analysis/regions.hpp"

namespace dungeon_lab::core {

// From `first` to `last`, both included.
struct Columns {
  int first;
  int last;

  int nearestTo(int x) const { return std::min(std::max(x, first), last); }
  Columns nearestTo(Columns other) const { return {nearestTo(other.first), nearestTo(other.last)}; }
  int gapTo(Columns other) const { return std::max({0, other.first - last, first - other.last}); }
};

// The way from one junction to the next. Some shortest path moves sideways only as far as it must
// to get into the next row. So it walks to the nearest column of `entry`, takes `length` steps, and
// comes out at the nearest column of `exit`. Those are the same columns if a straight line fits
// through, and otherwise one column each.
struct Passage {
  Columns entry;
  Columns exit;
  int length;
  // The junction that it leads to, and the row of that.
  int junction;
  int y;
};

// A map reduced to the runs at which the way forks, and the passages between them, for moving four
// ways. It has several times fewer junctions than runs.
class Junctions {
 public:
  // The runs in `ends` count as junctions too. A dead end that leads to none of them is left out.
  Junctions(const Regions& regions, std::span<const int> ends);

  int count() const { return static_cast<int>(slots_.size()); }
  // The run must be a junction.
  int ofRun(int run) const { return nodes_[run].junction; }
  std::span<const Passage> passagesFrom(int junction) const {
    return {passages_.data() + slots_[junction].begin, passages_.data() + slots_[junction].end};
  }
  int longestPassage() const { return longestPassage_; }

 private:
  // A run, and those that it touches. One that is removed has a degree of 0.
  struct Node {
    int degree;
    // The exclusive or of their numbers, which gives the last of them once the others are known.
    int neighbours;
    int junction;

    void toggle(int neighbour, int change) {
      degree += change;
      neighbours ^= neighbour;
    }
  };

  void removeDeadEnds();
  void numberJunctions();
  void addPassage(int start, int run);

  const Runs& runs_;
  std::vector<Node> nodes_;
  // Where each junction's passages are.
  std::vector<Range> slots_;
  std::vector<Passage> passages_;
  int longestPassage_ = 0;
};

}  // namespace dungeon_lab::core
