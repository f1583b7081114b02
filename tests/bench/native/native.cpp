// The native half of native.js. It times one batch of one job through the public header, and prints
// the microseconds for one map and a checksum of the results.
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <dungeon_lab/dungeon_lab.hpp>
#include <iostream>

namespace {

using dungeon_lab::Level;
using dungeon_lab::Map;
using dungeon_lab::Metrics;
using dungeon_lab::Point;

// FNV-1a, taking a whole number at a time. native.js lists the same numbers in the same order.
class Checksum {
 public:
  std::uint32_t value() const { return hash_; }

  void add(const Map& map) { addAll(map.cells); }

  void add(const Metrics& metrics) {
    for (const auto& [key, metric] : metrics)
      add(static_cast<int>(std::lround(1000 * metric.value_or(-1))));
  }

  void add(const Level& level) {
    addAll(level.terrain);
    addAll(level.areaOf);
    for (const auto& area : level.areas) add(area.centre);
    for (const auto& gate : level.gates) {
      addAll(gate.cells);
      add(gate.key.value_or(-1));
    }
    addAll(level.keys);
    addAll(level.treasures);
    addAll(level.solution);
  }

 private:
  void add(int number) { hash_ = (hash_ ^ static_cast<std::uint32_t>(number)) * 16777619U; }
  void add(dungeon_lab::Terrain terrain) { add(static_cast<int>(terrain)); }

  void add(Point cell) {
    add(cell.x);
    add(cell.y);
  }

  void addAll(const auto& items) {
    for (const auto& item : items) add(item);
  }

  std::uint32_t hash_ = 2166136261U;
};

template <class Value>
Value orExit(dungeon_lab::Result<Value> result) {
  if (result) return std::move(*result);
  std::cerr << result.error().message << '\n';
  std::exit(EXIT_FAILURE);
}

// The pass that makes the checksum is not timed, and warms the caches.
void timeBatch(const auto& inputs, const auto& work, std::chrono::milliseconds least) {
  Checksum checksum;
  for (const auto& input : inputs) checksum.add(orExit(work(input)));

  const auto start = std::chrono::steady_clock::now();
  std::chrono::duration<double, std::micro> elapsed{};
  double maps = 0;
  while (elapsed < least) {
    for (const auto& input : inputs) orExit(work(input));
    maps += static_cast<double>(inputs.size());
    elapsed = std::chrono::steady_clock::now() - start;
  }
  std::cout << elapsed.count() / maps << ' ' << checksum.value() << '\n';
}

}  // namespace

int main() {
  std::string job;
  dungeon_lab::Recipe recipe;
  dungeon_lab::PlanOptions options;
  int seeds = 0;
  int milliseconds = 0;
  std::cin >> job >> recipe.algorithm >> recipe.width >> recipe.height >> seeds >> options.locks >>
      options.waterPercent >> milliseconds;
  const std::chrono::milliseconds least(milliseconds);

  std::vector<dungeon_lab::Recipe> recipes;
  std::vector<Map> maps;
  for (int seed = 1; seed <= seeds; seed++) {
    recipe.seed = seed;
    recipes.push_back(recipe);
    maps.push_back(orExit(dungeon_lab::generate(recipe)));
  }

  if (job == "generate") {
    timeBatch(recipes, dungeon_lab::generate, least);
  } else if (job == "measure") {
    timeBatch(maps, [](const Map& map) { return dungeon_lab::measure(map); }, least);
  } else if (job == "plan") {
    timeBatch(maps, [&](const Map& map) { return dungeon_lab::plan(map, options); }, least);
  } else {
    std::cerr << "Expected: JOB ALGORITHM WIDTH HEIGHT SEEDS LOCKS WATER_PERCENT MILLISECONDS\n";
    return EXIT_FAILURE;
  }
}
