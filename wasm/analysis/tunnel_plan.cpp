// A wave spreads from the main region through the rock, as in C. Y. Lee, "An algorithm for path
// connections and its applications", 1961. The first pocket that it touches is the nearest. That
// pocket and its tunnel then join the main region and start waves of their own, which die out
// where an earlier wave came sooner. So no tunnel rescans the map.
#include "analysis/tunnel_plan.hpp"

#include <algorithm>
#include <climits>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>

#include "base/shapes.hpp"

namespace dungeon_lab::core {
namespace {

// Several times across the largest map, and still a depth that fits 16 bits.
constexpr int longestTunnel = 60000;

// Routes of one length sort step by step, with left < right < up < down.
int routeOrder(const Tunnel& tunnel) {
  const int dx = tunnel.to.x - tunnel.from.x;
  const int heading = dx < 0 ? 0 : (dx > 0 ? 1 : 2);
  const int turnsAfter = std::abs(dx);
  const int turnsDown = static_cast<int>(tunnel.to.y > tunnel.from.y);
  return (heading * maxSide + maxSide - 1 - turnsAfter) * 2 + turnsDown;
}

struct Candidate {
  // Length, then the position it starts from, then its route: the least is dug first.
  uint64_t rank;
  int from;
  int to;

  int length() const { return static_cast<int>(rank >> 48); }
  bool operator>(const Candidate& other) const { return rank > other.rank; }
};

// The tunnels that waves have found, best first.
class CandidateQueue {
 public:
  CandidateQueue(const Regions& regions, const BitGrid& pockets)
      : regions_(regions), pockets_(pockets), bestRanks_(regions.count(), UINT64_MAX) {}

  bool hasOneWithin(int length) const { return !heap_.empty() && heap_.front().length() <= length; }

  void offer(Candidate candidate) {
    uint64_t& bestRank = bestRanks_[regions_.at(candidate.to)];
    if (candidate.rank >= bestRank) return;
    bestRank = candidate.rank;
    if (heap_.size() >= sweepAt_) sweep();
    heap_.push_back(candidate);
    std::ranges::push_heap(heap_, std::greater());
  }

  Candidate takeBest() {
    std::ranges::pop_heap(heap_, std::greater());
    const Candidate best = heap_.back();
    heap_.pop_back();
    return best;
  }

 private:
  // Most lead to pockets that get joined some other way, and would pile up and slow the rest.
  void sweep() {
    std::erase_if(heap_, [&](const Candidate& each) { return !pockets_.has(each.to); });
    std::ranges::make_heap(heap_, std::greater());
    sweepAt_ = 2 * heap_.size() + 256;
  }

  const Regions& regions_;
  const BitGrid& pockets_;
  // The least rank offered for each pocket.
  std::vector<uint64_t> bestRanks_;
  std::vector<Candidate> heap_;
  size_t sweepAt_ = 0;
};

// The cells within `steps` of the given ones, and perhaps some spare bits.
BitGrid grown(BitGrid cells, int steps) {
  for (int step = 0; step < steps; step++) cells = cellsShaped<besideFloor>(cells);
  return cells;
}

// The walls that may be dug. A straight tunnel never strays into a whole outer wall, but one that
// goes round a vault would.
BitGrid diggableRock(const Layout& layout, const BitGrid& floor) {
  BitGrid rock = floor.inverted();
  if (const auto& fixed = layout.fixed()) {
    const BitGrid inside(floor.size(), insideOf(floor.size()));
    if ((floor - inside).count() == 0) rock &= inside;
    rock -= *fixed;
  }
  return rock;
}

class Planner {
 public:
  Planner(const BitGrid& floor, BitGrid rock, const Regions& regions)
      : floor_(floor),
        regions_(regions),
        pitch_(floor.pitch()),
        pocketsLeft_(regions.count() - 1),
        pockets_(floor.size()),
        main_(floor),
        inRange_(floor.size()),
        rock_(std::move(rock)),
        firstRuns_(regions.count(), none),
        nextRuns_(regions.runs.count()),
        depths_(std::make_unique_for_overwrite<uint16_t[]>(floor.wordCount() * 64)),
        sources_(std::make_unique_for_overwrite<int[]>(floor.wordCount() * 64)) {
    for (int run = regions.runs.count() - 1; run >= 0; run--) {
      const int region = regions.ofRun[run];
      if (region == regions.main) continue;
      pockets_.add(regions.runs[run].begin, regions.runs[run].end);
      nextRuns_[run] = std::exchange(firstRuns_[region], run);
    }
    main_ -= pockets_;
    tunnels_.reserve(pocketsLeft_);
  }

  // Most tunnels are very short, so the first waves keep to the rock that is close to a pocket.
  std::vector<Tunnel> plan() {
    for (const int longest : {5, 10}) {
      if (pocketsLeft_ > 0) digUpTo(longest, grown(pockets_, longest - 1));
    }
    if (pocketsLeft_ > 0) digUpTo(longestTunnel, rock_);
    return std::move(tunnels_);
  }

 private:
  static constexpr int none = -1;

  // Digs until the shortest tunnel left is over `longest`. Those up to it must lie within `area`.
  void digUpTo(int longest, const BitGrid& area) {
    inRange_ = rock_ & area;
    std::fill_n(depths_.get(), floor_.wordCount() * 64, UINT16_MAX);
    fronts_.assign(2, {});
    CandidateQueue candidates(regions_, pockets_);
    startFromBorder(0, floor_.wordCount() * 64);

    while (pocketsLeft_ > 0) {
      // The wave has found every tunnel as short as its depth, so the best of those is final.
      if (candidates.hasOneWithin(depth_)) {
        const Candidate best = candidates.takeBest();
        if (!pockets_.has(best.to)) continue;
        tunnels_.push_back({floor_.cellAt(best.from), floor_.cellAt(best.to)});
        dig(tunnels_.back());
      } else if (depth_ < longest) {
        spread(candidates);
      } else {
        return;
      }
    }
  }

  // Starts a wave from those main cells between two positions that have rock in range beside them.
  void startFromBorder(int begin, int end) {
    for (int first = begin & ~63; first < end; first += 64) {
      const Word between = lowBits(end - first) & ~lowBits(begin - first);
      const Word border = besideFloor(inRange_.row(0) + first / 64, floor_.stride());
      forEachBit(main_.row(0)[first / 64] & between & border, first,
                 [&](int cell) { startFrom(cell); });
    }
    depth_ = 0;
  }

  void startFrom(int cell) {
    depths_[cell] = 0;
    sources_[cell] = cell;
    fronts_[0].push_back(cell);
    depth_ = 0;
  }

  void spread(CandidateQueue& candidates) {
    if (depth_ + 1 == std::ssize(fronts_)) fronts_.emplace_back();
    for (const int cell : fronts_[depth_]) {
      if (depths_[cell] != depth_) continue;  // A later wave came sooner.
#pragma GCC unroll 16
      for (const int step : {-1, 1, -pitch_, pitch_})
        reach(cell + step, sources_[cell], candidates);
    }
    fronts_[depth_++].clear();
  }

  void reach(int cell, int source, CandidateQueue& candidates) {
    const int depth = depth_ + 1;
    if (inRange_.has(cell)) {
      if (depth < depths_[cell] || (depth == depths_[cell] && source < sources_[cell])) {
        depths_[cell] = depth;
        sources_[cell] = source;
        fronts_[depth].push_back(cell);
      }
    } else if (pockets_.has(cell)) {
      const int route = routeOrder({floor_.cellAt(source), floor_.cellAt(cell)});
      const uint64_t rank =
          static_cast<uint64_t>(depth) << 48 | static_cast<uint64_t>(source) << 16 | route;
      candidates.offer({rank, source, cell});
    }
  }

  // Along the row and then the column. Returns whether all of that is rock that may be dug.
  bool routeStraight(const Tunnel& tunnel) {
    walls_.clear();
    Point at = tunnel.from;
    for (int left = tunnel.wallsDug(); left > 0; left--) {
      if (at.x != tunnel.to.x) {
        at.x += at.x < tunnel.to.x ? 1 : -1;
      } else {
        at.y += at.y < tunnel.to.y ? 1 : -1;
      }
      if (!rock_.has(at)) return false;
      walls_.push_back(at);
    }
    return true;
  }

  // Follows the wave back from the pocket, by the shallowest neighbour each time.
  void routeByWave(Tunnel& tunnel) {
    const auto depthAt = [&](Point cell) -> int {
      return floor_.size().contains(cell) ? depths_[floor_.positionOf(cell)] : UINT16_MAX;
    };
    walls_.clear();
    for (Point at = tunnel.to;; walls_.push_back(at)) {
      at = at + std::ranges::min(sideSteps, {}, [&](Point step) { return depthAt(at + step); });
      if (depthAt(at) > 0) continue;
      tunnel.from = at;
      break;
    }
    std::ranges::reverse(walls_);
    tunnel.bypass = walls_;
  }

  // It may open several pockets.
  void dig(Tunnel& tunnel) {
    if (!routeStraight(tunnel)) routeByWave(tunnel);
    for (const Point at : walls_) {
      rock_.remove(at);
      inRange_.remove(at);
      main_.add(at);
      startFrom(floor_.positionOf(at));
      for (const Point step : stepsOf(regions_.runs.movement())) {
        const int side = floor_.positionOf(at + step);
        if (pockets_.has(side)) open(regions_.at(side));
      }
    }
  }

  void open(int pocket) {
    for (int run = firstRuns_[pocket]; run != none; run = nextRuns_[run]) {
      const auto [begin, end] = regions_.runs[run];
      pockets_.remove(begin, end);
      main_.add(begin, end);
      startFromBorder(begin, end);
    }
    pocketsLeft_--;
  }

  const BitGrid& floor_;
  const Regions& regions_;
  int pitch_;
  std::vector<Tunnel> tunnels_;
  // The floor that has yet to be joined, and the floor that has been.
  int pocketsLeft_;
  BitGrid pockets_;
  BitGrid main_;
  // The part of the rock that the wave may enter, and all that is not yet dug.
  BitGrid inRange_;
  BitGrid rock_;
  // Each pocket's runs in reading order, as a linked list.
  std::vector<int> firstRuns_;
  std::vector<int> nextRuns_;
  // For each cell that a wave has reached: the nearest main cell, the first of them on a tie.
  std::unique_ptr<uint16_t[]> depths_;
  std::unique_ptr<int[]> sources_;
  // Cells that have yet to spread, by depth. There are none shallower than depth_.
  std::vector<std::vector<int>> fronts_;
  int depth_ = 0;
  // The walls of the tunnel in hand.
  std::vector<Point> walls_;
};

}  // namespace

std::vector<Tunnel> planTunnels(const Layout& layout, const BitGrid& floor,
                                const Regions& regions) {
  if (regions.count() <= 1) return {};
  return Planner(floor, diggableRock(layout, floor), regions).plan();
}

}  // namespace dungeon_lab::core
