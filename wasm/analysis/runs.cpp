#include "analysis/runs.hpp"

namespace dungeon {

Runs::Runs(const BitGrid& floor)
    : pitch_(floor.pitch()), words_(floor.wordCount() + 2 * floor.stride()) {
  const Word* cells = floor.row(-1);
  int total = 0;
  for (EdgeWord& word : words_) {
    word = {.edges = *cells ^ leftNeighbours(cells), .earlier = total};
    total += std::popcount(word.edges);
    cells++;
  }

  edges_.resize(total);
  int* next = edges_.data();
  int first = -pitch_;
  for (const EdgeWord& word : words_) {
    forEachBit(word.edges, first, [&](int position) { *next++ = position; });
    first += 64;
  }
}

}  // namespace dungeon
