#include <gtest/gtest.h>

#include "analysis/distances.hpp"
#include "analysis/fields.hpp"
#include "analysis/path_finder.hpp"
#include "metrics/metrics.hpp"
#include "support.hpp"

namespace dungeon_lab::core {
namespace {

void expectTripsAreShortest(const Grid& grid, uint32_t seed) {
  const Layout layout = layoutOf(grid);
  MapAnalysis analysis(layout, seed);
  Flood flood(analysis.floor(), Movement::FourWay);
  for (size_t i = 0; i < analysis.trips().size(); i++) {
    const auto [start, end] = analysis.trips()[i];
    const int steps = flood.stepsFrom(start)[grid.size().indexOf(end)];
    ASSERT_EQ(analysis.tripLengths()[i], steps) << "seed " << seed;
    ASSERT_EQ(std::ssize(flood.route(start, end)), steps + 1);
  }
}

TEST(Paths, MatchAFloodFillOnNoise) {
  Random random(1);
  for (uint32_t seed = 0; seed < 150; seed++) {
    const Size size = anySize(random, 1, 140);
    const int floorPercent = random.between(50, 100);
    expectTripsAreShortest(noise(size, floorPercent, random), seed);
  }
}

TEST(Paths, MatchAFloodFillOnAComb) {
  Grid comb({201, 61});
  for (int y = 0; y < 61; y += 2) comb.makeRowFloor(y, 0, 200);
  for (int y = 1; y < 61; y += 2) {
    for (int x = y % 4; x < 201; x += 4) comb.makeFloor({x, y, 1, 1});
  }
  for (uint32_t seed = 0; seed < 5; seed++) expectTripsAreShortest(comb, seed);
}

TEST(Paths, MatchAFloodFillAlongOneLongPassage) {
  Grid snake({41, 61});
  for (int y = 0; y < 61; y += 2) snake.makeRowFloor(y, 0, 40);
  for (int y = 1; y < 61; y += 2) snake.makeFloor({y % 4 == 1 ? 0 : 40, y, 1, 1});
  for (uint32_t seed = 0; seed < 20; seed++) expectTripsAreShortest(snake, seed);
}

TEST(Regions, TheMainOneIsWhatAFloodFromItReaches) {
  Random random(2);
  for (int i = 0; i < 150; i++) {
    const Size size = anySize(random, 2, 140);
    const Grid grid = noise(size, i % 2 == 0 ? 60 : 42, random);
    const Layout layout = layoutOf(grid, static_cast<Movement>(i % 2));
    MapAnalysis analysis(layout, 0);
    const std::vector<int> regions = fieldNamed("regions", analysis);
    const int first = std::ranges::find(regions, 0) - regions.begin();
    if (first == size.area()) continue;
    const auto steps = fieldNamed("distance", analysis, size.cellAt(first));
    for (int cell = 0; cell < size.area(); cell++) {
      ASSERT_EQ(regions[cell] == 0, steps[cell] != unreached);
    }
  }
}

TEST(Metrics, AreZeroOrMissingOnASolidMap) {
  const Layout solid({9, 9});
  Subject analysis(solid, 0);
  for (const Metric& metric : metrics()) {
    EXPECT_EQ(metric.measure(analysis).value_or(0), 0) << metric.key;
  }
}

}  // namespace
}  // namespace dungeon_lab::core
