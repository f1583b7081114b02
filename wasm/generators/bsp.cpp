// Binary space partitioning. Fuchs, Kedem and Naylor, "On visible surface generation by a priori
// tree structures", 1980.
#include "generators/define_generator.hpp"

namespace dungeon {

struct Bsp {
  int minLeaf;
  int minRoom;

  static constexpr About about{
      .id = "bsp",
      .name = "BSP rooms",
      .summary = "Cuts the map in two, again and again, and puts a room in every piece.",
  };

  static constexpr auto settings() {
    return std::to_array<Field<Bsp>>({
        {&Bsp::minLeaf,
         {.key = "minLeaf",
          .label = "Smallest piece",
          .help = "No cut leaves a piece narrower than this.",
          .min = 5,
          .max = 512,
          .byDefault = 10,
          .prominent = true}},
        {&Bsp::minRoom,
         {.key = "minRoom",
          .label = "Smallest room",
          .help = "The least width and height of a room.",
          .min = 2,
          .max = 256,
          .byDefault = 4}},
    });
  }

  MaybeError check(Size map) const {
    const int side = std::min(map.width, map.height);
    const int space = std::min(minLeaf, side);
    if (minRoom + 2 <= space) return {};
    const std::string limit = minLeaf <= side ? "minLeaf" : "the map's shorter side";
    return tooLarge("minRoom", minRoom, space - 2,
                    "a room and its two walls must fit " + limit + ", " + std::to_string(space));
  }

  void build(auto& dig, Random& random) const {
    dig.trace.phase("Cut, dig and join");
    divide({0, 0, dig.size().width, dig.size().height}, dig, random);
    dig.layout.knownConnected = true;
  }

 private:
  // Each cut takes at least minLeaf off a side, so the depth grows with the sides, not the area.
  void divide(Rect area, auto& dig, Random& random) const {
    const bool prefersVertical = prefersVerticalCut(area, random);
    const bool canCutVertically = area.width >= 2 * minLeaf;
    const bool canCutHorizontally = area.height >= 2 * minLeaf;
    if (!canCutVertically && !canCutHorizontally) {
      dig.room(roomWithin(area, random));
      return;
    }

    Rect first = area;
    Rect second = area;
    if (canCutVertically && (prefersVertical || !canCutHorizontally)) {
      first.width = random.between(minLeaf, area.width - minLeaf);
      second.x += first.width;
      second.width -= first.width;
      dig.trace.note(EventKind::Cut, Rect{second.x, area.y, 0, area.height});
    } else {
      first.height = random.between(minLeaf, area.height - minLeaf);
      second.y += first.height;
      second.height -= first.height;
      dig.trace.note(EventKind::Cut, Rect{area.x, second.y, area.width, 0});
    }

    // The rooms of each part end up side by side in the list.
    const std::vector<Rect>& rooms = dig.layout.rooms;
    const int begin = std::ssize(rooms);
    divide(first, dig, random);
    const int middle = std::ssize(rooms);
    divide(second, dig, random);
    const int end = std::ssize(rooms);

    const Point from = rooms[random.between(begin, middle - 1)].centre();
    const Point to = rooms[random.between(middle, end - 1)].centre();
    dig.corridor(from, to, random);
  }

  // Cutting across the longer side keeps the pieces from becoming slivers.
  static bool prefersVerticalCut(Rect area, Random& random) {
    if (4 * area.width > 5 * area.height) return true;
    if (4 * area.height > 5 * area.width) return false;
    return random.coin();
  }

  Rect roomWithin(Rect leaf, Random& random) const {
    const int width = random.between(minRoom, leaf.width - 2);
    const int height = random.between(minRoom, leaf.height - 2);
    const int x = random.between(leaf.x + 1, leaf.x + leaf.width - width - 1);
    const int y = random.between(leaf.y + 1, leaf.y + leaf.height - height - 1);
    return {x, y, width, height};
  }
};

template Generator makeGenerator<Bsp>();

}  // namespace dungeon
