import { FLOOR, type Grid, solidGrid, WALL } from './grid.js';
import { Random } from './random.js';

export function cave(
  width: number,
  height: number,
  seed: number,
  { wallPercent = 45, passes = 5, birth = 5, survive = 4 } = {},
): Grid {
  const grid = solidGrid(width, height);
  const { cells } = grid;
  const random = new Random(seed);

  // Every loop skips the outer ring, so it stays wall.
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      cells[y * width + x] = random.chance(wallPercent) ? WALL : FLOOR;
    }
  }

  for (let pass = 0; pass < passes; pass++) {
    // All cells change at once, so count neighbours in a copy.
    const before = cells.slice();
    for (let y = 1; y < height - 1; y++) {
      for (let x = 1; x < width - 1; x++) {
        const cell = y * width + x;
        const above = before[cell - width - 1] + before[cell - width] + before[cell - width + 1];
        const below = before[cell + width - 1] + before[cell + width] + before[cell + width + 1];
        const walls = 8 - (above + before[cell - 1] + before[cell + 1] + below);
        cells[cell] = walls >= (before[cell] === WALL ? survive : birth) ? WALL : FLOOR;
      }
    }
  }
  return grid;
}
