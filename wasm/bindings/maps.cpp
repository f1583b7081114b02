// Making and changing one map.
#include "bindings/input.hpp"
#include "recipe/pipeline.hpp"

namespace dungeon_lab::core {
namespace {

Checked checkRecipe(const Numbers& numbers) {
  return withRecipe<Checked>(numbers, [](const Recipe& /*recipe*/) { return true; });
}

DungeonResult generateMap(const Numbers& numbers) {
  return withRecipe<DungeonResult>(numbers,
                                   [](const Recipe& recipe) { return toJs(generate(recipe)); });
}

TraceResult traceMap(const Numbers& numbers) {
  return withRecipe<TraceResult>(numbers, [](const Recipe& recipe) {
    Trace trace(Trace::usualBudget);
    Account account;
    return toJs(generate(recipe, trace, &account), account, trace);
  });
}

AccountResult generateWithAccount(const Numbers& numbers) {
  return withRecipe<AccountResult>(numbers, [](const Recipe& recipe) {
    Trace off;
    Account account;
    return toJs(generate(recipe, off, &account), account);
  });
}

// Whether the recipe gives exactly these cells, which are as many as its size says.
Checked reproduces(const Numbers& numbers, const Cells& cells) {
  return withRecipe<Checked>(numbers, [&](const Recipe& recipe) {
    Grid given(recipe.size);
    viewOf(given.cells()).call<void>("set", cells);
    const Layout made = generate(recipe);
    return !made.failure && made.grid == given;
  });
}

// `changes` is a chain, and then a repair.
template <class Result>
Result applyChanges(const Numbers& numbers, const Cells& cells, const Numbers& changes,
                    Account* account) {
  return withMap<Result>(numbers, cells, [&](SuppliedMap& map) {
    NumberReader reader(changes);
    const Chain chain = reader.chain();
    const auto repair = static_cast<Repair>(reader.below(std::ssize(repairs)));
    MaybeError error = reader.fault();
    if (!error) error = check(chain, map.layout.grid.size(), repair);
    if (error) return toJs(*error);
    apply(map.layout, map.seed, chain, repair, account);
    return account ? toJs(map.layout, *account) : toJs(map.layout);
  });
}

DungeonResult applyToMap(const Numbers& numbers, const Cells& cells, const Numbers& changes) {
  return applyChanges<DungeonResult>(numbers, cells, changes, nullptr);
}

AccountResult applyWithAccount(const Numbers& numbers, const Cells& cells, const Numbers& changes) {
  Account account;
  return applyChanges<AccountResult>(numbers, cells, changes, &account);
}

// The last stage alone, so that a stroke need not make the map under it again.
AccountResult editMap(const Numbers& numbers, const Cells& cells, const Numbers& changes,
                      const std::string& notice) {
  return withMap<AccountResult>(numbers, cells, [&](SuppliedMap& map) {
    NumberReader reader(changes);
    const Edits edits = reader.edits();
    MaybeError error = reader.fault();
    if (!error) error = check(edits, map.layout.grid.size());
    if (error) return toJs(*error);
    Trace off;
    Account account;
    map.layout.notice = notice;
    account.addStage({"supplied", ""}, map.layout);
    applyEdits(map.layout, edits, off, &account);
    return toJs(map.layout, account);
  });
}

DungeonResult retryMap(const Numbers& numbers, const Cells& cells, const Numbers& origin) {
  return withMap<DungeonResult>(numbers, cells, [&](SuppliedMap& map) {
    return withRecipe<DungeonResult>(origin, [&](const Recipe& recipe) {
      retry(map.layout, recipe);
      return toJs(map.layout);
    });
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(maps) {
  emscripten::function("check", checkRecipe);
  emscripten::function("generate", generateMap);
  emscripten::function("trace", traceMap);
  emscripten::function("generateWithAccount", generateWithAccount);
  emscripten::function("reproduces", reproduces);
  emscripten::function("apply", applyToMap);
  emscripten::function("applyWithAccount", applyWithAccount);
  emscripten::function("edit", editMap);
  emscripten::function("retry", retryMap);
}

}  // namespace dungeon_lab::core
