#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "base/simd.hpp"

namespace dungeon_lab::core {

// A map with one byte per cell, row by row: 1 is floor and 0 is wall. It starts solid.
class Grid {
 public:
  explicit Grid(Size size);

  Size size() const { return size_; }
  std::span<uint8_t> cells() { return {bytes_.data(), bytes_.size() - slack}; }
  std::span<const uint8_t> cells() const { return {bytes_.data(), bytes_.size() - slack}; }
  uint8_t* row(int y) { return bytes_.data() + y * size_.width; }
  const uint8_t* row(int y) const { return bytes_.data() + y * size_.width; }
  bool isFloor(Point cell) const { return row(cell.y)[cell.x] != 0; }

  bool operator==(const Grid& other) const;
  int floorCount() const;
  bool isSolid() const { return std::ranges::find(bytes_, 1) == bytes_.end(); }

  // A bit for each of the 32 cells from this one on.
  uint32_t floorBits(Point first) const {
    const auto sixteen = [&](int x) -> uint32_t {
      return simd::toBits(simd::load<simd::I8x16>(row(first.y) + x) > 0);
    };
    return sixteen(first.x) | sixteen(first.x + 16) << 16;
  }

  [[gnu::always_inline]] void makeFloor(Rect area) {
    const int width = size_.width;
    uint8_t* const corner = row(area.y) + area.x;
    for (int x = 0; x < area.width; x += 16) {
      const simd::U8x16 floor = simd::firstLanes(area.width - x);
      const auto dig = [&](uint8_t* strip) {
        simd::store(strip, simd::load<simd::U8x16>(strip) | floor);
      };
      // From the top and the bottom at once, which halves the loop's unpredictable exit tests.
      uint8_t* top = corner + x;
      for (uint8_t* bottom = top + (area.height - 1) * width;; top += width, bottom -= width) {
        dig(top);
        dig(bottom);
        if (bottom - top <= width) break;
      }
    }
  }

  // Both ends are included, in either order.
  void makeRowFloor(int y, int fromX, int toX) {
    uint8_t* cells = row(y) + std::min(fromX, toX);
    for (int left = std::abs(toX - fromX) + 1; left > 0; left -= 16, cells += 16) {
      simd::store(cells, simd::load<simd::U8x16>(cells) | simd::firstLanes(left));
    }
  }

  [[gnu::always_inline]] void makeColumnFloor(int x, int fromY, int toY) {
    forEachRow(row(std::min(fromY, toY)) + x, std::abs(toY - fromY) + 1,
               [](uint8_t* cell) { *cell = 1; });
  }

  void makeWall(Rect area) {
    for (int y = area.y; y < area.y + area.height; y++) std::fill_n(row(y) + area.x, area.width, 0);
  }

 private:
  // Takes rows ten at a time, repeating the last. Most rooms and corridors then need one round,
  // where a plain loop would end at a row that the processor cannot predict.
  template <class Change>
  [[gnu::always_inline]] void forEachRow(uint8_t* first, int rows, Change change) {
    const int width = size_.width;
    const int last = (rows - 1) * width;
    for (int offset = 0; offset <= last;) {
#pragma GCC unroll 10
      for (int i = 0; i < 10; i++, offset += width) change(first + std::min(offset, last));
    }
  }

  // Vector code may run this far past the last cell.
  static constexpr int slack = 64;

  Size size_;
  std::vector<uint8_t> bytes_;
};

}  // namespace dungeon_lab::core
