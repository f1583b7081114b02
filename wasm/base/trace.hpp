// A record of how a map was built, for playing back. Algorithms take the sink as a template
// argument: Trace records, and NoTrace compiles to nothing.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/bit_grid.hpp"
#include "base/geometry.hpp"

namespace dungeon {

// Applying the kinds from Cell to Keyframe to a solid map gives the finished one.
// The others are decisions, and change no cell.
enum class EventKind : uint8_t {
  Cell,
  Room,
  Corridor,
  Fill,
  Keyframe,
  Phase,
  Cut,
  RejectedRoom,
  Edge,
  Cursor,
};

inline constexpr const char* eventNames[] = {
    "cell",  "room", "corridor",     "fill", "keyframe",
    "phase", "cut",  "rejectedRoom", "edge", "cursor",
};

// The values are x, y, width and height, except that an Edge has two points, and a Keyframe or
// Phase has its number in the trace's list of them.
struct Event {
  int kind;
  int values[4];
};

struct NoTrace {
  void note(EventKind /*kind*/, Rect /*area*/) {}
  void note(EventKind /*kind*/, Point /*cell*/) {}
  void edge(Point /*from*/, Point /*to*/) {}
  void phase(const char* /*name*/) {}
  void keyframe(const BitGrid& /*floor*/) {}
  void keyframe(const Grid& /*grid*/) {}
  void finish(const Grid& /*grid*/) {}
};

class Trace {
 public:
  static constexpr int defaultBudget = 32 << 20;

  // Past this many bytes, only phases and the finished map are recorded.
  explicit Trace(int budget = defaultBudget) : budget_(budget) {}

  void note(EventKind kind, Rect area);
  void note(EventKind kind, Point cell) { note(kind, Rect{cell.x, cell.y, 1, 1}); }
  void edge(Point from, Point to) { note(EventKind::Edge, Rect{from.x, from.y, to.x, to.y}); }
  void phase(const char* name);
  void keyframe(const BitGrid& floor);
  void keyframe(const Grid& grid);
  void finish(const Grid& grid);

  const std::vector<Event>& events() const { return events_; }
  const std::vector<const char*>& phases() const { return phases_; }
  const std::vector<Grid>& keyframes() const { return keyframes_; }
  bool truncated() const { return budget_ < 0; }

 private:
  bool spend(int bytes);
  void addKeyframe(Grid grid);

  int budget_;
  std::vector<Event> events_;
  std::vector<const char*> phases_;
  std::vector<Grid> keyframes_;
};

}  // namespace dungeon
