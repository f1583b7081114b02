#pragma once

#include <bit>
#include <vector>

#include "base/bit_grid.hpp"
#include "base/movement.hpp"

namespace dungeon_lab::core {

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
  explicit Runs(const BitGrid& floor, Movement movement = Movement::FourWay);

  int count() const { return static_cast<int>(edges_.size() / 2); }
  Movement movement() const { return overhang_ == 0 ? Movement::FourWay : Movement::EightWay; }
  int pitch() const { return pitch_; }
  // A run's cells, as positions in the bit grid.
  Range operator[](int run) const { return {edges_[2 * run], edges_[2 * run + 1]}; }

  // The run that holds this floor cell.
  int at(int position) const { return edgesUpTo(position) / 2; }

  // The same for any cell that is at most one off the map, and -1 on wall.
  int find(int position) const {
    const int edges = edgesUpTo(position);
    return edges % 2 == 1 ? edges / 2 : -1;
  }

  // The runs that touch `cells` from the row above.
  Range above(Range cells) const {
    return {edgesUpTo(cells.begin - overhang_ - pitch_) >> 1,
            (edgesUpTo(cells.end - 1 + overhang_ - pitch_) + 1) >> 1};
  }

 private:
  struct EdgeWord {
    Word edges;
    int earlier;
  };

  int edgesUpTo(int position) const {
    const EdgeWord& word = words_[(position + pitch_ + 64) >> 6];
    return word.earlier + std::popcount(word.edges << (63 - (position & 63)));
  }

  int pitch_;
  // How far past its ends a run touches the next row.
  int overhang_;
  // Covers the spare rows above and below the map too, after one empty word.
  std::vector<EdgeWord> words_;
  std::vector<int> edges_;
};

}  // namespace dungeon_lab::core
