// Sentries and clues. Each is told by its shape, and not by its colour alone.
import { type GameState, type Sentry, Tile } from '../../../../lib/expedition/types.js';
import { isAt } from '../../../../lib/play/run.js';
import type { Point } from '../../../../lib/values/geometry.js';
import type { Brush } from './brush.js';

const [alarm, gold, air] = ['#ff4d5e', '#ffd84a', '#a5e2ff'];
/** In cells. A key that is farther off is shown by an arrow at one of these distances. */
const reachesOfKey = [3.2, 4.2, 2.2, 5.2, 1.2];

/** For the next look, and the two after it. */
const lookMarks = [
  ['look', { size: 1.06, opacity: 0.8 }],
  ['later', {}],
  ['later', { size: 0.45, opacity: 0.8 }],
] as const;

const offset = (from: Point, to: Point) => ({ x: to.x - from.x, y: to.y - from.y });

/** The cells that are unsafe, which go under everything that stands. */
export function drawDanger(brush: Brush, { sentries }: GameState): void {
  for (const cell of sentries.flatMap(({ earshot }) => earshot))
    brush.ring(cell, '#fff', { size: 0.48 });
  // A cell shows only the soonest look that is to fall on it.
  const marked: Point[] = [];
  for (const [turn, [figure, pose]] of lookMarks.entries()) {
    for (const cell of sentries.flatMap(({ look, later }) => [look, ...later][turn] ?? [])) {
      if (marked.some((each) => isAt(each, cell))) continue;
      marked.push(cell);
      brush.figure(figure, cell, pose);
    }
  }
}

/** `place` is where it has got to on its way to its cell. */
export function drawSentry(brush: Brush, sentry: Sentry, place: Point, seconds: number): void {
  const { kind, facing, next, chase, earshot } = sentry;
  brush.figure(kind, place, { size: 1.08 });
  const eye = (x: number, y: number, size: number) =>
    brush.disc({ x: place.x + x + 0.11 * facing.x, y: place.y + y + 0.04 * facing.y }, alarm, {
      size,
    });
  if (kind === 'watcher') {
    eye(0, -0.11, 0.28);
    // Facing a wall or the dark, it has no stripes to show how far round it has got.
    brush.arrow(place, facing, 0.62, alarm);
  }
  if (kind === 'guard') for (const x of [-0.08, 0.08]) eye(x, -0.06, 0.11);
  if (!isAt(next, sentry)) brush.arrow(place, offset(sentry, next), 0.8, '#fff');
  const above = { x: place.x + 0.45, y: place.y - 0.55 + 0.05 * Math.sin(2 * seconds) };
  if (chase > 0) brush.text(String(chase), above, alarm, { size: 0.55 });
  else if (earshot.length > 0) brush.text('zz', above, '#fff', { size: 0.45 });
}

/** The first distance at which the key's badge is clear of the sentries and their marks. */
function reachOfKey({ sentries, hero }: GameState, key: Point): number {
  const taken = sentries.flatMap((each) => [each, ...each.look, ...each.earshot]);
  const way = offset(hero, key);
  const isClear = (reach: number) => {
    const share = reach / Math.hypot(way.x, way.y);
    return taken.every(
      ({ x, y }) => Math.hypot(hero.x + share * way.x - x, hero.y + share * way.y - y) > 0.8,
    );
  };
  return reachesOfKey.find(isClear) ?? reachesOfKey[0];
}

export function drawGlints(brush: Brush, state: GameState, hero: Point, seconds: number): void {
  for (const glint of state.glints) {
    const way = offset(hero, glint);
    const distance = Math.hypot(way.x, way.y);
    const size = 0.7 + 0.16 * Math.sin(3 * seconds + glint.x + 2 * glint.y);
    // What is off the screen, or may be under its controls, is pointed to from nearer by.
    const clear = Math.min(
      (brush.reach.x - 1) / Math.abs(way.x),
      Math.max(brush.reach.y - 6, 4) / Math.abs(way.y),
    );
    const share = Math.min(glint.isKey ? reachOfKey(state, glint) / distance : clear, 1);
    const badge = { x: hero.x + share * way.x, y: hero.y + share * way.y };
    if (share === 1 || glint.isKey) brush.figure('glint', glint, { size });
    if (share === 1 && !glint.isKey) continue;
    // Bare, it would be taken for a thing that lay on that cell.
    brush.disc(badge, '#17121cd0', { size: glint.isKey ? 0.8 : 0.6 });
    brush.figure(glint.isKey ? 'key' : 'glint', badge, { size: glint.isKey ? 0.6 : 0.5 });
    if (share < 1)
      brush.arrow(badge, way, glint.isKey ? 0.6 : 0.45, gold, { size: glint.isKey ? 1.2 : 0.7 });
  }
}

export function drawDraught(brush: Brush, state: GameState, hero: Point, seconds: number): void {
  const { draught, known, visible } = state;
  // With the stairs in the light, it would only hide them.
  if (!draught || visible[known[state.hero.floor].indexOf(Tile.stairs)]) return;
  for (let wisp = 0; wisp < 3; wisp++) {
    const along = ((0.6 * seconds + wisp + 0.5) % 3) / 3;
    const opacity = Math.min(1.8 * Math.sin(Math.PI * along), 1);
    brush.arrow(hero, draught, 0.7 + 1.5 * along, air, { size: 1.1, opacity });
  }
}
