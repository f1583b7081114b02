#include "analysis/survey.hpp"

#include "analysis/distances.hpp"
#include "analysis/path_finder.hpp"

namespace dungeon {
namespace {

constexpr int journeyCount = 8;
constexpr uint32_t journeyStream = 0x5bd1e995;

std::vector<Journey> sampleJourneys(Survey& survey, Random random) {
  if (survey.floorCount() == 0) return {};
  std::vector<Journey> journeys;
  for (int i = 0; i < journeyCount; i++) {
    const Point start = survey.drawMainCell(random);
    const Point end = survey.drawMainCell(random);
    if (start != end) journeys.push_back({start, end});
  }
  return journeys;
}

}  // namespace

const Regions& Survey::regions() {
  if (!regions_) regions_.emplace(floor_, movement_);
  return *regions_;
}

Point Survey::drawMainCell(Random& random) {
  const Regions& all = regions();
  if (mainCellsSoFar_.empty()) {
    mainCellsSoFar_.resize(all.runs.count());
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

const std::vector<Journey>& Survey::journeys() {
  if (!journeys_) journeys_ = sampleJourneys(*this, Random(seed_ ^ journeyStream));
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
