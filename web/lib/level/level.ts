import type { CoreLevel } from '../core/results.js';
import { gateKinds, roles } from '../generated/catalogue.js';
import { pointsOf } from '../map/paths.js';
import type { FullPlanOptions } from '../recipe/plan-options.js';
import type { Point, Room, Size } from '../values/geometry.js';

export const TerrainKind = { rock: 0, floor: 1, shallow: 2, deep: 3, bridge: 4 } as const;

export type Role = (typeof roles)[number];

export interface Area {
  role: Role;
  /** A cell in its widest part, and out of the water if it has a dry one. */
  centre: Point;
  bounds: Room;
  /** In cells. */
  size: number;
  /** The fewest gates between it and the start. */
  depth: number;
  /** How many locks lie between it and the start. */
  zone: number;
}

/** A line of floor cells from wall to wall. Areas meet nowhere else. */
export interface Gate {
  cells: Point[];
  /** The wall cells at its ends, which may be just off the map. */
  posts: [Point, Point];
  /** The one that a player comes to first, and then the other. */
  areas: [number, number];
  kind: (typeof gateKinds)[number];
  /** Only if it is locked: its key's position in `keys`. */
  key?: number;
}

export interface Level extends Size {
  /** Row by row: 0 rock, 1 floor, 2 shallow water, 3 deep water (cannot be entered), 4 bridge. */
  terrain: Uint8Array<ArrayBuffer>;
  /** A cell's position in `areas`. -1 on rock, and on floor that cannot be reached. */
  areaOf: Int32Array<ArrayBuffer>;
  areas: Area[];
  gates: Gate[];
  entrance: Point;
  exit: Point;
  /** One key opens every gate that names it. */
  keys: Point[];
  treasures: Point[];
  /** The fewest steps to the exit, with no secret gate. */
  par: number;
  /** The cells of those steps, with both ends. */
  solution: Point[];
  /** Says where the level falls short of what was asked, if it does. */
  notice: string | null;
  /** With these, `plan` gives this level again on the same map. */
  options: FullPlanOptions;
}

/** -1 on rock and off the map. */
export const areaAt = ({ width, height, areaOf }: Level, { x, y }: Point): number =>
  x >= 0 && y >= 0 && x < width && y < height ? areaOf[y * width + x] : -1;

function readAreas(numbers: Int32Array): Area[] {
  const areas: Area[] = [];
  let i = 0;
  const next = () => numbers[i++];
  while (i < numbers.length) {
    areas.push({
      role: roles[next()],
      centre: { x: next(), y: next() },
      bounds: { x: next(), y: next(), width: next(), height: next() },
      size: next(),
      depth: next(),
      zone: next(),
    });
  }
  return areas;
}

function readGates(numbers: Int32Array, points: Point[]): Gate[] {
  const gates: Gate[] = [];
  for (let i = 0, first = 0; i < numbers.length; i += 5) {
    const end = first + 2 + numbers[i + 4];
    const gate: Gate = {
      cells: points.slice(first + 2, end),
      posts: [points[first], points[first + 1]],
      areas: [numbers[i + 2], numbers[i + 3]],
      kind: gateKinds[numbers[i]],
    };
    if (gate.kind === 'locked') gate.key = numbers[i + 1];
    gates.push(gate);
    first = end;
  }
  return gates;
}

export function readLevel(
  made: CoreLevel,
  { width, height }: Size,
  options: FullPlanOptions,
): Level {
  const solution = pointsOf(made.solution);
  return {
    width,
    height,
    terrain: made.terrain,
    areaOf: made.areaOf,
    areas: readAreas(made.areas),
    gates: readGates(made.gates, pointsOf(made.gateCells)),
    entrance: { ...solution[0] },
    exit: { ...solution[solution.length - 1] },
    keys: pointsOf(made.keys),
    treasures: pointsOf(made.treasures),
    par: solution.length - 1,
    solution,
    notice: made.notice || null,
    options,
  };
}
