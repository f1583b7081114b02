// Where a tap walks to, by what the player knows. It only proposes moves, and is no part of the rules.
import { movesUnder } from '../play/moves.js';
import { isAt } from '../play/run.js';
import { type KnownMap, planTrip, type Target } from '../play/travel.js';
import type { Point, Size } from '../values/geometry.js';
import { type GameState, Move, Tile } from './types.js';

const open: number[] = [Tile.floor, Tile.shallow, Tile.bridge, Tile.door];
const sides = movesUnder('4-way');
/** In oil: how far round it is worth going to miss a cell by a sentry, or in a hound's earshot. */
const costOfRisk = 6;
/** In steps. A stray tap on the dark must not send the player back across the floor. */
const longestBlindDetour = 20;

const isAmong = (cells: Point[], cell: Point) => cells.some((each) => isAt(each, cell));

export const placeAfter = ({ x, y }: Point, move: number): Point =>
  move === Move.wait ? { x, y } : { x: x + sides[move].x, y: y + sides[move].y };

export const isWatched = ({ sentries }: GameState, cell: Point): boolean =>
  sentries.some(({ look }) => isAmong(look, cell));

export const isHeard = ({ sentries }: GameState, cell: Point): boolean =>
  sentries.some(({ earshot }) => isAmong(earshot, cell));

/** Whether, as far ahead as the sentries show their looks, every way on from `cell` is seen. */
export function isTrap(
  { width }: Size,
  { sentries, known, hero }: GameState,
  cell: Point,
): boolean {
  const isOpen = ({ x, y }: Point) => open.includes(known[hero.floor][y * width + x]);
  const around = (from: Point) =>
    sides.map(({ x, y }) => ({ x: from.x + x, y: from.y + y })).filter(isOpen);
  let safe = [cell];
  for (let turn = 0; sentries.some(({ later }) => turn < later.length); turn++) {
    const watched = sentries.flatMap(({ later }) => later[turn] ?? []);
    safe = [...safe, ...safe.flatMap(around)].filter((each) => !isAmong(watched, each));
  }
  return safe.length === 0;
}

/** Dijkstra's search, with a list of cells for each total. A cost of 0 is a wall. It gives both ends. */
function cheapestPath({ width, height }: Size, costs: Uint8Array, from: Point, to: Point): Point[] {
  const cameFrom = new Map<number, Point | null>([[from.y * width + from.x, null]]);
  const byTotal: Point[][] = [[from]];
  for (let total = 0; total < byTotal.length && !cameFrom.has(to.y * width + to.x); total++) {
    for (const cell of byTotal[total] ?? []) {
      for (const side of sides) {
        const [x, y] = [cell.x + side.x, cell.y + side.y];
        const cost = x >= 0 && y >= 0 && x < width && y < height ? costs[y * width + x] : 0;
        // A cell costs the same from every side, so the first way to it is the cheapest.
        if (cost === 0 || cameFrom.has(y * width + x)) continue;
        cameFrom.set(y * width + x, cell);
        byTotal[total + cost] ??= [];
        byTotal[total + cost].push({ x, y });
      }
    }
  }
  const path: Point[] = [];
  for (let cell: Point | null | undefined = to; cell; cell = cameFrom.get(cell.y * width + cell.x))
    path.push(cell);
  return isAt(path[path.length - 1], from) ? path.reverse() : [];
}

/**
 * Stairs and hollow walls are entered only when they are the target. A trip into the dark takes the
 * dark to be open, so plan it again after each step.
 */
export function tripTo(
  { width, height }: Size,
  state: GameState,
  target: Target,
): Promise<Point[]> {
  const { hero, sentries } = state;
  const tiles = state.known[hero.floor];
  const indexOf = ({ x, y }: Point) => y * width + x;
  const isOnMap = target.x >= 0 && target.y >= 0 && target.x < width && target.y < height;
  const isBlind = target.slop === 0 && (!isOnMap || tiles[indexOf(target)] === Tile.unseen);
  const isMeant = (cell: number) =>
    Math.hypot((cell % width) - target.x, Math.floor(cell / width) - target.y) <= target.slop;

  const costs = tiles.map((tile, cell) => {
    if (tile === Tile.unseen) return Number(isBlind);
    if (tile === Tile.stairs) return Number(isMeant(cell));
    // The cell that was pointed at may lie behind another of the same wall.
    if (tile === Tile.hollow) return Number(isOnMap && tiles[indexOf(target)] === Tile.hollow);
    return tile === Tile.shallow ? 2 : Number(open.includes(tile));
  });
  for (const cell of sentries.flatMap((sentry) => [sentry, ...sentry.earshot]))
    costs[indexOf(cell)] &&= costOfRisk;

  const known: KnownMap = { width, height, cells: costs.map(Math.sign), movement: '4-way' };
  return planTrip(known, hero, target, async (to) => {
    const path = cheapestPath(known, costs, hero, to);
    const direct = Math.abs(to.x - hero.x) + Math.abs(to.y - hero.y);
    return isBlind && path.length > direct + longestBlindDetour ? [] : path;
  });
}
