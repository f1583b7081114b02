// Arbitrary recipes, and what must hold of their maps. The tests draw them from a seeded stream,
// and the fuzzer from its input.
#pragma once

#include <functional>

#include "analysis/furnishing.hpp"
#include "metrics/metrics.hpp"
#include "recipe/pipeline.hpp"

namespace dungeon_lab::core {

class AnyRecipe {
 public:
  explicit AnyRecipe(std::function<int(int low, int high)> source) : between(std::move(source)) {}

  // It gives a number from `low` to `high`.
  const std::function<int(int low, int high)> between;

  Recipe recipe(const Generator& generator) {
    Recipe made{&generator, values(generator.settings), {}, 0, {}};
    // Wave function collapse takes many times as long for each cell as the rest.
    const bool isSlow = std::string_view(generator.about.id) == "wfc";
    made.size.width = between(8, isSlow ? 24 : 135);
    made.size.height = between(8, isSlow ? 14 : 45);
    made.seed = between(0, 1 << 30);
    made.repair = static_cast<Repair>(between(0, 3));
    made.shared = withValues<SharedSettings>(values(settingsOf<SharedSettings>));
    made.chain = chain();
    made.edits.resize(std::max(0, between(-8, 4)));
    for (auto& [action, area] : made.edits) {
      action = static_cast<Edit::Action>(between(0, 1));
      const Point corner = cell(made.size);
      area = spanning(corner, cell(made.size));
    }
    return made;
  }

  PlanOptions planOptions(Size map) {
    PlanOptions made{withValues<LevelSettings>(values(settingsOf<LevelSettings>))};
    if (between(0, 3) == 3) made.entrance = cell(map);
    if (between(0, 3) == 3) made.exit = cell(map);
    return made;
  }

  Chain chain() {
    Chain made(std::max(0, between(-2, 5)));
    for (auto& [step, settings, enabled] : made) {
      step = &among(steps());
      settings = values(step->settings);
      enabled = between(0, 7) > 0;
    }
    return made;
  }

  template <class Item>
  const Item& among(std::span<const Item> items) {
    return items[between(0, std::ssize(items) - 1)];
  }

 private:
  // Now and then it is just off the map.
  Point cell(Size map) {
    const int x = between(0, map.width);
    return {x, between(0, map.height)};
  }

  // Often at an end of its range, and often near the low one, where most recipes are valid.
  int number(const Setting& setting) {
    // The longest walks and the largest patterns would take minutes under the sanitizers.
    const int max =
        std::min(setting.max, std::string_view(setting.key) == "patternSize" ? 3 : 20'000);
    const int kind = between(0, 7);
    if (kind < 3) return setting.byDefault;
    if (kind < 5) return kind == 3 ? setting.min : max;
    return between(setting.min, kind == 5 ? max : std::min(max, 24));
  }

  // A vault has no floor on its edge, so that many are valid.
  Pattern grid(const Setting& setting) {
    if (between(0, 3) == 0) return among(setting.builtIns).pattern();
    const bool isVault = setting.symbols.data() == PlacedVault::symbols;
    const int width = between(1, 6);
    Pattern made{std::vector(between(1, 6), std::string(width, ' '))};
    forEachCell({0, 0, width, made.size().height}, [&](Point at) {
      const std::string_view symbols = insideOf(made.size()).contains(at) ? "....#+" : "#####++-";
      made.rows[at.y][at.x] = isVault ? among(std::span(symbols)) : among(setting.symbols).symbol;
    });
    return made;
  }

  std::vector<Value> values(std::span<const Setting> settings) {
    std::vector<Value> made(settings.size());
    for (size_t i = 0; i < made.size(); i++) {
      if (settings[i].kind == Setting::Kind::Grid) {
        made[i].grid = grid(settings[i]);
      } else if (settings[i].kind == Setting::Kind::Generator) {
        made[i].number = between(0, std::ssize(generators()) - 1);
        made[i].settings = values(generators()[made[i].number].settings);
      } else {
        made[i].number = number(settings[i]);
      }
    }
    return made;
  }
};

// What is wrong with a finished map, or nothing. Edits spare no vault.
inline std::string_view faultOf(const Layout& layout, bool isUnedited = true) {
  if (layout.failure) return layout.failure->field.ends_with("sample") ? "" : "it gave up";
  Subject analysis(layout, 0, {{.locks = 8, .secrets = 8, .waterPercent = 30}});
  for (const Metric& metric : metrics()) {
    if (metric.measure(analysis).value_or(0) < 0) return metric.key;
  }
  const bool isConnected = analysis.regions().count() == 1;
  if (layout.report.connected.value_or(isConnected) != isConnected) return "connected is wrong";
  for (const Point door : findDoors(analysis, planQuest(analysis).value_or(Quest{}))) {
    if (!layout.grid.isFloor(door)) return "a door is in a wall";
  }
  bool isWhole = true;
  for (const PlacedVault& vault : layout.vaults()) {
    vault.forEachPart([&](Point cell, char symbol) {
      isWhole &= layout.grid.isFloor(cell) == (symbol != PlacedVault::wall);
    });
  }
  return isWhole || !isUnedited ? "" : "a vault was changed";
}

// The same for a checked recipe, of whose map more is promised.
inline std::string_view faultOf(const Recipe& recipe, int traceBudget = Trace::usualBudget) {
  const Layout layout = generate(recipe);
  if (layout.failure) return faultOf(layout);
  const BitGrid floor(layout.grid);
  const bool isUnedited = recipe.edits.empty();
  if (isUnedited && (floor - BitGrid(recipe.size, insideOf(recipe.size))).count() > 0)
    return "the outer wall is open";
  if (isUnedited && recipe.repair <= Repair::Cull && Regions(floor, layout.movement).count() > 1)
    return "repair left pockets";

  Trace trace(traceBudget);
  Account account;
  if (!std::ranges::equal(generate(recipe, trace, &account).grid.cells(), layout.grid.cells()))
    return "watching changed it";
  return faultOf(layout, isUnedited);
}

}  // namespace dungeon_lab::core
