// What must hold of any level, and of any expedition through it.
#pragma once

#include "any_recipe.hpp"
#include "expedition/descent.hpp"
#include "expedition/view.hpp"
#include "planning/floors.hpp"
#include "planning/plan.hpp"

namespace dungeon_lab::core {

// Walks the solution, taking keys as they come.
inline std::string_view faultOf(const Level& level, const Layout& layout) {
  if (level.solution.front() != level.entrance || level.solution.back() != level.exit)
    return "the solution has the wrong ends";
  std::vector<Point> keysLeft = level.keys;
  Point last = level.entrance;
  for (const Point cell : level.solution) {
    if (squaredDistance(last, cell) > (layout.movement == Movement::FourWay ? 1 : 2))
      return "the solution jumps";
    if (!layout.grid.isFloor(cell) || level.terrainAt(cell) == Terrain::Deep)
      return "the solution cannot be walked";
    for (const Gate& gate : level.gates) {
      const bool isShut = gate.kind == GateKind::Secret ||
                          (gate.key >= 0 && std::ranges::count(keysLeft, level.keys[gate.key]) > 0);
      if (isShut && std::ranges::count(gate.cells, cell) > 0) return "the solution skips a gate";
    }
    std::erase(keysLeft, cell);
    last = cell;
  }
  return keysLeft.empty() ? "" : "a key is not needed";
}

// The map is every floor. Its solution must get out unhurt, and any other moves must end.
inline std::string_view faultOfExpedition(const Layout& layout, const PlanOptions& options,
                                          AnyRecipe& any) {
  using namespace expedition;
  Descent descent;
  if (beginWith(layout, 0, options, descent)) return "";
  descent.sites[1] = descent.sites[2] = descent.sites[0];
  descend(any.between(0, 1 << 16), 0, descent);

  Game solver(descent.stages);
  Game wanderer = solver;
  const int strayAt = any.between(0, std::ssize(descent.solution));
  for (const int move : descent.solution) {
    if (solver.turn == strayAt) wanderer = solver;
    if (!solver.allows(move)) return "the expedition's solution is blocked";
    solver.play(move);
  }
  if (solver.status != Status::Out || solver.lives < startingLives)
    return "the expedition's solution does not win";

  for (int i = 0; i < 200 && wanderer.status == Status::Playing; i++) {
    if (!wanderer.allows(waitMove)) return "the hero cannot even wait";
    if (const int move = any.between(-1, waitMove + 1); wanderer.allows(move)) wanderer.play(move);
    if (viewFrom(wanderer).visible[wanderer.stage().size.indexOf(wanderer.hero)] == 0)
      return "the hero is in the dark";
  }
  return "";
}

// Under any options. To refuse them is no fault.
inline std::string_view faultOfPlan(const Layout& layout, AnyRecipe& any) {
  if (layout.failure) return "";
  const PlanOptions options = any.planOptions(layout.grid.size());
  MapAnalysis map(layout, any.between(0, 1 << 16));
  Level level{};
  if (plan(map, options, level)) return "";
  if (options.entrance.value_or(level.entrance) != level.entrance ||
      options.exit.value_or(level.exit) != level.exit)
    return "a pin was moved";
  const std::string_view fault = faultOf(level, layout);
  return fault.empty() ? faultOfExpedition(layout, options, any) : fault;
}

inline std::string_view faultOfFloors(const Recipe& recipe, AnyRecipe& any) {
  std::vector<Floor> floors;
  if (planFloors(recipe, 2, any.planOptions(recipe.size), floors)) return "";
  if (floors[0].level.exit != floors[1].level.entrance) return "the stairs do not meet";
  const std::string_view fault = faultOf(floors[0].level, floors[0].layout);
  return fault.empty() ? faultOf(floors[1].level, floors[1].layout) : fault;
}

}  // namespace dungeon_lab::core
