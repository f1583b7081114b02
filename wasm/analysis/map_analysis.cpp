#include "analysis/map_analysis.hpp"

#include "analysis/distances.hpp"
#include "analysis/path_finder.hpp"

namespace dungeon_lab::core {
namespace {

constexpr int tripCount = 8;

std::vector<Trip> sampleTrips(MapAnalysis& analysis, Random random) {
  if (analysis.floorCount() == 0) return {};
  std::vector<Trip> trips;
  for (int i = 0; i < tripCount; i++) {
    const Point start = analysis.drawMainCell(random);
    const Point end = analysis.drawMainCell(random);
    if (start != end) trips.push_back({start, end});
  }
  return trips;
}

}  // namespace

const Regions& MapAnalysis::regions() {
  if (!regions_) regions_.emplace(floor_, movement());
  return *regions_;
}

Point MapAnalysis::drawMainCell(Random& random) {
  const Regions& all = regions();
  if (mainCellsSoFar_.empty()) {
    mainCellsSoFar_ = std::vector<int>(all.runs.count());
    int run = 0;
    int cells = 0;
    for (int& soFar : mainCellsSoFar_) {
      soFar = cells += all.ofRun[run] == all.main ? all.runs[run].length() : 0;
      run++;
    }
  }
  const int nth = random.below(mainCellsSoFar_.back());
  const int run = std::ranges::upper_bound(mainCellsSoFar_, nth) - mainCellsSoFar_.begin();
  return floor_.cellAt(all.runs[run].end - (mainCellsSoFar_[run] - nth));
}

const std::vector<Trip>& MapAnalysis::trips() {
  if (!trips_) trips_ = sampleTrips(*this, Random(seed_).sideStream(Stream::Trips));
  return *trips_;
}

const std::vector<int>& MapAnalysis::tripLengths() {
  if (tripLengths_) return *tripLengths_;
  std::vector<int>& lengths = tripLengths_.emplace();
  if (movement() == Movement::FourWay) {
    std::vector<Point> ends;
    ends.reserve(2 * tripCount);
    for (const auto [start, end] : trips()) ends.insert(ends.end(), {start, end});
    PathFinder finder(floor_, regions(), ends);
    for (const auto [start, end] : trips()) lengths.push_back(finder.distance(start, end));
  } else {
    Flood flood(floor_, movement());
    for (const auto [start, end] : trips()) lengths.push_back(flood.stepsBetween(start, end));
  }
  return lengths;
}

}  // namespace dungeon_lab::core
