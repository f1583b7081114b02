#include <gtest/gtest.h>

#include "analysis/metrics.hpp"
#include "support.hpp"

namespace dungeon {
namespace {

// Often at an end of its range, and often near the low one, where most recipes are valid.
int anyValue(const Setting& setting, Random& random) {
  // The longest walks would take minutes under the sanitizers.
  const int max = std::min(setting.max, 100'000);
  const int kind = random.below(8);
  if (kind < 3) return setting.byDefault;
  if (kind < 5) return kind == 3 ? setting.min : max;
  return random.between(setting.min, kind == 5 ? max : std::min(max, 24));
}

Recipe anyRecipe(const Description& generator, Random& random) {
  const Size size = anySize(random, 8, 135);
  const auto repair = static_cast<Repair>(random.below(4));
  Recipe recipe = recipeFor(generator.about.id, size, random.draw(), repair);
  for (const Setting& setting : generator.settings) {
    set(recipe, setting.key, anyValue(setting, random));
  }
  for (const Setting& setting : settingsOf<SharedSettings>) {
    set(recipe, setting.key, anyValue(setting, random));
  }
  return recipe;
}

bool hasSolidRing(const Grid& grid) {
  const auto [width, height] = grid.size();
  Grid ring = grid;
  ring.makeWall({1, 1, width - 2, height - 2});
  return ring.floorCount() == 0;
}

void expectSound(const Recipe& recipe) {
  const Dungeon dungeon = generate(recipe);
  const Grid& grid = dungeon.layout.grid;
  ASSERT_TRUE(hasSolidRing(grid));

  Survey survey = surveyOf(dungeon, recipe);
  for (const Metric& metric : metrics()) ASSERT_GE(metric.measure(survey).value_or(0), 0);
  const bool isConnected = survey.regions().count() == 1;
  ASSERT_EQ(dungeon.report.connected.value_or(isConnected), isConnected);
  if (recipe.repair <= Repair::Cull) ASSERT_LE(survey.regions().count(), 1);

  Trace trace(Trace::usualBudget);
  ASSERT_TRUE(std::ranges::equal(generate(recipe, trace).layout.grid.cells(), grid.cells()));
}

TEST(Pipeline, AnyRecipeGivesASoundMapOrNamesItsFault) {
  Random random(1);
  for (const Description& generator : AllAlgorithms::descriptions) {
    int maps = 0;
    for (int i = 0; i < 120; i++) {
      SCOPED_TRACE(std::string(generator.about.id) + " recipe " + std::to_string(i));
      const Recipe recipe = anyRecipe(generator, random);
      if (const MaybeError error = check(recipe)) {
        EXPECT_TRUE(error->message.starts_with(error->field));
      } else {
        expectSound(recipe);
        maps++;
      }
    }
    EXPECT_GT(maps, 30) << generator.about.id;
  }
}

TEST(Pipeline, TheThinnestMapsAreSound) {
  for (const Description& generator : AllAlgorithms::descriptions) {
    expectSound(recipeFor(generator.about.id, {maxSide, 8}, 1));
    expectSound(recipeFor(generator.about.id, {8, maxSide}, 1));
  }
}

TEST(Repair, ConnectsNoiseThatTouchesTheEdges) {
  Random random(3);
  Trace off;
  for (int i = 0; i < 240; i++) {
    Recipe recipe =
        recipeFor("cave", anySize(random, 1, 135), 0, i % 3 == 0 ? Repair::Cull : Repair::Tunnel);
    recipe.shared.movement = i % 2;
    Dungeon dungeon{Layout(recipe.size), {}};
    Grid& grid = dungeon.layout.grid;
    const int floorPercent = random.between(1, 70);
    grid = noise(recipe.size, floorPercent, random);
    const int before = grid.floorCount();

    repair(dungeon, recipe, off);
    ASSERT_EQ(surveyOf(dungeon, recipe).regions().count(), std::min(before, 1));
    ASSERT_EQ(grid.floorCount(), before + dungeon.report.carved - dungeon.report.filled);
  }
}

TEST(Trace, PastItsBudgetKeepsThePhasesAndTheFinishedMap) {
  Trace trace(1000);
  const Dungeon dungeon = generate(recipeFor("walk", {80, 50}, 1), trace);
  EXPECT_TRUE(trace.truncated());
  EXPECT_LT(trace.events().size(), 60U);
  EXPECT_FALSE(trace.phases().empty());
  EXPECT_TRUE(std::ranges::equal(trace.keyframes().back().cells(), dungeon.layout.grid.cells()));
}

}  // namespace
}  // namespace dungeon
