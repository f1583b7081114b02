import { findRegions, floodFill, UNREACHED } from './flood-fill.js';
import type { Grid } from './grid.js';
import { Random } from './random.js';

const ratio = (part: number, whole: number) => (whole === 0 ? null : part / whole);

function countShapes({ width, height, cells }: Grid) {
  const at = (x: number, y: number) =>
    x >= 0 && y >= 0 && x < width && y < height ? cells[y * width + x] : 0;
  const counts = { floor: 0, deadEnds: 0, narrow: 0, open: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!at(x, y)) continue;
      const across = at(x - 1, y) + at(x + 1, y);
      const along = at(x, y - 1) + at(x, y + 1);
      const corners = at(x - 1, y - 1) + at(x + 1, y - 1) + at(x - 1, y + 1) + at(x + 1, y + 1);
      counts.floor++;
      if (across + along === 1) counts.deadEnds++;
      if (across === 0 || along === 0) counts.narrow++;
      if (across + along + corners === 8) counts.open++;
    }
  }
  return counts;
}

/** Walks between eight random pairs of cells in a region. */
function sampleTrips(grid: Grid, region: number[], seed: number) {
  const { width, height } = grid;
  const cells = Int32Array.from(region).sort();
  const random = new Random(seed ^ 0x5bd1e995);
  const steps = new Int32Array(width * height);
  const sums = { trips: 0, pathRatio: 0, detour: 0 };
  for (let i = 0; i < 8; i++) {
    const start = cells[random.below(cells.length)];
    const end = cells[random.below(cells.length)];
    if (start === end) continue;
    floodFill(grid, start, steps.fill(UNREACHED));
    const columnsApart = Math.abs((start % width) - (end % width));
    const rowsApart = Math.abs(Math.floor(start / width) - Math.floor(end / width));
    sums.trips++;
    sums.pathRatio += steps[end] / (width + height);
    sums.detour += steps[end] / (columnsApart + rowsApart);
  }
  return sums;
}

export function measure(grid: Grid, seed: number) {
  const { floor, deadEnds, narrow, open } = countShapes(grid);
  const regions = findRegions(grid);
  const main = regions[0] ?? [];
  const pairs = regions.reduce((sum, region) => sum + region.length ** 2, 0);
  const { trips, pathRatio, detour } = sampleTrips(grid, main, seed);
  return {
    floorShare: floor / grid.cells.length,
    regions: regions.length,
    largestShare: ratio(main.length, floor),
    linkedPairs: ratio(pairs, floor ** 2),
    deadEnds,
    narrowShare: ratio(narrow, floor),
    openShare: ratio(open, floor),
    pathRatio: ratio(pathRatio, trips),
    detour: ratio(detour, trips),
  };
}
