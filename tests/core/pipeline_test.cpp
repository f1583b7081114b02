#include <gtest/gtest.h>

#include "any_level.hpp"
#include "support.hpp"
#include "techniques/partition.hpp"

namespace dungeon_lab::core {
namespace {

TEST(Pipeline, AnyRecipeGivesASoundMapOrNamesItsFault) {
  Random random(1);
  AnyRecipe any([&](int low, int high) { return random.between(low, high); });
  for (const Generator& generator : generators()) {
    int maps = 0;
    for (int i = 0; i < 160; i++) {
      SCOPED_TRACE(std::string(generator.about.id) + " recipe " + std::to_string(i));
      const Recipe recipe = any.recipe(generator);
      if (const MaybeError error = check(recipe)) {
        EXPECT_TRUE(error->message.starts_with(error->field));
      } else {
        ASSERT_EQ(faultOf(recipe), "");
        if (maps++ % 8 != 0) continue;
        ASSERT_EQ(faultOfPlan(generate(recipe), any), "");
        ASSERT_EQ(faultOfFloors(recipe, any), "");
      }
    }
    EXPECT_GT(maps, 30) << generator.about.id;
  }
}

TEST(Pipeline, TheThinnestMapsAreSound) {
  for (const Generator& generator : generators()) {
    EXPECT_EQ(faultOf(recipeFor(generator.about.id, {maxSide, 8}, 1)), "");
    EXPECT_EQ(faultOf(recipeFor(generator.about.id, {8, maxSide}, 1)), "");
  }
}

TEST(Steps, RunOnNoiseThatTouchesTheEdges) {
  Random random(2);
  AnyRecipe any([&](int low, int high) { return random.between(low, high); });
  int maps = 0;
  for (int i = 0; i < 600; i++) {
    const Size size = anySize(random, 1, i % 2 == 0 ? 12 : 70);
    Layout layout = layoutOf(noise(size, i % 100, random), static_cast<Movement>(i / 2 % 2));
    const Chain chain = any.chain();
    if (check(chain, size)) continue;
    apply(layout, i, chain, Repair::Tunnel);
    ASSERT_EQ(faultOf(layout), "") << i;
    if (layout.failure) continue;
    ASSERT_EQ(layout.report.connected, !layout.grid.isSolid()) << i;
    maps++;
  }
  EXPECT_GT(maps, 300);
}

TEST(Repair, ConnectsNoiseThatTouchesTheEdges) {
  Random random(3);
  for (int i = 0; i < 240; i++) {
    const Size size = anySize(random, 1, 135);
    const int floorPercent = random.between(1, 70);
    Layout layout = layoutOf(noise(size, floorPercent, random), static_cast<Movement>(i % 2));
    const int before = layout.grid.floorCount();

    apply(layout, 0, {}, i % 3 == 0 ? Repair::Cull : Repair::Tunnel);
    ASSERT_EQ(Regions(BitGrid(layout.grid), layout.movement).count(), std::min(before, 1));
    ASSERT_EQ(layout.grid.floorCount(), before + layout.report.carved - layout.report.filled);
  }
}

TEST(Partition, AdvancesTheStreamThatItDrawsFrom) {
  Random random(4);
  Trace off;
  // Too small to cut, and square: a coin, and then four draws for its room.
  const Partition partition({0, 0, 9, 9}, {.minLeaf = 5, .minRoom = 2}, random, off);
  Random wanted(4);
  wanted.skip(5);
  EXPECT_EQ(random.draw(), wanted.draw());
}

TEST(Trace, PastItsBudgetKeepsThePhasesAndTheFinishedMap) {
  Trace trace(1000);
  const Layout layout = generate(recipeFor("walk", {80, 50}, 1), trace);
  EXPECT_TRUE(trace.truncated());
  EXPECT_LT(trace.events().size(), 60U);
  EXPECT_FALSE(trace.phases().empty());
  EXPECT_TRUE(std::ranges::equal(trace.keyframes().back().cells(), layout.grid.cells()));
}

}  // namespace
}  // namespace dungeon_lab::core
