#include "analysis/junctions.hpp"

#include <utility>

namespace dungeon_lab::core {
namespace {

// The least degree of a junction.
constexpr int fork = 3;

// A run, and those that it touches.
struct Node {
  int degree;
  // The exclusive or of their numbers, which gives the last of them once the others are known.
  int neighbours;

  void add(int neighbour, int sign) {
    degree += sign;
    neighbours ^= neighbour;
  }
};

std::vector<Node> nodesWithoutDeadEnds(const Regions& regions, std::span<const int> ends) {
  const int runCount = regions.runs.count();
  std::vector<Node> nodes(runCount);
  for (const auto [upper, lower] : regions.links()) {
    nodes[upper].add(lower, 1);
    nodes[lower].add(upper, 1);
  }
  for (const int run : ends) nodes[run].degree += fork;
  for (int first = 0; first < runCount; first++) {
    for (int run = first; nodes[run].degree == 1; run = nodes[run].neighbours) {
      nodes[run].degree = 0;
      nodes[nodes[run].neighbours].add(run, -1);
    }
  }
  return nodes;
}

// The first step of a passage.
struct Departure {
  int junction;
  int next;
};

// Whether a link qualifies cannot be predicted, so each is written, and only those move the end.
std::vector<Departure> departures(std::span<const RunLink> links, std::span<const Node> nodes) {
  std::vector<Departure> found(links.size());
  int count = 0;
  for (const auto [upper, lower] : links) {
    const int junction = nodes[upper].degree >= fork ? upper : lower;
    found[count] = {junction, upper + lower - junction};
    count += static_cast<int>(nodes[upper].degree * nodes[lower].degree >= 2 * fork);
  }
  found.resize(count);
  return found;
}

void extend(Passage& passage, Columns next) {
  const Columns exit = next.nearestTo(passage.exit);
  const Columns crossing = passage.exit.nearestTo(exit);
  passage.entry = passage.entry.nearestTo(crossing);
  passage.length += 1 + std::abs(exit.first - crossing.first);
  passage.exit = exit;
}

}  // namespace

Junctions::Junctions(const Regions& regions, std::span<const int> ends) {
  const Runs& runs = regions.runs;
  const int pitch = runs.pitch();
  const auto columnsOf = [&](int run, int y) {
    return Columns{runs[run].begin - y * pitch, runs[run].end - 1 - y * pitch};
  };
  std::vector<Node> nodes = nodesWithoutDeadEnds(regions, ends);

  const int runCount = runs.count();
  std::vector<int> numbers(runCount);
  std::vector<Junction> all(runCount);
  int found = 0;
  int slots = 0;
  for (int run = 0; run < runCount; run++) {
    const int isJunction = nodes[run].degree >= fork;
    numbers[run] = found;
    all[found] = {run, {slots, slots}};
    found += isJunction;
    slots += isJunction * nodes[run].degree;
  }
  all.resize(found);
  std::vector<Passage> passages(slots);

  int longest = 0;
  for (auto [start, run] : departures(regions.links(), nodes)) {
    // It has been walked from its other end.
    if (nodes[run].degree == 0) continue;
    const int startY = runs[start].begin / pitch;
    Passage there{columnsOf(start, startY), columnsOf(start, startY), 0, 0, startY};
    for (int previous = start;; run = nodes[run].neighbours ^ std::exchange(previous, run)) {
      there.y += run > previous ? 1 : -1;
      extend(there, columnsOf(run, there.y));
      if (nodes[run].degree >= fork) break;
      nodes[run].degree = 0;
    }
    there.junction = numbers[run];
    const Passage back{there.exit, there.entry, there.length, numbers[start], startY};
    passages[all[back.junction].passages.end++] = there;
    passages[all[there.junction].passages.end++] = back;
    longest = std::max(longest, there.length);
  }
  junctions_ = std::move(all);
  passages_ = std::move(passages);
  longestPassage_ = longest;
}

}  // namespace dungeon_lab::core
