#pragma once

#include <algorithm>
#include <cstdlib>

namespace dungeon {

inline constexpr int maxSide = 4096;

struct Point {
  int x;
  int y;

  bool operator==(const Point&) const = default;
  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(int times) const { return {x * times, y * times}; }
};

struct Size {
  int width;
  int height;

  int area() const { return width * height; }
  int indexOf(Point cell) const { return cell.y * width + cell.x; }
  Point cellAt(int index) const { return {index % width, index / width}; }
  bool contains(Point cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
  }
};

struct Rect {
  int x;
  int y;
  int width;
  int height;

  Point centre() const { return {x + (width >> 1), y + (height >> 1)}; }
  Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
  bool contains(Point cell) const { return Size{width, height}.contains(cell - Point{x, y}); }
  Point nearestTo(Point cell) const {
    return {std::min(std::max(cell.x, x), x + width - 1),
            std::min(std::max(cell.y, y), y + height - 1)};
  }
};

inline int manhattan(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

inline int squaredDistance(Point a, Point b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

inline Point bendBetween(Point from, Point to, bool alongRowFirst) {
  return {alongRowFirst ? to.x : from.x, alongRowFirst ? from.y : to.y};
}

// The smallest rectangle that holds both cells.
inline Rect spanning(Point a, Point b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
}

}  // namespace dungeon
