#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>

#include "pipeline.hpp"

namespace dungeon {

template <class List, class NameOf>
int positionNamed(const List& list, std::string_view name, NameOf nameOf) {
  const auto found = std::ranges::find(list, name, nameOf);
  if (found == std::end(list)) throw std::invalid_argument("unknown: " + std::string(name));
  return static_cast<int>(found - std::begin(list));
}

// With every setting at its default.
inline Recipe recipeFor(std::string_view algorithm, Size size, uint32_t seed,
                        Repair repair = Repair::Tunnel) {
  const int position =
      positionNamed(generators(), algorithm, [](const Generator& each) { return each.about.id; });
  Recipe recipe{position, size, seed, repair, {}};
  for (const Setting& setting : generators()[position].settings) {
    recipe.settings.push_back(setting.byDefault);
  }
  return recipe;
}

inline void set(Recipe& recipe, std::string_view key, int value) {
  const auto& settings = generators()[recipe.algorithm].settings;
  recipe.settings[positionNamed(settings, key, &Setting::key)] = value;
}

inline Dungeon generate(const Recipe& recipe) {
  NoTrace quiet;
  return generate(recipe, quiet);
}

// Floor at random, with no outer ring.
inline Grid noise(Size size, int floorPercent, Random& random) {
  Grid grid(size);
  for (uint8_t& cell : grid.cells()) cell = static_cast<uint8_t>(random.below(100) < floorPercent);
  return grid;
}

inline Size anySize(Random& random, int least, int most) {
  const int width = random.between(least, most);
  return {width, random.between(least, most / 3)};
}

}  // namespace dungeon
