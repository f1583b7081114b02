#pragma once

#include <string>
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
  // Says where the map falls short of its recipe, if it does.
  std::string notice;
};

// The verbs that change a map. Each tells the trace, so a replay cannot miss a cell.
class Digger {
 public:
  Digger(Layout& into, Trace& sink) : layout(into), trace(sink) {}

  Size size() const { return layout.grid.size(); }
  // All but the outer ring.
  Rect inside() const { return Rect{0, 0, size().width, size().height}.grown(-1); }

  void room(const Rect& area);
  void rooms(std::span<const Rect> areas);
  void floor(Rect area);
  void fill(Rect area);
  void replaceAll(const BitGrid& floor);

  // An L with one bend, one cell wide.
  [[gnu::always_inline]] void corridor(Point from, Point to, bool alongRowFirst) {
    const Point bend = bendBetween(from, to, alongRowFirst);
    layout.grid.makeRowFloor(bend.y, from.x, to.x);
    layout.grid.makeColumnFloor(bend.x, from.y, to.y);
    if (!trace.isOn()) return;
    trace.edge(EventKind::Edge, from, to);
    trace.note(EventKind::Corridor, spanning(from, bend));
    trace.note(EventKind::Corridor, spanning(bend, to));
  }

  // Stands on a cell, and digs it if it is wall. Returns whether it was.
  bool tread(Point cell) {
    uint8_t& value = layout.grid.row(cell.y)[cell.x];
    const bool wasWall = value == 0;
    value = 1;
    trace.note(wasWall ? EventKind::Cell : EventKind::Cursor, cell);
    return wasWall;
  }

  Layout& layout;
  Trace& trace;
};

}  // namespace dungeon
