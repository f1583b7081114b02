#include "base/grid.hpp"

namespace dungeon_lab::core {

Grid::Grid(Size size) : size_(size), bytes_(size.area() + slack) {}

// The compiler makes vector code of this, where Emscripten's memcmp takes a few bytes at a time.
bool Grid::operator==(const Grid& other) const {
  if (size_.width != other.size_.width || size_.height != other.size_.height) return false;
  uint8_t differences = 0;
  for (int i = 0; i < size_.area(); i++) differences |= bytes_[i] ^ other.bytes_[i];
  return differences == 0;
}

int Grid::floorCount() const {
  // A byte can add up this many cells without overflowing. The slack after the last one is wall.
  constexpr int blockLength = 252 * 16;
  const int area = size_.area();
  int total = 0;
  for (int block = 0; block < area; block += blockLength) {
    const uint8_t* const end = row(0) + std::min(block + blockLength, area);
    simd::U8x16 sums = {};
    for (const uint8_t* cells = row(0) + block; cells < end; cells += 64) {
      const auto sixteen = [&](int offset) { return simd::load<simd::U8x16>(cells + offset); };
      sums += (sixteen(0) + sixteen(16)) + (sixteen(32) + sixteen(48));
    }
    total += simd::sumOfLanes(sums);
  }
  return total;
}

}  // namespace dungeon_lab::core
