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

// A corridor to dig between two rooms, which are given by number.
struct Link {
  int from;
  int to;
  bool alongRowFirst;
};

// The verbs that change a map. Each tells the trace, so a replay cannot miss a cell.
template <class Sink>
class Digger {
 public:
  Digger(Layout& into, Sink& sink) : layout(into), trace(sink) {}

  static constexpr bool isTraced = std::is_same_v<Sink, Trace>;

  Size size() const { return layout.grid.size(); }

  [[gnu::always_inline]] void room(Rect area) {
    layout.grid.makeFloor(area);
    layout.rooms.push_back(area);
    trace.note(EventKind::Room, area);
  }

  void rooms(std::span<const Rect> areas) {
    layout.rooms.insert(layout.rooms.end(), areas.begin(), areas.end());
    for (const Rect area : areas) {
      layout.grid.makeFloor(area);
      trace.note(EventKind::Room, area);
    }
  }

  void corridors(std::span<const Link> links) {
    for (const auto [from, to, alongRowFirst] : links) {
      corridor(layout.rooms[from].centre(), layout.rooms[to].centre(), alongRowFirst);
    }
  }

  // An L with one bend.
  [[gnu::always_inline]] void corridor(Point from, Point to, bool alongRowFirst) {
    const Point bend{alongRowFirst ? to.x : from.x, alongRowFirst ? from.y : to.y};
    layout.grid.makeRowFloor(bend.y, from.x, to.x);
    layout.grid.makeColumnFloor(bend.x, from.y, to.y);
    trace.edge(from, to);
    trace.note(EventKind::Corridor, spanning(from, bend));
    trace.note(EventKind::Corridor, spanning(bend, to));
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
