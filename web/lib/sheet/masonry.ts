// Whether an area was built or worn away. The walls are judged as they are for drawing, so that the
// key calls a cave what the map shows as one.
import { around, lengthOf } from '../drawing/outline.js';
import { roundRoomFinder } from '../drawing/round-rooms.js';
import { traceWalls } from '../drawing/walls.js';
import { type Making, wearOf } from '../drawing/wear.js';
import { areaAt, type Level } from '../level/level.js';
import type { Point } from '../values/geometry.js';

const cellsAt = ({ x, y }: Point) =>
  [y - 1, y].flatMap((row) => [x - 1, x].map((column) => ({ x: column, y: row })));

/** Of an area's wall, less than this share is worn if it was built. A cave has straight parts too. */
const mostWorn = 0.4;

/** For each area. */
export function findBuilt(level: Level, making?: Making): boolean[] {
  const grid = { ...level, cells: level.terrain.map(Math.sign) };
  const loops = traceWalls(grid, false);
  const roomAt = roundRoomFinder(grid, making === 'natural' ? [] : loops.flat());
  const isRound = loops.map((loop) =>
    loop.map((corner) => cellsAt(corner).some(({ x, y }) => roomAt(x, y))),
  );
  const wear = wearOf(grid, loops, isRound, making);
  const walls = level.areas.map(() => ({ length: 0, worn: 0 }));
  for (const [n, loop] of loops.entries()) {
    for (const [i, corner] of loop.entries()) {
      const length = lengthOf(corner, around(loop, i - 1)) + lengthOf(corner, around(loop, i + 1));
      for (const area of new Set(cellsAt(corner).map((cell) => areaAt(level, cell)))) {
        if (area < 0) continue;
        walls[area].length += length;
        if (wear[n][i]) walls[area].worn += length;
      }
    }
  }
  return walls.map(({ length, worn }) =>
    length ? worn < mostWorn * length : making !== 'natural',
  );
}
