// Room accretion, after Brian Walker's Brogue.
#include <utility>

#include "analysis/regions.hpp"
#include "base/caves.hpp"
#include "base/room_sizes.hpp"
#include "generators/define_generator.hpp"

namespace dungeon {
namespace {

// A room and the wall around it fit 32 bits to a row.
constexpr int largestRoom = 30;

// A room's floor, with a bit for each cell of a row.
struct Outline {
  Size size{};
  uint32_t rows[largestRoom] = {};

  void add(Rect area) {
    for (int y = area.y; y < area.y + area.height; y++) rows[y] |= lowBits(area.width) << area.x;
    size = {std::max(size.width, area.x + area.width), std::max(size.height, area.y + area.height)};
  }

  uint32_t row(int y) const { return y >= 0 && y < size.height ? rows[y] : 0; }

  // A floor cell as far as any in that direction, so a door there has wall on both hands.
  Point drawEdgeCell(int direction, Random& random) const {
    const bool isSideways = direction < 2;
    const int farthest = direction % 2 * ((isSideways ? size.width : size.height) - 1);
    uint32_t edge = isSideways ? 0 : rows[farthest];
    for (int y = 0; isSideways && y < size.height; y++) edge |= (rows[y] >> farthest & 1) << y;
    for (int skipped = random.below(std::popcount(edge)); skipped > 0; skipped--) edge &= edge - 1;
    const int along = std::countr_zero(edge);
    return isSideways ? Point{farthest, along} : Point{along, farthest};
  }
};

Outline rectangle(Size size, Random& /*random*/) {
  Outline outline;
  outline.add({0, 0, size.width, size.height});
  return outline;
}

Outline cross(Size size, Random& /*random*/) {
  const Point notch{(size.width + 1) / 4, (size.height + 1) / 4};
  Outline outline;
  outline.add({0, notch.y, size.width, size.height - 2 * notch.y});
  outline.add({notch.x, 0, size.width - 2 * notch.x, size.height});
  return outline;
}

Outline circle(Size size, Random& /*random*/) {
  const int across = std::min(size.width, size.height);
  Outline outline;
  for (int y = 0; y < across; y++) {
    // Doubled, so that the centre and those of the cells are whole numbers.
    int x = 0;
    while (squaredDistance({2 * x + 1, 2 * y + 1}, {across, across}) > across * across) x++;
    outline.add({x, y, across - 2 * x, 1});
  }
  return outline;
}

// The main region of a tiny cave. If next to nothing is left of that, a circle.
Outline blob(Size size, Random& random) {
  Trace off;
  const Caves caves{.wallPercent = 30, .passes = 2};
  const Automaton cave = caves.grow({size.width + 2, size.height + 2}, random, off);
  const Regions regions(cave.floor(), Movement::FourWay);
  if (regions.count() == 0 || regions.sizes[regions.main] < 8) return circle(size, random);

  std::vector<Rect> runs;
  int left = size.width;
  for (int run = 0; run < regions.runs.count(); run++) {
    if (regions.ofRun[run] != regions.main) continue;
    const auto [x, y] = cave.floor().cellAt(regions.runs[run].begin);
    runs.push_back({x, y, regions.runs[run].length(), 1});
    left = std::min(left, x);
  }
  Outline outline;
  for (const Rect run : runs) outline.add({run.x - left, run.y - runs[0].y, run.width, 1});
  return outline;
}

constexpr Outline (*shapeMakers[])(Size, Random&) = {rectangle, cross, circle, blob};

// A floor cell from which a door could lead out.
struct Site {
  Point cell;
  int direction;
};

class Builder {
 public:
  Builder(Digger& dig, Random& random) : dig_(dig), random_(random) {}

  bool hasSites() const { return !sites_.empty(); }

  Site takeSite() {
    const Site site = std::exchange(sites_[random_.below(std::ssize(sites_))], sites_.back());
    sites_.pop_back();
    return site;
  }

  void place(const Outline& room, Point corner) {
    dig_.layout.rooms.push_back({corner.x, corner.y, room.size.width, room.size.height});
    for (int y = 0; y < room.size.height; y++) {
      for (uint32_t bits = room.rows[y]; bits != 0; bits &= bits + (bits & -bits)) {
        const int x = std::countr_zero(bits);
        dig_.floor({corner.x + x, corner.y + y, std::countr_one(bits >> x), 1});
      }
    }
    for (int direction = 0; direction < 4; direction++) {
      sites_.push_back({corner + room.drawEdgeCell(direction, random_), direction});
    }
  }

  // A passage of length 1 is just a door.
  bool attach(const Outline& room, Site site, int passageLength) {
    const Point step = sideSteps[site.direction];
    const Point entry = site.cell + step * (passageLength + 1);
    const Point corner = entry - room.drawEdgeCell(site.direction ^ 1, random_);
    if (!fits(room, corner) || !isClear(site, passageLength)) {
      dig_.trace.note(EventKind::RejectedRoom,
                      Rect{corner.x, corner.y, room.size.width, room.size.height});
      return false;
    }
    dig_.floor(spanning(site.cell + step, entry - step));
    place(room, corner);
    return true;
  }

 private:
  // Inside the ring, and touching no floor even at a corner.
  bool fits(const Outline& room, Point corner) const {
    const Point farCorner = corner + Point{room.size.width - 1, room.size.height - 1};
    if (!dig_.inside().contains(corner) || !dig_.inside().contains(farCorner)) return false;
    for (int y = -1; y <= room.size.height; y++) {
      const uint32_t near = room.row(y - 1) | room.row(y) | room.row(y + 1);
      const uint32_t floor = dig_.layout.grid.floorBits(corner + Point{-1, y});
      if (((near | near << 1 | near << 2) & floor) != 0) return false;
    }
    return true;
  }

  bool isClear(Site site, int passageLength) const {
    const Point step = sideSteps[site.direction];
    const Point hand{step.y, step.x};
    const Grid& grid = dig_.layout.grid;
    for (int i = 1; i <= passageLength; i++) {
      const Point cell = site.cell + step * i;
      if (grid.isFloor(cell) || grid.isFloor(cell + hand) || grid.isFloor(cell - hand))
        return false;
    }
    return true;
  }

  Digger& dig_;
  Random& random_;
  std::vector<Site> sites_;
};

}  // namespace

struct Accretion : RoomSizes {
  int hallwayPercent;
  int tries;
  int shapes;

  // After the first, in the order of shapeMakers.
  static constexpr About shapeChoices[] = {
      {"mixed", "Mixed", "All four kinds, equally often."},
      {"rectangles", "Rectangles", "Plain rooms."},
      {"crosses", "Crosses", "Rooms with their corners notched."},
      {"circles", "Circles", "Round chambers."},
      {"blobs", "Blobs", "Small cellular caves."},
  };

  static constexpr About about{
      .id = "accretion",
      .name = "Room accretion",
      .summary = "Starts with one room and attaches more, of many shapes, through doors.",
  };

  static constexpr auto settings() {
    return std::to_array<Field<Accretion>>({
        {&Accretion::minRoom, minRoomSetting(largestRoom, 4)},
        {&Accretion::maxRoom, maxRoomSetting(largestRoom, 13, /*prominent=*/true)},
        {&Accretion::hallwayPercent,
         {.key = "hallwayPercent",
          .label = "Hallway %",
          .help = "The chance that a room is tried at the end of a hallway.",
          .min = 0,
          .max = 100,
          .byDefault = 25,
          .prominent = true}},
        {&Accretion::shapes, choice("shapes", "Shapes", shapeChoices)},
        {&Accretion::tries,
         {.key = "tries",
          .label = "Tries per door",
          .help = "Rooms tried at each possible door: more packs tighter.",
          .min = 1,
          .max = 30,
          .byDefault = 6}},
    });
  }

  void build(Digger& dig, Random& random) const {
    dig.trace.phase("Attach rooms");
    const std::vector<Outline> stock = drawStock(largestIn(dig.size()), random);
    Builder builder(dig, random);
    const auto [width, height] = stock[0].size;
    builder.place(stock[0], {(dig.size().width - width) / 2, (dig.size().height - height) / 2});

    // Each site is used up, and only a room that fits adds more.
    while (builder.hasSites()) {
      const Site site = builder.takeSite();
      for (int i = 0; i < tries; i++) {
        const Outline& room = stock[random.below(stockSize)];
        const int passageLength = random.chance(hallwayPercent) ? random.between(3, 8) : 1;
        if (builder.attach(room, site, passageLength)) break;
      }
    }
    dig.layout.knownConnected = true;
  }

 private:
  // Most tries fail, so they draw on a stock of outlines instead of each making its own.
  static constexpr int stockSize = 64;

  std::vector<Outline> drawStock(Size largest, Random& random) const {
    std::vector<Outline> stock(stockSize);
    for (Outline& outline : stock) {
      const int shape = shapes == 0 ? random.below(4) : shapes - 1;
      const int width = random.between(minRoom, largest.width);
      const int height = random.between(minRoom, largest.height);
      outline = shapeMakers[shape]({width, height}, random);
    }
    return stock;
  }
};

template struct Definition<Accretion>;

}  // namespace dungeon
