// Any recipe must be refused or give a sound map, and any cells must be repaired and furnished.
#include <fuzzer/FuzzedDataProvider.h>

#include <cstdlib>

#include "analysis/furnishing.hpp"
#include "analysis/metrics.hpp"
#include "pipeline.hpp"

using namespace dungeon;

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

// A little outside its range too. Long walks would only slow the search.
int valueFor(const Setting& setting, FuzzedDataProvider& input) {
  if (!input.ConsumeBool()) return setting.byDefault;
  return input.ConsumeIntegralInRange(setting.min - 1, std::min(setting.max + 1, 20'000));
}

Recipe recipeFrom(FuzzedDataProvider& input) {
  Recipe recipe{};
  recipe.algorithm =
      input.ConsumeIntegralInRange<int>(0, std::ssize(AllAlgorithms::descriptions) - 1);
  recipe.size.width = input.ConsumeIntegralInRange(7, 134);
  recipe.size.height = input.ConsumeIntegralInRange(7, 38);
  recipe.seed = input.ConsumeIntegral<uint32_t>();
  recipe.repair = static_cast<Repair>(input.ConsumeIntegralInRange(0, 3));
  for (const auto& [member, setting] : SharedSettings::settings()) {
    recipe.shared.*member = std::clamp(valueFor(setting, input), setting.min, setting.max);
  }
  for (const Setting& setting : AllAlgorithms::descriptions[recipe.algorithm].settings) {
    recipe.settings.push_back(valueFor(setting, input));
  }
  return recipe;
}

void inspect(const Dungeon& dungeon, const Recipe& recipe) {
  Survey survey = surveyOf(dungeon, recipe);
  for (const Metric& metric : metrics()) require(metric.measure(survey).value_or(0) >= 0);
  const bool isConnected = survey.regions().count() == 1;
  require(dungeon.report.connected.value_or(isConnected) == isConnected);
  for (const Point door : findDoors(survey.floor(), dungeon.layout.rooms)) {
    require(dungeon.layout.grid.isFloor(door));
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  FuzzedDataProvider input(data, size);
  Recipe recipe = recipeFrom(input);
  if (check(recipe)) return 0;
  Trace off;
  Trace trace(input.ConsumeIntegralInRange(0, 1 << 16));
  const Dungeon made = generate(recipe, off);
  require(
      std::ranges::equal(generate(recipe, trace).layout.grid.cells(), made.layout.grid.cells()));
  inspect(made, recipe);

  recipe.size = {recipe.size.width - 7, recipe.size.height - 7};
  recipe.repair = input.ConsumeBool() ? Repair::Tunnel : Repair::Cull;
  Dungeon brought{Layout(recipe.size), {}};
  brought.layout.rooms.push_back({0, 0, recipe.size.width, recipe.size.height});
  for (uint8_t& cell : brought.layout.grid.cells())
    cell = static_cast<uint8_t>(input.ConsumeBool());
  repair(brought, recipe, off);
  inspect(brought, recipe);
  return 0;
}
