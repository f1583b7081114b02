#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/geometry.hpp"
#include "base/grid.hpp"

namespace dungeon_lab::core {

using Word = uint64_t;

// The lowest `count` bits; any count will do.
inline Word lowBits(int count) {
  if (count <= 0) return 0;
  return count >= 64 ? ~Word{0} : (Word{1} << count) - 1;
}

// Calls visit(first + i) for each set bit i, lowest first.
template <class Visit>
void forEachBit(Word bits, int first, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(first + std::countr_zero(bits));
}

// For the 64 cells of a word, whether the cell to the left or right of each is set.
inline Word leftNeighbours(const Word* word) { return word[0] << 1 | word[-1] >> 63; }
inline Word rightNeighbours(const Word* word) { return word[0] >> 1 | word[1] << 63; }

// A set of cells with one bit each, so that one operation handles 64 of them.
//
// Every row ends in at least one spare bit, and a spare row lies above and below the map. All stay
// clear, so a kernel can run over the words in one flat loop and never test for an edge:
//
//     0000000000000000
//     ..##..#....##000     a cell's position is its bit's number: y * pitch + x
//     0000000000000000
class BitGrid {
 public:
  explicit BitGrid(Size size);
  BitGrid(Size size, Rect area) : BitGrid(size) { add(area); }

  // The floor cells of a map.
  explicit BitGrid(const Grid& grid);
  void copyTo(Grid& grid) const;

  Size size() const { return size_; }
  int stride() const { return stride_; }
  int pitch() const { return stride_ * 64; }
  int wordCount() const { return stride_ * size_.height; }
  Word* row(int y) { return words_.data() + margin() + y * stride_; }
  const Word* row(int y) const { return words_.data() + margin() + y * stride_; }

  int positionOf(Point cell) const { return cell.y * pitch() + cell.x; }
  Point cellAt(int position) const { return {position % pitch(), position / pitch()}; }
  bool has(int position) const { return (row(0)[position >> 6] >> (position & 63) & 1) != 0; }

  // Sets the positions from `begin` up to but not including `end`.
  void add(int begin, int end) {
    for (int first = begin & ~63; first < end; first += 64) {
      row(0)[first >> 6] |= lowBits(end - first) & ~lowBits(begin - first);
    }
  }

  void remove(int begin, int end) {
    for (int first = begin & ~63; first < end; first += 64) {
      row(0)[first >> 6] &= ~lowBits(end - first) | lowBits(begin - first);
    }
  }

  void add(int position) { row(0)[position >> 6] |= Word{1} << (position & 63); }
  void remove(int position) { row(0)[position >> 6] &= ~(Word{1} << (position & 63)); }

  // These take cells that are on the map, or at most one cell off it for `has`.
  bool has(Point cell) const { return has(positionOf(cell)); }
  bool hasAny(Rect area) const;
  void add(Point cell) { add(positionOf(cell)); }
  void remove(Point cell) { remove(positionOf(cell)); }
  void add(Rect area) {
    for (int y = area.y; y < area.y + area.height; y++) {
      add(positionOf({area.x, y}), positionOf({area.x + area.width, y}));
    }
  }

  // How many cells in a row are set, from this position on, going left (-1) or right (1). It
  // counts no further than 56.
  int runFrom(int position, int way) const {
    const int first = way > 0 ? position : position - 56;
    const auto* bytes = reinterpret_cast<const uint8_t*>(row(0));
    const Word bits = simd::load<Word>(bytes + (first >> 3)) >> (first & 7);
    return std::min(way > 0 ? std::countr_one(bits) : std::countl_one(bits << 7), 56);
  }

  // Union, intersection and difference, with a set of the same size.
  BitGrid& operator|=(const BitGrid& other);
  BitGrid& operator&=(const BitGrid& other);
  BitGrid& operator-=(const BitGrid& other);
  friend BitGrid operator|(BitGrid a, const BitGrid& b) { return std::move(a |= b); }
  friend BitGrid operator&(BitGrid a, const BitGrid& b) { return std::move(a &= b); }
  friend BitGrid operator-(BitGrid a, const BitGrid& b) { return std::move(a -= b); }

  int count() const;
  // In reading order. The set must not be empty.
  Point first() const {
    const Word* word = std::find_if(row(0), row(size_.height), [](Word bits) { return bits != 0; });
    return cellAt(64 * static_cast<int>(word - row(0)) + std::countr_zero(*word));
  }
  BitGrid inverted() const;

  // In reading order.
  template <class Visit>
  void forEach(Visit visit) const {
    for (int i = 0; i < wordCount(); i++) {
      forEachBit(row(0)[i], i * 64, [&](int position) { visit(cellAt(position)); });
    }
  }

 private:
  int margin() const { return stride_ + 1; }

  Size size_;
  int stride_;
  std::vector<Word> words_;
};

}  // namespace dungeon_lab::core
