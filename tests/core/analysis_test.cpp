#include <gtest/gtest.h>

#include "analysis/distances.hpp"
#include "analysis/fields.hpp"
#include "analysis/metrics.hpp"
#include "analysis/path_finder.hpp"
#include "support.hpp"

namespace dungeon {
namespace {

void expectJourneysAreShortest(const Grid& grid, uint32_t seed) {
  Survey survey(grid, seed);
  Flood flood(survey.floor(), Movement::FourWay);
  for (size_t i = 0; i < survey.journeys().size(); i++) {
    const auto [start, end] = survey.journeys()[i];
    const int steps = flood.stepsFrom(start)[grid.size().indexOf(end)];
    ASSERT_EQ(survey.journeyLengths()[i], steps) << "seed " << seed;
    ASSERT_EQ(std::ssize(flood.route(start, end)), steps + 1);
  }
}

TEST(Paths, MatchAFloodFillOnNoise) {
  Random random(1);
  for (uint32_t seed = 0; seed < 150; seed++) {
    const Size size = anySize(random, 1, 140);
    const int floorPercent = random.between(50, 100);
    expectJourneysAreShortest(noise(size, floorPercent, random), seed);
  }
}

TEST(Paths, MatchAFloodFillOnAComb) {
  Grid comb({201, 61});
  for (int y = 0; y < 61; y += 2) comb.makeRowFloor(y, 0, 200);
  for (int y = 1; y < 61; y += 2) {
    for (int x = y % 4; x < 201; x += 4) comb.makeFloor({x, y, 1, 1});
  }
  for (uint32_t seed = 0; seed < 5; seed++) expectJourneysAreShortest(comb, seed);
}

TEST(Regions, TheMainOneIsWhatAFloodFromItReaches) {
  Random random(2);
  for (int i = 0; i < 150; i++) {
    const Size size = anySize(random, 2, 140);
    const Grid grid = noise(size, i % 2 == 0 ? 60 : 42, random);
    Survey survey(grid, 0, static_cast<Movement>(i % 2));
    const std::vector<int> regions = fieldNamed("regions", survey);
    const int first = std::ranges::find(regions, 0) - regions.begin();
    if (first == size.area()) continue;
    const auto steps = fieldNamed("distance", survey, size.cellAt(first));
    for (int cell = 0; cell < size.area(); cell++) {
      ASSERT_EQ(regions[cell] == 0, steps[cell] != unreached);
    }
  }
}

TEST(Metrics, AreZeroOrMissingOnASolidMap) {
  Survey survey(Grid({9, 9}), 0);
  for (const Metric& metric : metrics()) {
    EXPECT_EQ(metric.measure(survey).value_or(0), 0) << metric.key;
  }
}

}  // namespace
}  // namespace dungeon
