#pragma once

#include <bit>
#include <vector>

#include "base/bit_grid.hpp"

namespace dungeon {

// From `begin` up to but not including `end`.
struct Range {
  int begin;
  int end;

  int length() const { return end - begin; }
};

// The floor as unbroken horizontal runs, numbered in reading order. A map has several times fewer
// runs than floor cells, so regions and paths are found on these.
//
// An edge is a cell that differs from the one on its left. Edges alternate between beginning and
// ending a run, so counting those before a position finds its run with no search:
//
//     cells  #...##..#
//     edges   0  1 2 3     run n lies between edges 2n and 2n + 1
class Runs {
 public:
  explicit Runs(const BitGrid& floor);

  int count() const { return static_cast<int>(edges_.size() / 2); }
  int pitch() const { return pitch_; }
  // A run's cells, as positions in the bit grid.
  Range operator[](int run) const { return {edges_[2 * run], edges_[2 * run + 1]}; }

  // The run that holds this floor cell.
  int at(int position) const { return edgesUpTo(position) / 2; }

  // The runs that touch `cells` from the row above (-1) or below (1).
  Range touching(Range cells, int rowStep) const {
    const int shift = rowStep * pitch_;
    return {edgesUpTo(cells.begin + shift) / 2, (edgesUpTo(cells.end - 1 + shift) + 1) / 2};
  }

 private:
  struct EdgeWord {
    Word edges;
    int earlier;
  };

  int edgesUpTo(int position) const {
    const EdgeWord& word = words_[(position + pitch_) >> 6];
    return word.earlier + std::popcount(word.edges << (63 - (position & 63)));
  }

  int pitch_;
  // Covers the spare rows above and below the map too.
  std::vector<EdgeWord> words_;
  std::vector<int> edges_;
};

}  // namespace dungeon
