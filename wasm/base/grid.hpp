#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "base/simd.hpp"

namespace dungeon {

// A map with one byte per cell, row by row: 1 is floor and 0 is wall. It starts solid.
class Grid {
 public:
  explicit Grid(Size size) : size_(size), bytes_(size.area() + slack) {}

  Size size() const { return size_; }
  std::span<uint8_t> cells() { return {bytes_.data(), bytes_.size() - slack}; }
  std::span<const uint8_t> cells() const { return {bytes_.data(), bytes_.size() - slack}; }
  uint8_t* row(int y) { return bytes_.data() + y * size_.width; }
  const uint8_t* row(int y) const { return bytes_.data() + y * size_.width; }
  bool isFloor(Point cell) const { return row(cell.y)[cell.x] != 0; }

  void makeFloor(Rect area) {
    const int width = size_.width;
    for (int x = 0; x < area.width; x += 16) {
      const simd::U8x16 floor = simd::firstLanes(area.width - x);
      uint8_t* strip = row(area.y) + area.x + x;
      for (int y = 0; y < area.height; y++, strip += width) {
        simd::store(strip, simd::load<simd::U8x16>(strip) | floor);
      }
    }
  }

  void makeWall(Rect area) {
    for (int y = area.y; y < area.y + area.height; y++) std::fill_n(row(y) + area.x, area.width, 0);
  }

 private:
  // Vector code may run this far past the last cell.
  static constexpr int slack = 64;

  Size size_;
  std::vector<uint8_t> bytes_;
};

}  // namespace dungeon
