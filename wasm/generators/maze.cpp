// After Bob Nystrom, "Rooms and Mazes", 2014.
#include <numeric>
#include <utility>

#include "base/prune.hpp"
#include "base/room_sizes.hpp"
#include "base/union_find.hpp"
#include "generators/define_generator.hpp"

namespace dungeon {
namespace {

// Rooms and passages lie on nodes: the cells whose x and y are both odd. That leaves a wall between
// any two. Each room, and each stretch of maze, is a numbered zone.
//
//     #######
//     #0#1.1#     nodes, and the walls that may be opened between them
//     #######
class Lattice {
 public:
  // A border of nodes that are never free saves every test for an edge.
  explicit Lattice(Digger& dig)
      : dig_(dig),
        nodes_{(dig.size().width - 1) / 2, (dig.size().height - 1) / 2},
        pitch_(nodes_.width + 1),
        zones_(pitch_ * (nodes_.height + 2), border) {
    for (int y = 0; y < nodes_.height; y++) std::fill_n(&zoneAt({0, y}), nodes_.width, free);
  }

  void tryRoom(RoomSizes sizes, Random& random) {
    const auto side = [&](int most) {
      return std::min(most, (random.between(sizes.minRoom, sizes.maxRoom) + 1) / 2);
    };
    const int width = side(nodes_.width);
    const int height = side(nodes_.height);
    const int x = random.below(nodes_.width - width + 1);
    const int y = random.below(nodes_.height - height + 1);
    const Rect room = spanning(cellOf({x, y}), cellOf({x + width - 1, y + height - 1}));
    for (int row = y; row < y + height; row++) {
      const int* zones = &zoneAt({x, row});
      if (std::count(zones, zones + width, free) < width) {
        return dig_.trace.note(EventKind::RejectedRoom, room);
      }
    }
    for (int row = y; row < y + height; row++) std::fill_n(&zoneAt({x, row}), width, zoneCount_);
    zoneCount_++;
    dig_.room(room);
  }

  void fillWithMazes(int windingPercent, Random& random) {
    for (int y = 0; y < nodes_.height; y++) {
      for (int x = 0; x < nodes_.width; x++) {
        if (zoneAt({x, y}) == free) growMaze({x, y}, windingPercent, random);
      }
    }
  }

  // Kruskal's algorithm on the walls between zones, in a random order.
  void openDoors(int extraPerThousand, Random& random) {
    std::vector<int> walls = wallsBetweenZones();
    std::vector<int> parents(zoneCount_);
    std::iota(parents.begin(), parents.end(), 0);
    for (int left = std::ssize(walls); left > 0; left--) {
      const Point wall =
          dig_.size().cellAt(std::exchange(walls[random.below(left)], walls[left - 1]));
      const int first = findRoot(parents.data(), zoneAt({(wall.x - 1) / 2, (wall.y - 1) / 2}));
      const int second = findRoot(parents.data(), zoneAt({wall.x / 2, wall.y / 2}));
      if (first == second && random.below(1000) >= extraPerThousand) continue;
      parents[std::max(first, second)] = std::min(first, second);
      dig_.tread(wall);
    }
  }

 private:
  static constexpr int free = -1;
  static constexpr int border = -2;

  static Point cellOf(Point node) { return node * 2 + Point{1, 1}; }
  int& zoneAt(Point node) { return zones_[(node.y + 1) * pitch_ + node.x]; }

  // Digs onwards until it is boxed in, then backs up to the last node with a free neighbour.
  void growMaze(Point start, int windingPercent, Random& random) {
    const int zone = zoneCount_++;
    zoneAt(start) = zone;
    dig_.tread(cellOf(start));
    path_.assign(1, start);
    for (unsigned ahead = 0; !path_.empty();) {
      const Point node = path_.back();
      const int* here = &zoneAt(node);
      // A bit for each of left, right, up and down.
      unsigned ways = (here[-1] == free) | (here[1] == free) << 1 | (here[-pitch_] == free) << 2 |
                      (here[pitch_] == free) << 3;
      if (ways == 0) {
        path_.pop_back();
        ahead = 0;
        continue;
      }
      if (!random.chance(windingPercent) && (ways & ahead) != 0) ways = ahead;
      for (int skipped = random.below(std::popcount(ways)); skipped > 0; skipped--)
        ways &= ways - 1;
      ahead = ways & -ways;

      const Point step = sideSteps[std::countr_zero(ways)];
      zoneAt(node + step) = zone;
      dig_.tread(cellOf(node) + step);
      dig_.tread(cellOf(node + step));
      path_.push_back(node + step);
    }
  }

  std::vector<int> wallsBetweenZones() {
    std::vector<int> walls;
    for (int y = 0; y < nodes_.height; y++) {
      for (int x = 0; x < nodes_.width; x++) {
        const Point node{x, y};
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
          const int other = zoneAt(node + step);
          if (other == border || other == zoneAt(node)) continue;
          walls.push_back(dig_.size().indexOf(cellOf(node) + step));
        }
      }
    }
    return walls;
  }

  Digger& dig_;
  Size nodes_;
  int pitch_;
  std::vector<int> zones_;
  int zoneCount_ = 0;
  std::vector<Point> path_;
};

}  // namespace

struct Maze : RoomSizes {
  int trim;
  int windingPercent;
  int cellsPerTry;
  int extraDoors;

  static constexpr About about{
      .id = "maze",
      .name = "Rooms and mazes",
      .summary = "Places rooms, fills the rest with maze, joins them, and trims the dead ends.",
  };

  static constexpr auto settings() {
    return std::to_array<Field<Maze>>({
        {&Maze::trim,
         {.key = "trim",
          .label = "Trim",
          .help = "Every dead end is shortened by this many cells.",
          .min = 0,
          .max = 100000,
          .byDefault = 12,
          .prominent = true}},
        {&Maze::windingPercent,
         {.key = "windingPercent",
          .label = "Winding %",
          .help = "How often a passage picks its way afresh.",
          .min = 0,
          .max = 100,
          .byDefault = 40,
          .prominent = true}},
        {&Maze::minRoom, minRoomSetting(256, 5)},
        {&Maze::maxRoom, maxRoomSetting(256, 12)},
        {&Maze::cellsPerTry,
         {.key = "cellsPerTry",
          .label = "Cells per try",
          .help = "One room is tried for this many cells: higher leaves more maze.",
          .min = 10,
          .max = 100000,
          .byDefault = 60}},
        {&Maze::extraDoors,
         {.key = "extraDoors",
          .label = "Extra doors",
          .help = "Of a thousand walls that need no door, how many get one.",
          .min = 0,
          .max = 1000,
          .byDefault = 20}},
    });
  }

  void build(Digger& dig, Random& random) const {
    Lattice lattice(dig);
    dig.trace.phase("Place rooms");
    for (int i = dig.size().area() / cellsPerTry; i > 0; i--) lattice.tryRoom(*this, random);
    dig.trace.phase("Grow mazes between them");
    lattice.fillWithMazes(windingPercent, random);
    dig.trace.phase("Open doors");
    lattice.openDoors(extraDoors, random);
    pruneDeadEnds(dig, trim, Movement::FourWay);
    dig.layout.knownConnected = true;
  }
};

template struct Definition<Maze>;

}  // namespace dungeon
