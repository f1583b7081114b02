// The boundary with JavaScript: stateless functions that copy their input in and their result out.
// Bad input comes back as { field, message }.
#include <emscripten/bind.h>

#include "analysis/distances.hpp"
#include "analysis/fields.hpp"
#include "analysis/metrics.hpp"
#include "pipeline.hpp"

using emscripten::val;
using namespace dungeon;

// Names for JavaScript values, so that the emitted TypeScript declarations can give their types.
EMSCRIPTEN_DECLARE_VAL_TYPE(Numbers)
EMSCRIPTEN_DECLARE_VAL_TYPE(Cells)
EMSCRIPTEN_DECLARE_VAL_TYPE(Reader)
EMSCRIPTEN_DECLARE_VAL_TYPE(DungeonResult)
EMSCRIPTEN_DECLARE_VAL_TYPE(TraceResult)
EMSCRIPTEN_DECLARE_VAL_TYPE(FiguresResult)
EMSCRIPTEN_DECLARE_VAL_TYPE(FieldResult)
EMSCRIPTEN_DECLARE_VAL_TYPE(RoutesResult)

namespace {

template <class Element>
val viewOf(std::span<Element> elements) {
  return val(emscripten::typed_memory_view(elements.size(), elements.data()));
}

// A view dies when the heap grows, so none may outlive the call.
template <class Element>
val copyOf(std::span<Element> elements) {
  return viewOf(elements).template call<val>("slice");
}

// For structs made of ints.
template <class Struct>
std::span<const int> asInts(const std::vector<Struct>& structs) {
  const size_t count = structs.size() * sizeof(Struct) / sizeof(int);
  return {reinterpret_cast<const int*>(structs.data()), count};
}

val toJs(const Error& error) {
  val result = val::object();
  result.set("field", error.field);
  result.set("message", error.message);
  return result;
}

// Lends the dungeon to `read`, which copies it. That saves making arrays only to take them apart,
// and each one made costs as much as a small map does.
val toJs(const Dungeon& dungeon, const val& read) {
  const auto& [connected, carved, filled, retries] = dungeon.report;
  return read(viewOf(dungeon.layout.grid.cells()), dungeon.layout.grid.size().width,
              viewOf(asInts(dungeon.layout.rooms)), connected ? static_cast<int>(*connected) : -1,
              carved, filled, retries);
}

// `numbers` is [algorithm, width, height, seed, repair, ...settings].
template <class Result, class Use>
Result withRecipe(const val& numbers, Use use) {
  constexpr int fixedCount = 5;
  const auto values = emscripten::convertJSArrayToNumberVector<int>(numbers);
  if (values.size() < fixedCount) return Result(toJs(Error{"recipe", "recipe is incomplete."}));
  const Recipe recipe{.algorithm = values[0],
                      .size = {values[1], values[2]},
                      .seed = static_cast<uint32_t>(values[3]),
                      .repair = static_cast<Repair>(values[4]),
                      .settings = {values.begin() + fixedCount, values.end()}};
  if (const MaybeError error = check(recipe)) return Result(toJs(*error));
  return Result(use(recipe));
}

template <class Result, class Use>
Result withMap(int width, int height, const val& cells, Use use) {
  if (const MaybeError error = check(Size{width, height})) return Result(toJs(*error));
  Layout layout({width, height});
  viewOf(layout.grid.cells()).call<void>("set", cells);
  if (const MaybeError error = check(layout.grid)) return Result(toJs(*error));
  return Result(use(layout));
}

DungeonResult generateMap(const Numbers& numbers, const Reader& read) {
  return withRecipe<DungeonResult>(numbers, [&](const Recipe& recipe) {
    NoTrace quiet;
    return toJs(generate(recipe, quiet), read);
  });
}

TraceResult traceMap(const Numbers& numbers, const Reader& read) {
  return withRecipe<TraceResult>(numbers, [&](const Recipe& recipe) {
    Trace trace;
    val result = val::object();
    result.set("dungeon", toJs(generate(recipe, trace), read));
    val phases = val::array();
    for (const char* name : trace.phases()) phases.call<void>("push", val(name));
    val keyframes = val::array();
    for (const Grid& frame : trace.keyframes()) keyframes.call<void>("push", copyOf(frame.cells()));
    result.set("events", copyOf(asInts(trace.events())));
    result.set("phases", phases);
    result.set("keyframes", keyframes);
    result.set("truncated", trace.truncated());
    return result;
  });
}

// `origin` is the map's recipe, which only Retry reads.
DungeonResult repairMap(int width, int height, const Cells& cells, int method,
                        const Numbers& origin, const Reader& read) {
  return withMap<DungeonResult>(width, height, cells, [&](Layout& layout) {
    const auto repairFrom = [&](const Recipe* recipe) {
      NoTrace quiet;
      Digger dig(layout, quiet);
      const RepairReport report = repair(dig, static_cast<Repair>(method), recipe);
      return toJs(Dungeon{std::move(layout), report}, read);
    };
    if (static_cast<Repair>(method) != Repair::Retry) return repairFrom(nullptr);
    return withRecipe<val>(origin, [&](const Recipe& recipe) { return repairFrom(&recipe); });
  });
}

FiguresResult measureMap(int width, int height, const Cells& cells, uint32_t seed,
                         uint32_t wanted) {
  return withMap<FiguresResult>(width, height, cells, [&](const Layout& layout) {
    Survey survey(layout.grid, seed);
    std::vector<double> figures;
    appendFigures(survey, wanted, figures);
    return copyOf(std::span(figures));
  });
}

// The figures of `count` seeds from the recipe's own onwards. Their maps never leave the core.
FiguresResult measureSeeds(const Numbers& numbers, int count, uint32_t wanted) {
  return withRecipe<FiguresResult>(numbers, [&](Recipe recipe) {
    NoTrace quiet;
    std::vector<double> figures;
    for (int i = 0; i < count; i++, recipe.seed++) {
      Survey survey(generate(recipe, quiet).layout.grid, recipe.seed);
      appendFigures(survey, wanted, figures);
    }
    return copyOf(std::span(figures));
  });
}

FieldResult cellField(int width, int height, const Cells& cells, const std::string& name) {
  return withMap<FieldResult>(width, height, cells, [&](const Layout& layout) {
    Survey survey(layout.grid, 0);
    return copyOf(asInts(fieldNamed(name, survey)));
  });
}

FieldResult distances(int width, int height, const Cells& cells, int x, int y) {
  return withMap<FieldResult>(width, height, cells, [&](const Layout& layout) {
    Survey survey(layout.grid, 0);
    return copyOf(
        asInts(distanceField(survey, {std::clamp(x, 0, width), std::clamp(y, 0, height)})));
  });
}

// One array of x, y pairs for each sampled journey.
RoutesResult sampledRoutes(int width, int height, const Cells& cells, uint32_t seed) {
  return withMap<RoutesResult>(width, height, cells, [&](const Layout& layout) {
    Survey survey(layout.grid, seed);
    val routes = val::array();
    for (const auto [start, end] : survey.journeys()) {
      routes.call<void>("push", copyOf(asInts(shortestRoute(survey.floor(), start, end))));
    }
    return routes;
  });
}

}  // namespace

#define OR_ERROR " | { field: string; message: string }"
#define READER "typeof import('../dungeon.js').readDungeon"
#define DUNGEON "ReturnType<" READER ">"

EMSCRIPTEN_BINDINGS(dungeon) {
  emscripten::register_type<Numbers>("readonly number[]");
  emscripten::register_type<Cells>("Uint8Array");
  emscripten::register_type<Reader>(READER);
  emscripten::register_type<DungeonResult>(DUNGEON OR_ERROR);
  emscripten::register_type<TraceResult>("{ dungeon: " DUNGEON
                                         "; events: Int32Array; phases: string[]; keyframes: "
                                         "Uint8Array[]; truncated: boolean }" OR_ERROR);
  emscripten::register_type<FiguresResult>("Float64Array" OR_ERROR);
  emscripten::register_type<FieldResult>("Int32Array" OR_ERROR);
  emscripten::register_type<RoutesResult>("Int32Array[]" OR_ERROR);

  emscripten::function("generate", generateMap);
  emscripten::function("trace", traceMap);
  emscripten::function("repair", repairMap);
  emscripten::function("measure", measureMap);
  emscripten::function("measureSeeds", measureSeeds);
  emscripten::function("field", cellField);
  emscripten::function("distances", distances);
  emscripten::function("routes", sampledRoutes);
}
