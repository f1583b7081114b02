// The facts of each area. All that a key says of the map comes from these.
import type { Making } from '../drawing/wear.js';
import { type Area, areaAt, type Gate, type Level, TerrainKind } from '../level/level.js';
import type { Point, Size } from '../values/geometry.js';
import { findBuilt } from './masonry.js';

const compass = 'north north-east east south-east south south-west west north-west'.split(' ');

export interface Way {
  gate: Gate;
  /** The area that it leads to. */
  to: number;
  /** The way that one faces going through it. */
  heading: string;
}

/** Its measures leave out gates, and the stubs of corridor that lead to a room's doors. */
export interface Survey extends Size {
  area: Area;
  squares: number;
  /** A corridor or a tunnel, whatever its role. */
  isNarrow: boolean;
  /** Made by masons, and not by nature. */
  isBuilt: boolean;
  /** Lone cells of rock. */
  pillars: number;
  shallow: number;
  deep: number;
  bridge: number;
  /** The side that its water is on, if it keeps to one. */
  wetSide?: string;
  /** Clockwise from north. */
  ways: Way[];
}

const around = [-1, 0, 1].flatMap((y) => [-1, 0, 1].flatMap((x) => (x || y ? [{ x, y }] : [])));
const corners = around.filter(({ x, y }) => x && y);

const headingOf = ({ x, y }: Point) =>
  compass[(Math.round((Math.atan2(x, -y) * 4) / Math.PI) + 8) % 8];

/** Square to the line between its posts, from its first area to its second. */
function stepThrough(level: Level, { posts: [from, to], cells, areas }: Gate): Point {
  const step = { x: from.y - to.y, y: to.x - from.x };
  let agreement = 0;
  for (const cell of cells) {
    for (const { x, y } of around) {
      const side = areas.indexOf(areaAt(level, { x: cell.x + x, y: cell.y + y }));
      if (side >= 0) agreement += (side ? 1 : -1) * (x * step.x + y * step.y);
    }
  }
  return agreement < 0 ? { x: -step.x, y: -step.y } : step;
}

function waysOf(level: Level): Way[][] {
  const ways = level.areas.map((): Way[] => []);
  for (const gate of level.gates) {
    const [{ x, y }, [near, far]] = [stepThrough(level, gate), gate.areas];
    ways[near].push({ gate, to: far, heading: headingOf({ x, y }) });
    ways[far].push({ gate, to: near, heading: headingOf({ x: -x, y: -y }) });
  }
  for (const own of ways)
    own.sort((a, b) => compass.indexOf(a.heading) - compass.indexOf(b.heading));
  return ways;
}

/** The cells of each area. */
export function cellsOf({ areas, areaOf, width }: Level): Point[][] {
  const cells = areas.map((): Point[] => []);
  areaOf.forEach((area, i) => {
    cells[area]?.push({ x: i % width, y: Math.floor(i / width) });
  });
  return cells;
}

function extentOf(cells: Point[], axis: 'x' | 'y') {
  const least = cells.reduce((least, cell) => Math.min(least, cell[axis]), Infinity);
  const most = cells.reduce((most, cell) => Math.max(most, cell[axis]), -Infinity);
  return { middle: (least + most) / 2, length: most - least + 1 };
}

function sideOf(wet: Point[], cells: Point[]): string | undefined {
  if (wet.length === 0) return undefined;
  const [x, y] = (['x', 'y'] as const).map((axis) => {
    const { middle } = extentOf(cells, axis);
    return [-1, 1].find((way) => wet.every((cell) => way * (cell[axis] - middle) > 0)) ?? 0;
  });
  return x || y ? headingOf({ x, y }) : undefined;
}

/** Like an oval, whose walls are all curves. A doorway may spoil a cell or two. */
function isSymmetrical(cells: Point[]): boolean {
  const [across, down] = [extentOf(cells, 'x').middle, extentOf(cells, 'y').middle];
  const own = new Set(cells.map(({ x, y }) => `${x} ${y}`));
  const mirrored = cells.filter(
    ({ x, y }) => own.has(`${2 * across - x} ${y}`) && own.has(`${x} ${2 * down - y}`),
  );
  return mirrored.length >= 0.93 * cells.length;
}

export function surveysOf(level: Level, making?: Making): Survey[] {
  const { areas, gates, terrain } = level;
  const indexOf = ({ x, y }: Point) => y * level.width + x;
  const inGate = new Set(gates.flatMap(({ cells }) => cells.map(indexOf)));
  const ways = waysOf(level);
  const hasBuiltWalls = findBuilt(level, making);

  const surveys = cellsOf(level).map((all, index): Survey => {
    const area = areas[index];
    const isOwn = (cell: Point, dx: number, dy: number) =>
      areaAt(level, { x: cell.x + dx, y: cell.y + dy }) === index;
    const isInBlock = (cell: Point) =>
      corners.some(({ x, y }) => isOwn(cell, x, y) && isOwn(cell, x, 0) && isOwn(cell, 0, y));
    const isBesidePillar = (cell: Point) =>
      around.every(({ x, y }) => isOwn(cell, x + 1, y)) && !terrain[indexOf(cell) + 1];
    const count = (kind: number) => all.filter((cell) => terrain[indexOf(cell)] === kind).length;

    const inner = all.filter((cell) => !inGate.has(indexOf(cell)));
    const body = inner.filter(isInBlock);
    const pillars = all.filter(isBesidePillar).length;
    const isNarrow = area.role === 'passage' || 2 * body.length < inner.length;
    const cells =
      [pillars > 0 || isNarrow || body.length < 0.8 * inner.length ? inner : body, all].find(
        ({ length }) => length > 0,
      ) ?? all;
    const [width, height] = [extentOf(cells, 'x').length, extentOf(cells, 'y').length];
    const wet = all.filter((cell) => terrain[indexOf(cell)] > TerrainKind.floor);
    return {
      ...{ area, width, height, squares: cells.length, isNarrow, pillars, ways: ways[index] },
      isBuilt: hasBuiltWalls[index] || (making === 'built' && isSymmetrical(cells)),
      shallow: count(TerrainKind.shallow),
      deep: count(TerrainKind.deep),
      bridge: count(TerrainKind.bridge),
      wetSide: sideOf(wet, cells),
    };
  });
  // A passage between caves is a tunnel, however straight it is.
  for (const survey of surveys.filter(({ isNarrow }) => isNarrow)) {
    const rooms = survey.ways.map(({ to }) => surveys[to]).filter(({ isNarrow }) => !isNarrow);
    if (rooms.length > 0 && !rooms.some(({ isBuilt }) => isBuilt)) survey.isBuilt = false;
  }
  return surveys;
}

/** The areas as a thorough party meets them: side ways first, and a lock once all else is seen. */
export function visitingOrder(level: Level, surveys: Survey[]): number[] {
  const onTheWay = new Set(level.solution.map((cell) => areaAt(level, cell)));
  const order = new Set<number>();
  const [ahead, behindLocks] = [[areaAt(level, level.entrance)], [] as number[]];
  while (ahead.length + behindLocks.length > 0) {
    const area = ahead.pop() ?? (behindLocks.shift() as number);
    if (order.has(area)) continue;
    order.add(area);
    const ways = surveys[area].ways.toSorted(
      (a, b) => Number(onTheWay.has(b.to)) - Number(onTheWay.has(a.to)),
    );
    for (const { gate, to } of ways) (gate.kind === 'locked' ? behindLocks : ahead).push(to);
  }
  return [...order];
}
