#include "analysis/fields.hpp"

#include <climits>

#include "analysis/distances.hpp"
#include "analysis/islands.hpp"
#include "base/shapes.hpp"

namespace dungeon {
namespace {

template <class ValueOfRun>
std::vector<int> fillRuns(const BitGrid& grid, const Runs& runs, ValueOfRun valueOf) {
  std::vector<int> field(grid.size().area(), -1);
  for (int run = 0; run < runs.count(); run++) {
    const int first = grid.size().indexOf(grid.cellAt(runs[run].begin));
    std::fill_n(&field[first], runs[run].length(), valueOf(run));
  }
  return field;
}

std::vector<int> marks(const BitGrid& cells) {
  return fillRuns(cells, Runs(cells), [](int /*run*/) { return 0; });
}

std::vector<int> regionField(Survey& survey) {
  const Regions& regions = survey.regions();
  return fillRuns(survey.floor(), regions.runs,
                  [&](int run) { return regions.mainFirst(regions.ofRun[run]); });
}

std::vector<int> islandField(Survey& survey) {
  const Islands islands(survey.floor(), survey.movement());
  return fillRuns(survey.floor(), islands.walls.runs,
                  [&](int run) { return -islands.reachesEdge[islands.walls.ofRun[run]]; });
}

std::vector<int> distanceField(Survey& survey, Point origin) {
  const BitGrid& floor = survey.floor();
  if (survey.floorCount() == 0) return marks(floor);

  const Runs runs(floor);
  Point nearest{};
  int least = INT_MAX;
  for (int run = 0; run < runs.count(); run++) {
    const auto [left, y] = floor.cellAt(runs[run].begin);
    const Point closest{std::clamp(origin.x, left, left + runs[run].length() - 1), y};
    if (manhattan(origin, closest) < least) {
      least = manhattan(origin, closest);
      nearest = closest;
    }
  }
  return Flood(floor, survey.movement()).stepsFrom(nearest);
}

}  // namespace

std::vector<int> fieldNamed(std::string_view name, Survey& survey, Point origin) {
  if (name == "regions") return regionField(survey);
  if (name == "deadEnds") return marks(cellsShaped<deadEnd>(survey.floor()));
  if (name == "narrow") return marks(cellsShaped<narrow>(survey.floor()));
  if (name == "open") return marks(cellsShaped<openSpace>(survey.floor()));
  if (name == "islands") return islandField(survey);
  if (name == "distance") return distanceField(survey, origin);
  return {};
}

}  // namespace dungeon
