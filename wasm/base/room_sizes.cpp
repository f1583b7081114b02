#include "base/room_sizes.hpp"

namespace dungeon {

MaybeError RoomSizes::check(Size map) const {
  const int space = std::min(map.width, map.height) - 2;
  if (minRoom <= std::min(maxRoom, space)) return {};
  if (maxRoom <= space) return tooLarge("minRoom", minRoom, maxRoom, "it cannot exceed maxRoom");
  return tooLarge("minRoom", minRoom, space, "a room must fit inside the map's outer wall");
}

}  // namespace dungeon
