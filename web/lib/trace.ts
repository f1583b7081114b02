import { type Core, unwrap } from './core.js';
import { type Dungeon, readDungeon } from './dungeon.js';
import { eventKinds } from './generated/catalogue.js';
import { completeRecipe, type Recipe, recipeNumbers } from './recipe.js';

/** How a map was built, as the core recorded it. wasm/base/trace.hpp describes the events. */
export interface Trace {
  dungeon: Dungeon;
  /** Five numbers for each event: its kind and four values. */
  events: Int32Array;
  phases: string[];
  keyframes: Uint8Array[];
  /** It outgrew its budget, so it ends with just the phases and the finished map. */
  truncated: boolean;
}

const eventLength = 5;

export function recordTrace(core: Core, recipe: Recipe): Trace {
  const full = completeRecipe(recipe);
  const trace = unwrap(core.trace(recipeNumbers(full), readDungeon));
  return { ...trace, dungeon: { ...trace.dungeon, recipe: full } };
}

/** The cells after the first `eventCount` events. */
export function replay(trace: Trace, eventCount = trace.events.length / eventLength): Uint8Array {
  const { width, height } = trace.dungeon;
  const cells = new Uint8Array(width * height);
  for (let i = 0; i < eventCount * eventLength; i += eventLength) {
    const [code, x, y, columns, rows] = trace.events.subarray(i, i + eventLength);
    const kind = eventKinds[code];
    if (kind === 'keyframe') {
      cells.set(trace.keyframes[x]);
    } else if (kind === 'cell' || kind === 'room' || kind === 'corridor' || kind === 'fill') {
      for (let row = y; row < y + rows; row++) {
        cells.fill(kind === 'fill' ? 0 : 1, row * width + x, row * width + x + columns);
      }
    }
  }
  return cells;
}
