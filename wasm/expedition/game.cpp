#include "expedition/game.hpp"

#include "base/movement.hpp"
#include "expedition/sentries.hpp"

namespace dungeon_lab::core::expedition {
namespace {

constexpr int hollowRange = 3;

Point stepOf(int move) { return move == waitMove ? Point{0, 0} : allSteps[move]; }

// How a tile looks, given its mark in `seen_`.
Tile appearance(Tile tile, int seen) {
  if (seen == 0) return Tile::Unseen;
  return tile == Tile::Hollow && seen == 1 ? Tile::Rock : tile;
}

// In a cave one secret is often several cells thick or wide. They give way together.
void openHollow(Stage& stage, Point first) {
  for (std::vector<Point> left = {first}; !left.empty();) {
    const Point cell = left.back();
    left.pop_back();
    if (!stage.has(cell, only(Tile::Hollow))) continue;
    stage.tiles[stage.size.indexOf(cell)] = Tile::Door;
    for (const Point side : sideSteps) left.push_back(cell + side);
  }
}

}  // namespace

Game::Game(Stages stages) : stages_(std::move(stages)) {
  for (int i = 0; i < floorCount; i++) seen_[i].resize(stages_[i].tiles.size());
  arrive();
  pickUp();
  lookAround();
}

bool Game::allows(int move) const {
  return status == Status::Playing && move >= 0 && move <= waitMove &&
         stage().has(hero + stepOf(move), walkable);
}

void Game::play(int move) {
  turn++;
  hero = hero + stepOf(move);
  const Tile tile = stage().tileAt(hero);
  torch = std::max(0, torch - oilToEnter(tile));
  if (tile == Tile::Hollow) {
    openHollow(stages_[floor], hero);
    note(Kind::Secret, 0);
  }
  if (tile != Tile::Stairs) {
    meetSentries();
  } else if (floor + 1 < floorCount) {
    note(Kind::Stairs, stages_[floor + 1].oil);
    floor++;
    arrive();
  } else {
    note(Kind::Stairs, 0);
    status = Status::Out;
  }
  if (status == Status::Playing) pickUp();
  if (status == Status::Playing && torch == 0) status = Status::Dark;
  lookAround();
}

int Game::light() const { return std::min(widestLight, dimmestLight + torch / oilPerCellOfLight); }

Tile Game::knownAt(Point cell) const {
  if (!stage().size.contains(cell)) return Tile::Rock;
  return appearance(stage().tileAt(cell), seen_[floor][stage().size.indexOf(cell)]);
}

std::vector<Tile> Game::knownTiles(int depth) const {
  std::vector<Tile> tiles = stages_[depth].tiles;
  std::ranges::transform(tiles, seen_[depth], tiles.begin(), appearance);
  return tiles;
}

// Walls and doors show where they touch a clear cell that does.
void Game::shine(std::vector<uint8_t>& lit) const {
  const Stage& here = stage();
  const int radius = light();
  forEachCell(spanning(hero, hero).grown(radius), [&](Point cell) {
    if (cell != hero && (!here.has(cell, clear) || lit[here.size.indexOf(cell)] != 0)) return;
    if (squaredDistance(hero, cell) > radius * (radius + 1) || !here.isInSight(hero, cell)) return;
    lit[here.size.indexOf(cell)] |= 1;
    for (const Point side : allSteps) {
      const Point next = cell + side;
      if (here.size.contains(next) && !here.has(next, clear)) lit[here.size.indexOf(next)] |= 1;
    }
  });
}

void Game::arrive() {
  hero = stage().entrance;
  torch += stage().oil;
}

void Game::pickUp() {
  Stage& here = stages_[floor];
  const auto found = std::ranges::find(here.items, hero, &Item::at);
  if (found == here.items.end()) return;
  const Item item = *found;
  here.items.erase(found);
  note(item.kind, item.value);
  if (item.kind != Kind::Key) {
    (item.kind == Kind::Oil ? torch : treasure) += item.value;
    return;
  }
  for (int i = 0; i < here.size.area(); i++) {
    if (here.tiles[i] == Tile::Locked && here.keyOf[i] == item.value) here.tiles[i] = Tile::Door;
  }
}

// However many see the hero at once, it costs one life.
void Game::meetSentries() {
  bool isCaught = false;
  for (int id = 0; id < std::ssize(stage().sentries); id++) {
    Sentry& sentry = stages_[floor].sentries[id];
    if (sentry.hasLeft) continue;
    if (looksAt(stage(), sentry, hero)) {
      sentry.hasLeft = isCaught = true;
      note(Kind::Caught, id);
      continue;
    }
    if (hears(stage(), sentry, hero)) note(Kind::Woke, id);
    advance(stage(), sentry, hero);
  }
  if (isCaught && --lives == 0) status = Status::Caught;
}

void Game::lookAround() {
  route.push_back({hero, floor});
  shine(seen_[floor]);
  forEachCell(spanning(hero, hero).grown(hollowRange), [&](Point cell) {
    if (knownAt(cell) == Tile::Rock && stage().tileAt(cell) == Tile::Hollow)
      seen_[floor][stage().size.indexOf(cell)] = 2;
  });
}

void Game::note(Kind kind, int value) { log.push_back({{hero, floor}, kind, turn, value}); }

}  // namespace dungeon_lab::core::expedition
