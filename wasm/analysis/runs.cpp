#include "analysis/runs.hpp"

namespace dungeon_lab::core {

Runs::Runs(const BitGrid& floor, Movement movement)
    : pitch_(floor.pitch()),
      overhang_(movement == Movement::FourWay ? 0 : 1),
      words_(floor.wordCount() + 2 * floor.stride() + 1) {
  const Word* cells = floor.row(-1);
  int total = 0;
  for (EdgeWord& word : std::span(words_).subspan(1)) {
    word = {.edges = *cells ^ leftNeighbours(cells), .earlier = total};
    total += std::popcount(word.edges);
    cells++;
  }

  edges_ = std::vector<int>(total);
  int* next = edges_.data();
  int first = -pitch_ - 64;
  for (const EdgeWord& word : words_) {
    forEachBit(word.edges, first, [&](int position) { *next++ = position; });
    first += 64;
  }
}

}  // namespace dungeon_lab::core
