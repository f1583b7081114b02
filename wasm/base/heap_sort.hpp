#pragma once

#include <algorithm>

namespace dungeon_lab::core {

// For short lists in which no two items are equal. std::sort is quicker on long ones, but adds
// about 2 KB to the download for each type that it sorts.
void heapSort(auto& items) {
  std::ranges::make_heap(items);
  std::ranges::sort_heap(items);
}

}  // namespace dungeon_lab::core
