#include "analysis/junctions.hpp"

#include <utility>

namespace dungeon_lab::core {
namespace {

// The least degree of a junction.
constexpr int fork = 3;

void extend(Passage& passage, Columns next) {
  passage.length += 1 + passage.exit.gapTo(next);
  passage.entry = passage.entry.nearestTo(next);
  passage.exit = next.nearestTo(passage.exit);
}

}  // namespace

Junctions::Junctions(const Regions& regions, std::span<const int> ends)
    : runs_(regions.runs), nodes_(runs_.count()) {
  const std::span nodes(nodes_);
  for (const auto [upper, lower] : regions.links()) {
    nodes[upper].toggle(lower, 1);
    nodes[lower].toggle(upper, 1);
  }
  for (const int run : ends) nodes[run].degree += fork;
  removeDeadEnds();
  numberJunctions();

  // Nearly all passages have an end that leads down. Whether a link is one cannot be predicted, so
  // each is written, and only those move the end of the list.
  std::vector<RunLink> downward(regions.links().size());
  int count = 0;
  for (const RunLink link : regions.links()) {
    downward[count] = link;
    count += static_cast<int>(nodes[link.upper].degree >= fork) & (nodes[link.lower].degree > 0);
  }
  for (const auto [upper, lower] : std::span(downward).first(count)) {
    if (nodes[lower].degree > 0) addPassage(upper, lower);
  }
  for (const auto [upper, lower] : regions.links()) {
    if (nodes[upper].degree == 2 && nodes[lower].degree >= fork) addPassage(lower, upper);
  }
}

void Junctions::removeDeadEnds() {
  const std::span nodes(nodes_);
  for (int first = 0; first < std::ssize(nodes); first++) {
    for (int run = first; nodes[run].degree == 1; run = nodes[run].neighbours) {
      nodes[run].degree = 0;
      nodes[nodes[run].neighbours].toggle(run, -1);
    }
  }
}

void Junctions::numberJunctions() {
  std::vector<Range> slots(nodes_.size());
  int count = 0;
  int total = 0;
  for (Node& node : nodes_) {
    const bool isJunction = node.degree >= fork;
    node.junction = count;
    slots[count] = {total, total};
    count += static_cast<int>(isJunction);
    total += isJunction ? node.degree : 0;
  }
  slots.resize(count);
  slots_ = std::move(slots);
  passages_ = std::vector<Passage>(total);
}

// Follows the passage from a junction through `run`, removes its runs, and lists it at both ends.
void Junctions::addPassage(int start, int run) {
  const std::span nodes(nodes_);
  const int pitch = runs_.pitch();
  const auto columnsOf = [&](int each, int y) {
    return Columns{runs_[each].begin - y * pitch, runs_[each].end - 1 - y * pitch};
  };
  const int startY = runs_[start].begin / pitch;
  Passage there{columnsOf(start, startY), columnsOf(start, startY), 0, 0, startY};
  for (int previous = start;; run = nodes[run].neighbours ^ std::exchange(previous, run)) {
    there.y += run > previous ? 1 : -1;
    extend(there, columnsOf(run, there.y));
    if (nodes[run].degree >= fork) break;
    nodes[run].degree = 0;
  }
  there.junction = ofRun(run);
  const Passage back{there.exit, there.entry, there.length, ofRun(start), startY};
  passages_[slots_[back.junction].end++] = there;
  passages_[slots_[there.junction].end++] = back;
  longestPassage_ = std::max(longestPassage_, there.length);
}

}  // namespace dungeon_lab::core
