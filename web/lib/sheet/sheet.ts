// All that goes on paper. A players' copy is made without what is hidden, so no writer can leak it.
import { type Drawing, drawingOf, type Furnished } from '../drawing/furnished.js';
import { lineOf } from '../level/gate-line.js';
import type { Level } from '../level/level.js';
import { dungeonTitle } from '../level/title.js';
import { fingerprint } from '../map/fingerprint.js';
import type { FullRecipe } from '../recipe/recipe.js';
import { seedNumber } from '../recipe/seed.js';
import { DungeonError } from '../values/error.js';
import { counted, decimal } from '../values/format.js';
import type { Grid, Point, Room } from '../values/geometry.js';
import { type Entry, keyOf } from './key.js';
import { cellsOf } from './survey.js';

export interface SheetMap extends Furnished {
  recipe?: FullRecipe | null;
  madeFrom?: FullRecipe;
}

/** An area's number, and the cells that it may stand on. */
export interface Label {
  number: number;
  centre: Point;
  cells: Point[];
}

export interface Sheet {
  title: string;
  /** Like "27 areas · 2 locks". Empty for players, as are the three lists. */
  summary: string;
  drawing: Drawing;
  /** Of the floor that is drawn. */
  bounds: Room;
  key: Entry[];
  labels: Label[];
  /** The lines at which areas meet with no door. */
  borders: [Point, Point][];
}

/** Three digits fit a label. */
const mostAreas = 999;

function boundsOf({ width, height, cells }: Grid): Room {
  const [y, bottom] = [cells.indexOf(1), cells.lastIndexOf(1)].map((i) => Math.floor(i / width));
  let [x, right] = [width, 0];
  for (let row = 0; row < height; row++) {
    const own = cells.subarray(row * width, (row + 1) * width);
    if (own.includes(1))
      [x, right] = [Math.min(x, own.indexOf(1)), Math.max(right, own.lastIndexOf(1))];
  }
  return { x, y, width: right - x + 1, height: bottom - y + 1 };
}

function summaryOf({ areas, keys, gates, treasures }: Level): string {
  const secrets = gates.filter(({ kind }) => kind === 'secret');
  return Object.entries({ area: areas, lock: keys, 'secret door': secrets, treasure: treasures })
    .flatMap(([noun, { length }]) => (length > 0 ? counted(length, noun) : []))
    .join(' · ');
}

/** `markers` asks for the game master's copy. */
export function sheetOf(
  map: SheetMap,
  { title, markers }: { title: string; markers: boolean },
): Sheet {
  const { level } = map;
  if (!level) throw new Error('A sheet needs a level.');
  const origin = map.recipe ?? map.madeFrom ?? { seed: fingerprint(map) };
  const drawing = drawingOf(map, { markers });
  const common = { title: title || dungeonTitle(origin), bounds: boundsOf(drawing) };
  if (!markers) {
    // Stairs are there for anyone to see.
    const stairs = (['entrance', 'exit'] as const).map((kind) => ({ ...level[kind], kind }));
    const features = [...(drawing.features ?? []), ...stairs];
    return {
      ...common,
      drawing: { ...drawing, features },
      summary: '',
      key: [],
      labels: [],
      borders: [],
    };
  }
  if (level.areas.length > mostAreas) {
    const count = `up to ${mostAreas} areas, and this level has ${decimal(level.areas.length)}`;
    throw new DungeonError('format', `A key takes ${count}. Use a smaller map.`);
  }
  const key = keyOf(level, String(seedNumber(origin.seed)), drawing.making);
  const cells = cellsOf(level);
  const labels = key.map(({ number, area }) => ({
    number,
    centre: level.areas[area].centre,
    cells: cells[area],
  }));
  const borders = level.gates.filter(({ kind }) => kind === 'open').map(lineOf);
  return { ...common, drawing, summary: summaryOf(level), key, labels, borders };
}
