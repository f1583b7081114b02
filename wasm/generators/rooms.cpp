// Rooms dropped at random wherever they fit, joined by a minimum spanning tree.
#include "base/spanning_tree.hpp"
#include "generators/define_generator.hpp"

namespace dungeon {

struct Rooms {
  int minRoom;
  int maxRoom;
  int cellsPerTry;

  static constexpr About about{
      .id = "rooms",
      .name = "Scattered rooms",
      .summary = "Drops rooms wherever they fit, then joins each to its nearest neighbour.",
  };

  static constexpr auto settings() {
    return std::to_array<Field<Rooms>>({
        {&Rooms::minRoom,
         {.key = "minRoom",
          .label = "Smallest room",
          .help = "The least width and height of a room.",
          .min = 2,
          .max = 256,
          .byDefault = 4}},
        {&Rooms::maxRoom,
         {.key = "maxRoom",
          .label = "Largest room",
          .help = "The greatest width and height of a room.",
          .min = 2,
          .max = 256,
          .byDefault = 12,
          .prominent = true}},
        {&Rooms::cellsPerTry,
         {.key = "cellsPerTry",
          .label = "Cells per try",
          .help = "One room is tried for this many cells: lower packs tighter.",
          .min = 10,
          .max = 100000,
          .byDefault = 40}},
    });
  }

  MaybeError check(Size map) const {
    const int side = std::min(map.width, map.height);
    if (minRoom <= std::min(maxRoom, side - 2)) return {};
    if (maxRoom <= side - 2)
      return tooLarge("minRoom", minRoom, maxRoom, "it cannot exceed maxRoom");
    return tooLarge(
        "minRoom", minRoom, side - 2,
        "a room and its two walls must fit the map's shorter side, " + std::to_string(side));
  }

  void build(auto& dig, Random& random) const {
    scatter(dig, random);
    join(dig, random);
    dig.layout.knownConnected = true;
  }

 private:
  void scatter(auto& dig, Random& random) const {
    dig.trace.phase("Scatter rooms");
    const Size map = dig.size();
    const int tries = std::max(1, (map.area() + cellsPerTry / 2) / cellsPerTry);
    for (int i = 0; i < tries; i++) {
      const int width = random.between(minRoom, std::min(maxRoom, map.width - 2));
      const int height = random.between(minRoom, std::min(maxRoom, map.height - 2));
      const int x = random.between(1, map.width - width - 1);
      const int y = random.between(1, map.height - height - 1);
      if (isSolid(dig.layout.grid, {x - 1, y - 1, width + 2, height + 2})) {
        dig.room({x, y, width, height});
      } else {
        dig.trace.note(EventKind::RejectedRoom, Rect{x, y, width, height});
      }
    }
  }

  // Every room is at least minRoom tall, so none can hide between rows that far apart.
  bool isSolid(const Grid& grid, Rect area) const {
    const int bottom = area.y + area.height - 1;
    for (int x = 0; x < area.width; x += 16) {
      const auto strip = [&](int y) { return simd::load<simd::U8x16>(grid.row(y) + area.x + x); };
      const auto anyFloor = [&](simd::U8x16 cells) {
        return simd::toBits((cells & simd::firstLanes(area.width - x)) != 0) != 0;
      };
      // Three rows catch nearly every clash, without a loop whose length is hard to predict.
      if (anyFloor(strip(area.y) | strip(area.y + area.height / 2) | strip(bottom))) return false;
      simd::U8x16 cells = {};
      for (int y = area.y + minRoom; y < bottom; y += minRoom) cells |= strip(y);
      if (anyFloor(cells)) return false;
    }
    return true;
  }

  static void join(auto& dig, Random& random) {
    dig.trace.phase("Join the nearest rooms");
    std::vector<Point> centres(dig.layout.rooms.size());
    std::ranges::transform(dig.layout.rooms, centres.begin(), &Rect::centre);
    for (const auto [parent, child] : spanningTree(centres, dig.size())) {
      dig.corridor(centres[parent], centres[child], random);
    }
  }
};

template Generator makeGenerator<Rooms>();

}  // namespace dungeon
