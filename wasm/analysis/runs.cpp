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

  // How many edges a word has cannot be predicted, so they are written in whole batches. What
  // spills over is overwritten by the next word's.
  constexpr int batch = 8;
  edges_ = std::vector<int>(total + batch);
  int first = -pitch_ - 64;
  for (auto [bits, earlier] : words_) {
    int* next = edges_.data() + earlier;
    do {
#pragma GCC unroll 8
      for (int i = 0; i < batch; i++, bits &= bits - 1) *next++ = first + std::countr_zero(bits);
    } while (bits != 0);
    first += 64;
  }
  edges_.resize(total);
}

}  // namespace dungeon_lab::core
