// Union-find on runs. He, Chao and Suzuki, "A run-based two-scan labeling algorithm", 2008.
#include "analysis/regions.hpp"

#include "graph/union_find.hpp"

namespace dungeon_lab::core {

Regions::Regions(const BitGrid& floor, Movement movement)
    : runs(floor, movement),
      ofRun(runs.count()),
      // Two rows have fewer links between them than they have runs.
      links_(std::make_unique_for_overwrite<RunLink[]>(2 * runs.count())) {
  joinTouchingRuns();

  // A parent comes before its run, so it has already been replaced by its region's number.
  const int runCount = runs.count();
  for (int run = 0; run < runCount; run++) {
    if (ofRun[run] == run) {
      ofRun[run] = count();
      sizes.push_back(0);
    } else {
      ofRun[run] = ofRun[ofRun[run]];
    }
    sizes[ofRun[run]] += runs[run].length();
  }
  main = static_cast<int>(std::ranges::max_element(sizes) - sizes.begin());
}

// Lists the links, and points every run at an earlier one in its region, or at itself if it is the
// first.
void Regions::joinTouchingRuns() {
  int* const parents = ofRun.data();
  RunLink* links = links_.get();
  const int runCount = runs.count();
  for (int run = 0; run < runCount; run++) {
    const Range above = runs.above(runs[run]);
    parents[run] = run;
    parents[run] = parents[above.length() > 0 ? above.begin : run];
    links[0] = {above.begin, run};
    for (int other = above.begin + 1; other < above.end; other++) {
      const int ours = findRoot(parents, run);
      const int theirs = findRoot(parents, other);
      parents[std::max(ours, theirs)] = std::min(ours, theirs);
      links[other - above.begin] = {other, run};
    }
    links += above.length();
  }
  linkCount_ = links - links_.get();
}

}  // namespace dungeon_lab::core
