import { FLOOR, type Grid } from './grid.js';

export const UNREACHED = -1;

/**
 * Spreads over the floor from `start`, writing each cell's steps from it into `steps`.
 * Returns the cells that it reached, nearest first.
 */
export function floodFill({ width, cells }: Grid, start: number, steps: Int32Array): number[] {
  const reached = [start];
  steps[start] = 0;

  function visit(cell: number, distance: number) {
    if (cells[cell] !== FLOOR || steps[cell] !== UNREACHED) return;
    steps[cell] = distance;
    reached.push(cell);
  }

  // The list is the queue. Recursion would overflow the stack on a large map.
  for (let next = 0; next < reached.length; next++) {
    const cell = reached[next];
    const distance = steps[cell] + 1;
    if (cell % width > 0) visit(cell - 1, distance);
    if (cell % width < width - 1) visit(cell + 1, distance);
    if (cell >= width) visit(cell - width, distance);
    if (cell + width < cells.length) visit(cell + width, distance);
  }
  return reached;
}

/** The cells of each region, largest first. */
export function findRegions(grid: Grid): number[][] {
  const steps = new Int32Array(grid.cells.length).fill(UNREACHED);
  const regions: number[][] = [];
  for (let cell = 0; cell < steps.length; cell++) {
    if (grid.cells[cell] === FLOOR && steps[cell] === UNREACHED) {
      regions.push(floodFill(grid, cell, steps));
    }
  }
  return regions.sort((a, b) => b.length - a.length);
}
