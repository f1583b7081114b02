import { expect, test } from 'vitest';
import { Adviser } from '../../web/app/views/play/expedition/advice.js';
import { Tile } from '../../web/lib/expedition/types.js';

const hero = { x: 0, y: 0, floor: 0 };
const sentry = (kind, more = {}) => ({ kind, look: [], later: [], earshot: [], chase: 0, ...more });

/** What is said after each turn. A turn is given by how it differs from an empty floor. */
function adviceFor(...turns) {
  const adviser = new Adviser();
  return turns.map((turn, i) => {
    const state = {
      status: 'playing',
      hero,
      torch: 100,
      lives: 3,
      draught: null,
      known: [[Tile.floor], [Tile.floor]],
      visible: [1],
      sentries: [],
      glints: [],
      events: [],
      route: Array(i + 2),
      ...turn,
    };
    return adviser.after(state)?.text.split(/[.!]/)[0];
  });
}

test('a lesson goes with what it speaks of, and comes again until it has had three turns', () => {
  const guard = { sentries: [sentry('guard')] };
  expect(adviceFor(guard, {}, guard, {}, guard, {}, guard)).toEqual([
    'A guard',
    undefined,
    'A guard',
    undefined,
    'A guard',
    undefined,
    undefined,
  ]);
});

test('a report is taken down after six turns', () => {
  const said = adviceFor({ events: [{ kind: 'oil', value: 30 }] }, ...Array(7).fill({}));
  expect(said).toEqual([...Array(7).fill('30 more oil'), undefined]);
});

test('a hound that wakes is told before the gem that woke it', () => {
  const events = [{ kind: 'woke' }, { kind: 'gem', value: 100 }];
  expect(adviceFor({ events, sentries: [sentry('hound', { chase: 12 })] })).toEqual([
    'The hound wakes',
  ]);
});

test('a hero on the stripes is warned every time', () => {
  const [safe, watched] = [[], [hero]].map((look) => ({ sentries: [sentry('guard', { look })] }));
  const warning = 'A sentry is about to look where you stand';
  const said = adviceFor(safe, safe, safe, watched, watched, watched, safe, watched);
  expect(said.slice(3)).toEqual([warning, warning, warning, undefined, warning]);
});

test('only the last stairs are the way out', () => {
  const known = [[Tile.stairs], [Tile.stairs]];
  expect(adviceFor({ known }, { known, hero: { ...hero, floor: 1 } })).toEqual([
    'The stairs',
    'The way out',
  ]);
});
