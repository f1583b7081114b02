#include "base/digger.hpp"

namespace dungeon {

void Digger::room(const Rect& area) {
  layout.grid.makeFloor(area);
  layout.rooms.push_back(area);
  trace.note(EventKind::Room, area);
}

void Digger::rooms(std::span<const Rect> areas) {
  for (const Rect area : areas) layout.grid.makeFloor(area);
  const size_t earlier = layout.rooms.size();
  layout.rooms.resize(earlier + areas.size());
  std::ranges::copy(areas, layout.rooms.begin() + earlier);
  if (!trace.isOn()) return;
  for (const Rect area : areas) trace.note(EventKind::Room, area);
}

void Digger::floor(Rect area) {
  layout.grid.makeFloor(area);
  trace.note(EventKind::Corridor, area);
}

void Digger::fill(Rect area) {
  layout.grid.makeWall(area);
  trace.note(EventKind::Fill, area);
}

void Digger::replaceAll(const BitGrid& floor) {
  floor.copyTo(layout.grid);
  trace.keyframe(layout.grid);
}

}  // namespace dungeon
