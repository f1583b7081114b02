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
    // Nearly every try fails, so tries are drawn and sifted a batch at a time, without a branch.
    for (int first = 0; first < tries; first += batchLength) {
      const int count = std::min(tries - first, batchLength);
      const Batch batch = drawBatch(map, random);
      random.skip(drawsPerTry * count);
      Word hopeful = 0;
      for (int i = 0; i < count; i++)
        hopeful |= Word{isLikelySolid(dig.layout.grid, batch[i])} << i;
      forEachBit(dig.isTraced ? lowBits(count) : hopeful, 0, [&](int i) {
        if (isSolid(dig.layout.grid, batch[i])) {
          dig.room(batch[i]);
        } else {
          dig.trace.note(EventKind::RejectedRoom, batch[i]);
        }
      });
    }
  }

  static constexpr int batchLength = 32;
  static constexpr int drawsPerTry = 4;

  struct Batch {
    int xs[batchLength];
    int ys[batchLength];
    int widths[batchLength];
    int heights[batchLength];

    Rect operator[](int i) const { return {xs[i], ys[i], widths[i], heights[i]}; }
  };

  Batch drawBatch(Size map, Random random) const {
    Batch batch;
    const simd::I32x4 zero = {};
    for (int i = 0; i < batchLength; i += 4) {
      RandomLanes tries = random.splitInFour(drawsPerTry);
      const auto widths = tries.between(minRoom, zero + std::min(maxRoom, map.width - 2));
      const auto heights = tries.between(minRoom, zero + std::min(maxRoom, map.height - 2));
      simd::store(batch.xs + i, tries.between(1, map.width - widths - 1));
      simd::store(batch.ys + i, tries.between(1, map.height - heights - 1));
      simd::store(batch.widths + i, widths);
      simd::store(batch.heights + i, heights);
    }
    return batch;
  }

  // Three rows catch nearly every clash. Like isSolid, this covers the wall around the room too.
  static bool isLikelySolid(const Grid& grid, Rect room) {
    const auto strip = [&](int y) { return simd::load<simd::U8x16>(grid.row(y) + room.x - 1); };
    const auto cells = strip(room.y - 1) | strip(room.centre().y) | strip(room.y + room.height);
    return simd::isZero(cells & simd::firstLanes(room.width + 2));
  }

  // Every room is at least minRoom tall, so none can hide between rows that far apart.
  bool isSolid(const Grid& grid, Rect room) const {
    const int bottom = room.y + room.height;
    for (int x = -1; x <= room.width; x += 16) {
      const auto strip = [&](int y) { return simd::load<simd::U8x16>(grid.row(y) + room.x + x); };
      simd::U8x16 cells = strip(bottom);
      for (int y = room.y - 1; y < bottom; y += minRoom) cells |= strip(y);
      if (!simd::isZero(cells & simd::firstLanes(room.width + 1 - x))) return false;
    }
    return true;
  }

  static void join(auto& dig, Random& random) {
    dig.trace.phase("Join the nearest rooms");
    std::vector<Point> centres(dig.layout.rooms.size());
    std::ranges::transform(dig.layout.rooms, centres.begin(), &Rect::centre);
    for (const auto [parent, child] : spanningTree(centres, dig.size())) {
      dig.corridor(centres[parent], centres[child], random.coin());
    }
  }
};

template Generator makeGenerator<Rooms>();

}  // namespace dungeon
