// Any recipe must be refused or give a sound map, and any cells must take any chain and repair.
// Either map must take any plan, and any expedition through that.
#include <fuzzer/FuzzedDataProvider.h>

#include <cstdlib>
#include <iostream>

#include "../core/any_level.hpp"
#include "base/random.hpp"

using namespace dungeon_lab::core;

namespace {

void requireNo(std::string_view fault) {
  if (fault.empty()) return;
  std::cerr << fault << "\n";
  std::abort();
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  FuzzedDataProvider input(data, size);
  // Past the end of the input every choice would be the lowest, and so have no steps or edits.
  Random random(input.ConsumeIntegral<uint32_t>());
  AnyRecipe any([&](int low, int high) {
    return input.remaining_bytes() > 0 ? input.ConsumeIntegralInRange(low, high)
                                       : random.between(low, high);
  });
  const Recipe recipe = any.recipe(any.among(generators()));
  if (check(recipe)) return 0;
  requireNo(faultOf(recipe, any.between(0, 1 << 16)));
  requireNo(any.between(0, 1) == 1 ? faultOfFloors(recipe, any)
                                   : faultOfPlan(generate(recipe), any));

  const Size smaller{recipe.size.width - 7, recipe.size.height - 7};
  if (check(recipe.chain, smaller)) return 0;
  const Repair repair = any.between(0, 1) == 1 ? Repair::Tunnel : Repair::Cull;
  Layout supplied(smaller, recipe.shared.moves());
  supplied.rooms.push_back({0, 0, smaller.width, smaller.height});
  const int floorPercent = any.between(0, 100);
  for (uint8_t& cell : supplied.grid.cells()) cell = any.between(0, 99) < floorPercent ? 1 : 0;
  apply(supplied, recipe.seed, recipe.chain, repair);
  requireNo(faultOf(supplied));
  requireNo(faultOfPlan(supplied, any));
  return 0;
}
