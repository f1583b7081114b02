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
  const int position = positionNamed(AllAlgorithms::descriptions, algorithm,
                                     [](const Description& each) { return each.about.id; });
  Recipe recipe{position, size, seed, repair, {}, {}};
  for (const Setting& setting : AllAlgorithms::descriptions[position].settings) {
    recipe.settings.push_back(setting.byDefault);
  }
  return recipe;
}

// Of the algorithm's own settings, or of the shared ones.
inline void set(Recipe& recipe, std::string_view key, int value) {
  for (const auto& [member, setting] : SharedSettings::settings()) {
    if (setting.key != key) continue;
    recipe.shared.*member = value;
    return;
  }
  const auto& settings = AllAlgorithms::descriptions[recipe.algorithm].settings;
  recipe.settings[positionNamed(settings, key, &Setting::key)] = value;
}

inline Dungeon generate(const Recipe& recipe) {
  Trace off;
  return generate(recipe, off);
}

// Distinct, and on a lattice so that ties are everywhere. In two far clusters if `gap` is large.
inline std::vector<Point> scattered(int count, int latticeSide, int gap, Random random) {
  std::vector<Point> points;
  while (std::ssize(points) < count) {
    const int offset = random.coin() ? gap : 0;
    const int x = offset + 3 * random.below(latticeSide);
    const Point point{x, 3 * random.below(latticeSide)};
    if (std::ranges::find(points, point) == points.end()) points.push_back(point);
  }
  return points;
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
