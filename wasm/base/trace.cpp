#include "base/trace.hpp"

#include <utility>

namespace dungeon {

void Trace::note(EventKind kind, Rect area) {
  if (!spend(sizeof(Event))) return;
  events_.push_back({static_cast<int>(kind), {area.x, area.y, area.width, area.height}});
}

void Trace::phase(const char* name) {
  events_.push_back({static_cast<int>(EventKind::Phase), {static_cast<int>(phases_.size())}});
  phases_.push_back(name);
}

void Trace::keyframe(const BitGrid& floor) {
  if (!spend(floor.size().area())) return;
  Grid grid(floor.size());
  floor.copyTo(grid);
  addKeyframe(std::move(grid));
}

void Trace::keyframe(const Grid& grid) {
  if (spend(grid.size().area())) addKeyframe(grid);
}

void Trace::finish(const Grid& grid) {
  if (truncated()) addKeyframe(grid);
}

bool Trace::spend(int bytes) {
  if (!truncated()) budget_ -= bytes;
  return !truncated();
}

void Trace::addKeyframe(Grid grid) {
  events_.push_back({static_cast<int>(EventKind::Keyframe), {static_cast<int>(keyframes_.size())}});
  keyframes_.push_back(std::move(grid));
}

}  // namespace dungeon
