#pragma once

#include <vector>

#include "base/bit_grid.hpp"
#include "base/grid.hpp"
#include "base/random.hpp"
#include "base/trace.hpp"

namespace dungeon {

struct Layout {
  explicit Layout(Size size) : grid(size) {}

  Grid grid;
  std::vector<Rect> rooms;
  // Set by an algorithm that can only make one region, which saves repair from looking.
  bool knownConnected = false;
};

// The verbs that change a map. Each tells the trace, so a replay cannot miss a cell.
template <class Sink>
class Digger {
 public:
  Digger(Layout& into, Sink& sink) : layout(into), trace(sink) {}

  Size size() const { return layout.grid.size(); }

  void room(Rect area) {
    layout.grid.makeFloor(area);
    layout.rooms.push_back(area);
    trace.note(EventKind::Room, area);
  }

  // An L with one bend; a coin decides which leg comes first.
  void corridor(Point from, Point to, Random& random) {
    const bool alongRowFirst = random.coin();
    corridor(from, alongRowFirst ? Point{to.x, from.y} : Point{from.x, to.y}, to);
  }

  void corridor(Point from, Point bend, Point to) {
    trace.edge(from, to);
    for (const Rect leg : {spanning(from, bend), spanning(bend, to)}) {
      layout.grid.makeFloor(leg);
      trace.note(EventKind::Corridor, leg);
    }
  }

  void fill(Rect area) {
    layout.grid.makeWall(area);
    trace.note(EventKind::Fill, area);
  }

  // Stands on each of the cells at these offsets from `origin` in turn, digging any that is wall.
  // Returns how many it dug.
  template <class Offsets>
  int tread(Point origin, const Offsets& offsets) {
    const Size map = size();
    uint8_t* start = layout.grid.row(origin.y) + origin.x;
    int dug = 0;
#pragma clang loop unroll(full)
    for (const int offset : offsets) {
      const int isWall = 1 - start[offset];
      start[offset] = 1;
      dug += isWall;
      const int index = map.indexOf(origin) + offset;
      trace.note(isWall != 0 ? EventKind::Cell : EventKind::Cursor,
                 Point{index % map.width, index / map.width});
    }
    return dug;
  }

  void replaceAll(const BitGrid& floor) {
    floor.copyTo(layout.grid);
    trace.keyframe(layout.grid);
  }

  Layout& layout;
  Sink& trace;
};

}  // namespace dungeon
