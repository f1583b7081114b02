#include "pipeline.hpp"

#include "passes/cull.hpp"
#include "passes/tunnel.hpp"

namespace dungeon {
namespace {

constexpr int maxRetries = 50;

template <class Sink>
Layout layOut(const Recipe& recipe, uint32_t seed, Sink& trace) {
  Layout layout(recipe.size);
  Digger dig(layout, trace);
  generators()[recipe.algorithm].build(recipe.settings, dig, Random(seed));
  return layout;
}

template <class Sink>
RepairReport retry(Digger<Sink>& dig, const Recipe& recipe) {
  dig.trace.phase("Try other seeds");
  NoTrace quiet;
  for (int attempt = 0; attempt < maxRetries; attempt++) {
    Layout other = layOut(recipe, recipe.seed * 1000 + attempt, quiet);
    dig.trace.keyframe(other.grid);
    if (Regions(BitGrid(other.grid)).count() == 1) {
      dig.layout = std::move(other);
      return {.connected = true, .retries = attempt + 1};
    }
  }
  dig.trace.keyframe(dig.layout.grid);
  return {.connected = false, .retries = maxRetries};
}

MaybeError checkSides(Size map, int least) {
  const int values[] = {map.width, map.height};
  for (int i = 0; i < 2; i++) {
    Setting side = sides[i];
    side.min = least;
    if (MaybeError error = side.check(values[i])) return error;
  }
  return {};
}

}  // namespace

MaybeError check(const Recipe& recipe) {
  if (recipe.algorithm < 0 || recipe.algorithm >= std::ssize(generators())) {
    return Error{"algorithm", "algorithm must be one of the listed generators."};
  }
  if (recipe.repair > Repair::None)
    return Error{"repair", "repair must be one of the listed methods."};
  if (MaybeError error = checkSides(recipe.size, sides[0].min)) return error;

  const Generator& generator = generators()[recipe.algorithm];
  if (recipe.settings.size() != generator.settings.size()) {
    return Error{"settings", "settings must hold one value for each of the algorithm's settings."};
  }
  for (size_t i = 0; i < recipe.settings.size(); i++) {
    if (MaybeError error = generator.settings[i].check(recipe.settings[i])) return error;
  }
  return generator.check(recipe.settings, recipe.size);
}

MaybeError check(Size map) { return checkSides(map, 1); }

MaybeError check(const Grid& map) {
  uint8_t bitsUsed = 0;
  for (const uint8_t cell : map.cells()) bitsUsed |= cell;
  if (bitsUsed <= 1) return {};

  int index = 0;
  while (map.cells()[index] <= 1) index++;
  return Error{"cells", "cells must be 0 (wall) or 1 (floor), but cells[" + std::to_string(index) +
                            "] is " + std::to_string(map.cells()[index]) + "."};
}

template <class Sink>
RepairReport repair(Digger<Sink>& dig, Repair method, const Recipe* origin) {
  if (method == Repair::None) return {};
  if (dig.layout.knownConnected) return {.connected = true};

  const BitGrid floor(dig.layout.grid);
  const Regions regions(floor);
  if (regions.count() == 1) return {.connected = true};
  if (method == Repair::Retry) return retry(dig, *origin);
  if (regions.count() == 0) return {.connected = false};
  if (method == Repair::Cull) return {.connected = true, .filled = cull(dig, floor, regions)};
  return {.connected = true, .carved = tunnel(dig, floor, regions)};
}

template <class Sink>
Dungeon generate(const Recipe& recipe, Sink& trace) {
  Dungeon dungeon{layOut(recipe, recipe.seed, trace), {}};
  Digger dig(dungeon.layout, trace);
  dungeon.report = repair(dig, recipe.repair, &recipe);
  trace.finish(dungeon.layout.grid);
  return dungeon;
}

template Dungeon generate(const Recipe&, NoTrace&);
template Dungeon generate(const Recipe&, Trace&);
template RepairReport repair(Digger<NoTrace>&, Repair, const Recipe*);

}  // namespace dungeon
