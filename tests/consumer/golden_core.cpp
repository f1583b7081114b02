#include "golden_core.hpp"

#include <cstdlib>

#include "analysis/furnishing.hpp"
#include "api/input.hpp"
#include "expedition/descent.hpp"
#include "expedition/game.hpp"
#include "recipe/pipeline.hpp"
#include "recipe/seed.hpp"

using namespace dungeon_lab::core;

namespace {

Recipe checked(const dungeon_lab::Recipe& given) {
  Recipe recipe{};
  if (readRecipe(given, recipe)) std::abort();
  return recipe;
}

// As web/lib/play/moves.ts spells them.
std::vector<int> movesIn(const std::string& run) {
  const std::string digits = run.substr(run.find('-') + 1);
  std::vector<int> moves(std::stoi(run));
  for (size_t i = 0; i < moves.size(); i++)
    moves[i] = std::stoi(digits.substr(i / 5 * 3, 3), nullptr, 32) >> 3 * (4 - i % 5) & 7;
  return moves;
}

// As web/lib/playback/playback.ts does, for the kinds of event that golden steps meet.
void show(const Event& event, const Trace& trace, Grid& grid) {
  const auto kind = static_cast<EventKind>(event.kind);
  const auto [x, y, width, height] = event.values;
  if (kind == EventKind::Keyframe || kind == EventKind::Spread ||
      (kind >= EventKind::Octave && kind <= EventKind::Ridges)) {
    grid = trace.keyframes()[x];
  } else if (kind <= EventKind::Fill || kind == EventKind::Stuck) {
    forEachCell({x, y, width, height},
                [&](Point cell) { grid.row(cell.y)[cell.x] = kind == EventKind::Fill ? 0 : 1; });
  }
}

struct Furnished {
  explicit Furnished(const Row& row) : recipe(checked(recipeIn(row))), layout(generate(recipe)) {
    MapAnalysis analysis(layout, recipe.seed);
    quest = planQuest(analysis).value_or(Quest{});
    doors = findDoors(analysis, quest);
  }

  Recipe recipe;
  Layout layout;
  Quest quest = {};
  std::vector<Point> doors;
};

std::string spelt(Point cell) { return std::to_string(cell.x) + "," + std::to_string(cell.y); }

// As web/lib/expedition/make.ts makes them. `first` is a generator, or "-".
expedition::Descent descentOf(const std::string& seed, const std::string& first) {
  const Recipe recipe = checked({.algorithm = first == "-" ? "cave" : first, .seed = seed});
  expedition::Descent descent;
  if (first == "-") {
    descend(recipe.seed, -1, descent);
    return descent;
  }
  const Layout layout = generate(recipe);
  std::string digits;
  for (const uint8_t cell : layout.grid.cells()) digits += cell == 0 ? '0' : '1';
  if (beginWith(layout, recipe.seed, {{1, 2, 10}}, descent)) std::abort();
  descend(hashText(digits), static_cast<int>(recipe.generator->family), descent);
  return descent;
}

}  // namespace

bool playbackMatches(const Row& row) {
  const Recipe recipe = checked(recipeIn(row));
  Trace trace(Trace::usualBudget);
  generate(recipe, trace);
  std::vector<Event> steps = trace.events();
  std::erase_if(steps, [](const Event& event) {
    const auto kind = static_cast<EventKind>(event.kind);
    return kind == EventKind::Phase || kind == EventKind::Rule || kind == EventKind::Odds;
  });
  if (std::ssize(steps) + 1 != std::stoi(row.at("lastStep"))) return false;
  const std::string step = keyIn(row, "step");
  if (step.empty()) return true;

  Grid grid(recipe.size);
  for (int i = 0; i < std::stoi(step); i++) show(steps.at(i), trace, grid);
  Fingerprint fingerprint;
  for (const uint8_t shade : grid.cells()) fingerprint.add(shade > 0);
  return fingerprint.is(row.at("fingerprint"));
}

bool furnishingMatches(const Row& row) {
  const Furnished map(row);
  const auto [entrance, key, exit, par] = map.quest;
  return spelt(entrance) == row.at("entrance") && spelt(key) == row.at("key") &&
         spelt(exit) == row.at("exit") && par == std::stoi(row.at("par")) &&
         (row.contains("correctedDoors") || map.doors.size() == std::stoul(row.at("doors")));
}

bool doorsMatch(const Row& row) {
  const Furnished map(row);
  std::string doors;
  for (const Point door : map.doors) doors += (doors.empty() ? "" : " ") + spelt(door);
  return (doors.empty() ? "-" : doors) == row.at("doors");
}

bool challengeMatches(const Row& row) {
  constexpr Point directions[] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                  {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
  const Furnished map(row);
  const std::vector<int> moves = movesIn(keyIn(row, "run"));
  Point hero = map.quest.entrance;
  bool hasKey = false;
  for (const int move : moves) {
    hero = hero + directions[move];
    if (!map.layout.grid.isFloor(hero)) return false;
    hasKey |= hero == map.quest.key;
  }
  return hasKey && hero == map.quest.exit && moves.size() == std::stoul(row.at("steps"));
}

bool expeditionMatches(const Row& row) {
  using namespace expedition;
  const Descent descent = descentOf(row.at("seed"), row.at("first"));
  Game game(descent.stages);
  for (const int move : movesIn(row.at("run"))) {
    if (!game.allows(move)) return false;
    game.play(move);
  }

  Fingerprint fingerprint;
  for (const Stage& stage : descent.stages) {
    fingerprint.add(stage.oil);
    fingerprint.addAll(stage.tiles);
    for (const Item& item : stage.items) fingerprint.add(item.at.x, item.at.y, item.value);
    for (const Sentry& sentry : stage.sentries) fingerprint.add(sentry.at.x, sentry.at.y);
  }
  for (const auto& event : game.log) fingerprint.add(event.kind, event.turn, event.value);
  for (int depth = 0; depth < floorCount; depth++) fingerprint.addAll(game.knownTiles(depth));

  constexpr const char* statuses[] = {"playing", "out", "dark", "caught"};
  return statuses[static_cast<int>(game.status)] == row.at("status") &&
         game.score() == std::stoi(row.at("score")) && game.torch == std::stoi(row.at("torch")) &&
         fingerprint.is(row.at("fingerprint"));
}
