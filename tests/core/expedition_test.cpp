#include <gtest/gtest.h>

#include "expedition/descent.hpp"
#include "expedition/sentries.hpp"
#include "expedition/view.hpp"
#include "support.hpp"

namespace dungeon_lab::core::expedition {
namespace {

// From anywhere on the winning way, so that all three floors are wandered.
TEST(Expedition, NobodyIsCaughtOnACellThatWasNotMarked) {
  int catches = 0;
  for (uint32_t seed = 0; seed < 30; seed++) {
    Descent descent;
    descend(seed, -1, descent);
    Random random(seed);
    Game game(descent.stages);
    const int start = random.below(std::ssize(descent.solution));
    for (int i = 0; i < start; i++) game.play(descent.solution[i]);
    while (game.status == Status::Playing) {
      const int move = random.below(waitMove + 1);
      if (!game.allows(move)) continue;
      const View view = viewFrom(game);
      const int lives = game.lives;
      const int floor = game.floor;
      game.play(move);
      const bool wasMarked = floor == game.floor && std::ranges::any_of(view.marks, [&](Mark mark) {
                               return mark.turn == 0 && mark.at == game.hero;
                             });
      ASSERT_EQ(lives - game.lives, wasMarked ? 1 : 0) << seed;
      catches += lives - game.lives;
    }
  }
  EXPECT_GT(catches, 10);
}

Stage hall() {
  return {.size = {30, 9},
          .entrance = {},
          .exit = {},
          .oil = 0,
          .items = {},
          .sentries = {},
          .tiles = std::vector(270, Tile::Floor),
          .keyOf = {}};
}

Sentry posted(Breed breed) {
  Sentry sentry{};
  sentry.breed = breed;
  sentry.home = sentry.at = sentry.next = {4, 4};
  sentry.facing = sentry.along = {1, 0};
  return sentry;
}

TEST(Expedition, WaterHidesAndADoorBlocksSight) {
  Stage stage = hall();
  const Sentry watcher = posted(Breed::Watcher);
  const auto sees = [&](int x) { return looksAt(stage, watcher, {x, 4}); };
  EXPECT_TRUE(sees(6) && sees(8));
  EXPECT_FALSE(sees(3) || sees(9));
  stage.tiles[stage.size.indexOf({6, 4})] = Tile::Shallow;
  EXPECT_TRUE(!sees(6) && sees(8));
  stage.tiles[stage.size.indexOf({6, 4})] = Tile::Door;
  EXPECT_FALSE(sees(6) || sees(8));
}

TEST(Expedition, AHoundIsOutrunAndLosesTheScentInWater) {
  Stage stage = hall();
  stage.tiles[stage.size.indexOf({14, 4})] = Tile::Shallow;
  Sentry hound = posted(Breed::Hound);
  advance(stage, hound, {8, 4});
  EXPECT_EQ(hound.chase, 0);
  for (int x = 7; x < 14; x++) {
    EXPECT_FALSE(looksAt(stage, hound, {x, 4}));
    advance(stage, hound, {x, 4});
    EXPECT_GT(hound.chase, 0);
  }
  advance(stage, hound, {14, 4});
  EXPECT_EQ(hound.chase, 0);
  EXPECT_EQ(hound.at, (Point{8, 4}));
  for (int turn = 0; turn < 8; turn++) advance(stage, hound, {14, 4});
  EXPECT_EQ(hound.at, hound.home);
}

}  // namespace
}  // namespace dungeon_lab::core::expedition
