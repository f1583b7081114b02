#pragma once

#include <algorithm>
#include <vector>

namespace dungeon {

// For keys that are all different. A heap sort is a tenth of std::sort's size to download.
template <class Key>
void sortKeys(std::vector<Key>& keys) {
  std::ranges::make_heap(keys);
  std::ranges::sort_heap(keys);
}

}  // namespace dungeon
