#include "analysis/survey.hpp"

#include "analysis/distances.hpp"
#include "analysis/path_finder.hpp"
#include "base/random.hpp"

namespace dungeon {
namespace {

constexpr int journeyCount = 8;
constexpr uint32_t journeyStream = 0x5bd1e995;

std::vector<Journey> sampleJourneys(const BitGrid& floor, const Regions& regions, Random random) {
  if (regions.count() == 0) return {};

  const int runCount = regions.runs.count();
  std::vector<int> mainCellsSoFar(runCount);
  int mainCells = 0;
  for (int run = 0; run < runCount; run++) {
    mainCells += regions.ofRun[run] == regions.main ? regions.runs[run].length() : 0;
    mainCellsSoFar[run] = mainCells;
  }
  const auto drawCell = [&] {
    const int nth = random.below(mainCells);
    const int run = std::ranges::upper_bound(mainCellsSoFar, nth) - mainCellsSoFar.begin();
    return floor.cellAt(regions.runs[run].end - (mainCellsSoFar[run] - nth));
  };

  std::vector<Journey> journeys;
  for (int i = 0; i < journeyCount; i++) {
    const Point start = drawCell();
    const Point end = drawCell();
    if (start != end) journeys.push_back({start, end});
  }
  return journeys;
}

}  // namespace

const Regions& Survey::regions() {
  if (!regions_) regions_.emplace(floor_, movement_);
  return *regions_;
}

const std::vector<Journey>& Survey::journeys() {
  if (!journeys_) journeys_ = sampleJourneys(floor_, regions(), Random(seed_ ^ journeyStream));
  return *journeys_;
}

const std::vector<int>& Survey::journeyLengths() {
  if (journeyLengths_) return *journeyLengths_;
  std::vector<int>& lengths = journeyLengths_.emplace();
  if (movement_ == Movement::FourWay) {
    PathFinder finder(floor_, regions().runs);
    for (const auto [start, end] : journeys()) lengths.push_back(finder.distance(start, end));
  } else {
    Flood flood(floor_, movement_);
    for (const auto [start, end] : journeys()) lengths.push_back(flood.stepsBetween(start, end));
  }
  return lengths;
}

}  // namespace dungeon
