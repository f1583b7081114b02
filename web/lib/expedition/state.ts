// The state of an expedition is found by replaying its moves from the start.
import { unwrap } from '../core/core.js';
import type { CoreGame } from '../core/results.js';
import { badRun } from '../play/moves.js';
import type { Point } from '../values/geometry.js';
import type { RulesModule } from './module.js';
import { readRun } from './moves.js';
import { readItems, readSentries, rowsOf } from './rows.js';
import {
  type Expedition,
  eventKinds,
  type GameEvent,
  type GameState,
  statuses,
  Tile,
} from './types.js';

/** As in wasm/expedition/game.hpp. With `brightTorch` oil or more, the light is at its widest. */
export const rules = { lives: 3, pointsPerLife: 30, brightTorch: 150 } as const;

const inEarshot = 3;

function readState(made: CoreGame): GameState {
  const [across, down] = made.draught;
  const route = rowsOf(made.route, 3).map(([x, y, floor]) => ({ x, y, floor }));
  const log = rowsOf(made.log, 6).map(([x, y, floor, kind, turn, value]) => {
    return { x, y, floor, kind: eventKinds[kind], turn, value };
  });
  const marks = rowsOf(made.marks, 4);
  const marksOf = (id: number, turn: number) =>
    marks.filter((mark) => mark[2] === id && mark[3] === turn).map(([x, y]) => ({ x, y }));
  return {
    status: statuses[made.status],
    hero: route[route.length - 1],
    torch: made.torch,
    light: made.light,
    lives: made.lives,
    treasure: made.treasure,
    score: made.score,
    known: made.known,
    visible: made.visible,
    allowed: [...made.allowed],
    items: readItems(made.items),
    sentries: readSentries(made.sentries).map((sentry) => ({
      ...sentry,
      look: marksOf(sentry.id, 0),
      later: sentry.kind === 'hound' ? [] : [marksOf(sentry.id, 1), marksOf(sentry.id, 2)],
      earshot: marksOf(sentry.id, inEarshot),
    })),
    glints: readItems(made.glints).map(({ x, y, kind }) => ({ x, y, isKey: kind === 'key' })),
    draught: across || down ? { x: across, y: down } : null,
    events: log.filter(({ turn }) => turn === route.length - 1),
    log,
    route,
  };
}

/** Throws a `DungeonError` for `run` that names the first move that cannot be made. */
export function stateAfter(
  module: RulesModule,
  expedition: Expedition,
  moves: readonly number[],
): GameState {
  const state = readState(unwrap(module.replay(expedition.stages, moves)));
  const made = state.route.length - 1;
  if (made === moves.length) return state;
  throw badRun(
    state.status === 'playing'
      ? `The run does not fit this expedition: move ${made + 1} is blocked.`
      : `The run does not fit this expedition: it goes on after its end, at move ${made}.`,
  );
}

/** A whole run, won or lost. Throws a `DungeonError` for `run` if it is anything else. */
export function replayRun(module: RulesModule, expedition: Expedition, text: string) {
  const moves = readRun(text);
  const state = stateAfter(module, expedition, moves);
  if (state.status === 'playing') throw badRun('The run stops before the expedition is over.');
  return { moves, state };
}

/** Of all that the last move brought about, what the player most needs to hear of. */
export const chiefEvent = ({ events }: GameState): GameEvent | undefined =>
  events.find(({ kind }) => kind === 'caught') ??
  events.find(({ kind }) => kind === 'woke') ??
  events.at(-1);

const landmarks: number[] = [Tile.locked, Tile.hollow, Tile.stairs];

/** Whether a move brought about or showed anything for which a traveller should stop. */
export function isNews(before: GameState, after: GameState): boolean {
  if (after.events.length > 0 || after.status !== 'playing') return true;
  const hasNew = (list: 'items' | 'glints') =>
    after[list].some((a: Point) => !before[list].some((b) => a.x === b.x && a.y === b.y));
  const knew = before.known[after.hero.floor];
  return (
    hasNew('items') ||
    hasNew('glints') ||
    after.sentries.some(({ id }) => !before.sentries.some((each) => each.id === id)) ||
    after.known[after.hero.floor].some((tile, i) => tile !== knew[i] && landmarks.includes(tile))
  );
}
