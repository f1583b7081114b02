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
    dig.trace.phase("Cut the map into pieces");
    Partition partition(*this, dig.size(), random);
    partition.divide({0, 0, dig.size().width, dig.size().height}, dig.trace);

    dig.trace.phase("Dig a room in each piece");
    dig.rooms(partition.rooms());

    dig.trace.phase("Join the two sides of each cut");
    dig.corridors(partition.links());
    dig.layout.knownConnected = true;
  }

 private:
  class Partition {
   public:
    Partition(const Bsp& settings, Size map, Random random)
        : minLeaf_(settings.minLeaf),
          minRoom_(settings.minRoom),
          rooms_(std::max(1, map.width / minLeaf_) * std::max(1, map.height / minLeaf_)),
          links_(rooms_.size()),
          // A room takes up to five draws, and so does the cut that made space for it.
          random_(random, 10 * rooms_.size()) {}

    std::span<const Rect> rooms() const { return std::span(rooms_).first(roomCount_); }
    std::span<const Link> links() const { return std::span(links_).first(linkCount_); }

    [[gnu::always_inline]] void divide(Rect area, auto& trace) {
      const bool prefersVertical = prefersVerticalCut(area);
      if (std::max(area.width, area.height) < 2 * minLeaf_) {
        rooms_[roomCount_++] = roomWithin(area);
      } else {
        const bool vertical =
            (area.width >= 2 * minLeaf_) & (prefersVertical | (area.height < 2 * minLeaf_));
        cut(area.x, area.y, area.width, area.height, vertical, trace);
      }
    }

   private:
    // Each cut takes at least minLeaf off a side, so the depth grows with the sides, not the area.
    void cut(int x, int y, int width, int height, bool vertical, auto& trace) {
      const int size = random_.between(minLeaf_, (vertical ? width : height) - minLeaf_);
      const int dx = vertical ? size : 0;
      const int dy = size - dx;
      trace.note(EventKind::Cut, Rect{x + dx, y + dy, vertical ? 0 : width, vertical ? height : 0});

      // The rooms of each part end up side by side in the list.
      const int begin = roomCount_;
      divide({x, y, vertical ? size : width, vertical ? height : size}, trace);
      const int middle = roomCount_;
      divide({x + dx, y + dy, width - dx, height - dy}, trace);

      const int from = random_.between(begin, middle - 1);
      const int to = random_.between(middle, roomCount_ - 1);
      links_[linkCount_++] = {from, to, random_.coin()};
    }

    // Cutting across the longer side keeps the pieces from becoming slivers.
    bool prefersVerticalCut(Rect area) {
      const bool isWide = 4 * area.width > 5 * area.height;
      const bool isTall = 4 * area.height > 5 * area.width;
      return isWide | random_.coinIf(!(isWide | isTall));
    }

    Rect roomWithin(Rect leaf) {
      const int width = random_.between(minRoom_, leaf.width - 2);
      const int height = random_.between(minRoom_, leaf.height - 2);
      const int x = random_.between(leaf.x + 1, leaf.x + leaf.width - width - 1);
      const int y = random_.between(leaf.y + 1, leaf.y + leaf.height - height - 1);
      return {x, y, width, height};
    }

    int minLeaf_;
    int minRoom_;
    std::vector<Rect> rooms_;
    std::vector<Link> links_;
    Predrawn random_;
    int roomCount_ = 0;
    int linkCount_ = 0;
  };
};

template Generator makeGenerator<Bsp>();

}  // namespace dungeon
