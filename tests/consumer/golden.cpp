// Runs the golden rows, whose folder is its argument. With a second, it runs the whole study too.
#include <cmath>
#include <iostream>

#include "golden_core.hpp"

namespace {

bool isNear(double found, const std::string& wanted) {
  return std::abs(found - std::stod(wanted)) < 1e-12;
}

// Of those columns that the row has.
bool mapMatches(const Row& row) {
  const auto map = dungeon_lab::generate(recipeIn(row));
  if (!map) return false;
  Fingerprint fingerprint;
  fingerprint.addAll(map->cells);
  if (row.contains("fingerprint") && !fingerprint.is(row.at("fingerprint"))) return false;

  const auto metrics = row.contains("meanDetour") ? dungeon_lab::measure(*map, {"meanDetour"})
                                                  : dungeon_lab::measure(*map);
  bool isSame = !metrics->empty();
  for (const auto& [key, value] : *metrics) {
    if (row.contains(key)) isSame &= isNear(value.value_or(NAN), row.at(key));
  }
  return isSame && (!row.contains("lastStep") || playbackMatches(row));
}

Fingerprint fingerprintOf(const dungeon_lab::Level& level) {
  Fingerprint made;
  const auto addCells = [&](const std::vector<dungeon_lab::Point>& cells) {
    for (const auto [x, y] : cells) made.add(y * level.width + x);
  };
  made.addAll(level.terrain);
  made.addAll(level.areaOf);
  for (const dungeon_lab::Area& area : level.areas) {
    made.add(area.role, area.depth, area.zone);
    addCells({area.centre});
  }
  for (const dungeon_lab::Gate& gate : level.gates) {
    made.add(gate.kind, gate.key.value_or(-1), gate.areas[0]);
    addCells(gate.cells);
  }
  for (const auto& cells : {level.keys, level.treasures, level.solution}) addCells(cells);
  return made;
}

bool levelMatches(const Row& row) {
  const auto number = [&](const char* key, const char* byDefault) {
    return std::stoi(keyIn(row, key, byDefault));
  };
  const dungeon_lab::PlanOptions options{number("locks", "2"), number("secrets", "1"),
                                         number("waterPercent", "0")};
  const auto floors = dungeon_lab::floors(recipeIn(row), number("floors", "1"), options);
  if (!floors) return false;
  const auto& [map, level] = floors->at(number("floor", "1") - 1);
  dungeon_lab::PlanOptions pinned = options;
  pinned.entrance = level.entrance;
  pinned.exit = level.exit;
  return level.par == std::stoi(row.at("par")) && fingerprintOf(level).is(row.at("level")) &&
         dungeon_lab::plan(map, pinned)->solution == level.solution;
}

// The means of the nine metrics. The other columns are worked out in TypeScript.
bool studyMatches(const Row& row) {
  constexpr int seeds = 1000;
  std::map<std::string, double> means;
  for (int seed = 1; seed <= seeds; seed++) {
    const auto metrics =
        dungeon_lab::measure(*dungeon_lab::generate({.algorithm = row.at("algorithm"),
                                                     .seed = seed,
                                                     .width = std::stoi(row.at("width")),
                                                     .height = std::stoi(row.at("height")),
                                                     .repair = "none"}));
    for (const auto& [key, value] : *metrics) means[key] += value.value_or(NAN);
  }
  bool isSame = !means.empty();
  for (const auto& [key, sum] : means) isSame &= isNear(sum / seeds, row.at(key));
  return isSame;
}

}  // namespace

int main(int count, char** arguments) {
  const auto rowsOf = [&](const std::string& name) {
    return readRows(std::string(arguments[1]) + "/" + name + ".tsv");
  };
  std::map<std::string, bool (*)(const Row&)> checks{{"maps", mapMatches},
                                                     {"metrics", mapMatches},
                                                     {"chains", mapMatches},
                                                     {"edits", mapMatches},
                                                     {"levels", levelMatches},
                                                     {"steps", playbackMatches},
                                                     {"furnishing", furnishingMatches},
                                                     {"doors", doorsMatch},
                                                     {"challenges", challengeMatches},
                                                     {"expeditions", expeditionMatches}};
  if (count > 2) checks["study"] = studyMatches;

  // What other files add to a row with the same link.
  std::map<std::string, Row> added;
  for (Row& row : rowsOf("recipes")) added[row["link"]]["recipe"] = row["recipe"];
  for (Row& row : rowsOf("doors")) added[row["link"]]["correctedDoors"] = row["doors"];

  int failures = 0;
  for (const auto& [name, matches] : checks) {
    std::vector<Row> rows = rowsOf(name);
    if (rows.empty()) failures++;
    for (size_t i = 0; i < rows.size(); i++) {
      rows[i].merge(Row(added[rows[i]["link"]]));
      if (matches(rows[i])) continue;
      std::cerr << name << ".tsv differs in line " << i + 2 << "\n";
      failures++;
    }
    std::cout << name << " " << rows.size() << ", ";
  }
  std::cout << failures << " failures\n";
  return failures == 0 ? 0 : 1;
}
