#include "pipeline.hpp"

#include <climits>

#include "analysis/trace_regions.hpp"
#include "base/prune.hpp"
#include "passes/connect.hpp"
#include "passes/shortcuts.hpp"

namespace dungeon {
namespace {

constexpr int maxRetries = 50;

int fillSmallRegions(Digger& dig, const SharedSettings& shared) {
  if (shared.minRegion == 0 || dig.layout.knownConnected) return 0;
  dig.trace.phase("Fill the small pockets");
  const BitGrid floor(dig.layout.grid);
  return fillPockets(dig, floor, Regions(floor, shared.moves()), shared.minRegion);
}

// Everything that comes before repair.
Dungeon layOut(const Recipe& recipe, uint32_t seed, Trace& trace) {
  Dungeon dungeon{Layout(recipe.size), {}};
  Digger dig(dungeon.layout, trace);
  AllAlgorithms::generators[recipe.algorithm].build(recipe.settings, dig, Random(seed));
  dungeon.report.filled = fillSmallRegions(dig, recipe.shared);
  return dungeon;
}

// Its time is spent in what it calls, so it is kept small for the download.
[[gnu::noinline, clang::minsize]] void retry(Dungeon& dungeon, const Recipe& recipe, Trace& trace) {
  Trace off;
  for (int attempt = 0; attempt < maxRetries; attempt++) {
    Dungeon other = layOut(recipe, recipe.seed * 1000 + attempt, off);
    trace.keyframe(other.layout.grid);
    if (Regions(BitGrid(other.layout.grid), recipe.shared.moves()).count() == 1) {
      dungeon = std::move(other);
      dungeon.report.connected = true;
      dungeon.report.retries = attempt + 1;
      return;
    }
  }
  trace.keyframe(dungeon.layout.grid);
  dungeon.report.retries = maxRetries;
}

MaybeError checkSides(Size map, int least) {
  const Limits limits[] = {{"width", least, maxSide}, {"height", least, maxSide}};
  return check(limits, std::array{map.width, map.height});
}

}  // namespace

MaybeError check(const Recipe& recipe) {
  if (recipe.algorithm < 0 || recipe.algorithm >= std::ssize(AllAlgorithms::generators) ||
      recipe.repair > Repair::None) {
    return Error{"recipe", "recipe must name a listed algorithm and repair."};
  }
  if (MaybeError error = checkSides(recipe.size, sides[0].min)) return error;
  const Generator& generator = AllAlgorithms::generators[recipe.algorithm];
  if (MaybeError error = check(generator.limits, recipe.settings)) return error;
  return generator.check(recipe.settings, recipe.size);
}

MaybeError check(Size map) { return checkSides(map, 1); }

MaybeError check(const Grid& map) {
  uint8_t bitsUsed = 0;
  for (const uint8_t cell : map.cells()) bitsUsed |= cell;
  if (bitsUsed <= 1) return {};

  int index = 0;
  while (map.cells()[index] <= 1) index++;
  return Error{"cells", phrase("cells must be 0 (wall) or 1 (floor), but cells[%] is %.",
                               {index, map.cells()[index]})};
}

void repair(Dungeon& dungeon, const Recipe& recipe, Trace& trace) {
  Report& report = dungeon.report;
  if (recipe.repair == Repair::None) return;
  report.connected = true;
  if (dungeon.layout.knownConnected) return;

  const BitGrid floor(dungeon.layout.grid);
  const Regions regions(floor, recipe.shared.moves());
  traceRegions(trace, floor, regions);
  if (regions.count() == 1) return;

  Digger dig(dungeon.layout, trace);
  report.connected = regions.count() > 0 && recipe.repair != Repair::Retry;
  if (recipe.repair == Repair::Retry) {
    trace.phase("Try other seeds");
    retry(dungeon, recipe, trace);
  } else if (recipe.repair == Repair::Cull) {
    trace.phase("Fill the pockets");
    report.filled += fillPockets(dig, floor, regions, INT_MAX);
  } else {
    trace.phase("Tunnel to the pockets");
    report.carved = tunnelToPockets(dig, floor, regions);
  }
}

Dungeon generate(const Recipe& recipe, Trace& trace) {
  Dungeon dungeon = layOut(recipe, recipe.seed, trace);
  repair(dungeon, recipe, trace);

  // Neither of these changes the regions, so what repair reported stays true.
  Digger dig(dungeon.layout, trace);
  dungeon.report.pruned = pruneDeadEnds(dig, recipe.shared.prune, recipe.shared.moves());
  dungeon.report.opened = openShortcuts(dig, recipe.shared.shortcuts, recipe.shared.moves());
  trace.finish(dungeon.layout.grid);
  return dungeon;
}

Survey surveyOf(const Dungeon& dungeon, const Recipe& recipe) {
  Survey survey(dungeon.layout.grid, recipe.seed, recipe.shared.moves());
  survey.roomCount = static_cast<int>(dungeon.layout.rooms.size());
  return survey;
}

}  // namespace dungeon
