#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "support.hpp"

namespace dungeon {
namespace {

uint32_t fingerprint(const Grid& grid) {
  uint32_t hash = 0x811c9dc5;
  for (const uint8_t cell : grid.cells()) hash = (hash ^ cell) * 0x01000193;
  return hash;
}

Recipe readRecipe(std::istream& row) {
  std::string algorithm;
  std::string repair;
  std::string settings;
  Size size{};
  uint32_t seed = 0;
  row >> algorithm >> size.width >> size.height >> seed >> repair >> settings;

  const auto method = static_cast<Repair>(positionNamed(repairs, repair, &About::id));
  Recipe recipe = recipeFor(algorithm, size, seed, method);
  std::istringstream pairs(settings == "-" ? "" : settings);
  for (std::string key, value; std::getline(pairs, key, '=') && std::getline(pairs, value, ',');) {
    set(recipe, key, std::stoi(value));
  }
  return recipe;
}

TEST(Golden, EveryRecipeGivesItsMap) {
  std::ifstream file(GOLDEN_FOLDER "/maps.tsv");
  std::string line;
  std::getline(file, line);
  int rows = 0;
  for (; std::getline(file, line); rows++) {
    std::istringstream row(line);
    std::string link;
    row >> link;
    const Recipe recipe = readRecipe(row);
    uint32_t wanted = 0;
    row >> std::hex >> wanted;
    ASSERT_FALSE(check(recipe)) << link;
    EXPECT_EQ(fingerprint(generate(recipe).layout.grid), wanted) << link;
  }
  EXPECT_GT(rows, 100);
}

}  // namespace
}  // namespace dungeon
