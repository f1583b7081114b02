#include "base/prune.hpp"

#include "base/shapes.hpp"

namespace dungeon {
namespace {

// Cells are indexes into a map with a solid outer ring.
class Pruner {
 public:
  Pruner(const Grid& grid, Movement movement)
      : cells_(grid.row(0)), width_(grid.size().width), movement_(movement) {}

  bool canFill(int cell) const {
    if (cells_[cell] == 0 || !isDeadEnd(cell)) return false;
    const int out = cells_[cell + 1] - cells_[cell - 1] +
                    (cells_[cell + width_] - cells_[cell - width_]) * width_;
    // Of a region's last two cells, the first stays.
    if (out > 0 && isDeadEnd(cell + out)) return false;
    if (movement_ == Movement::FourWay) return true;
    // Moving eight ways, a dead end may be the only way to a cell at a far corner:
    //
    //     ###.
    //     ..x#
    const int sideways = std::abs(out) == 1 ? width_ : 1;
    return cells_[cell - out - sideways] + cells_[cell - out + sideways] == 0;
  }

 private:
  bool isDeadEnd(int cell) const {
    return cells_[cell - 1] + cells_[cell + 1] + cells_[cell - width_] + cells_[cell + width_] == 1;
  }

  const uint8_t* cells_;
  int width_;
  Movement movement_;
};

}  // namespace

int pruneDeadEnds(Digger& dig, int rounds, Movement movement) {
  if (rounds == 0) return 0;
  dig.trace.phase("Prune dead ends");
  const Grid& grid = dig.layout.grid;
  const Size map = grid.size();
  const Pruner pruner(grid, movement);

  std::vector<int> ends;
  cellsShaped<deadEnd>(BitGrid(grid)).forEach([&](Point cell) {
    ends.push_back(map.indexOf(cell));
  });

  // Only the neighbours of one round's cells can be dead ends in the next.
  int filled = 0;
  std::vector<int> next;
  for (; rounds > 0 && !ends.empty(); rounds--) {
    std::erase_if(ends, [&](int cell) { return !pruner.canFill(cell); });
    for (const int index : ends) {
      if (grid.cells()[index] == 0) continue;
      const Point cell = map.cellAt(index);
      dig.fill(spanning(cell, cell));
      filled++;
      for (const Point step : stepsOf(movement)) {
        if (grid.isFloor(cell + step)) next.push_back(map.indexOf(cell + step));
      }
    }
    ends.swap(next);
    next.clear();
  }
  return filled;
}

}  // namespace dungeon
