import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  dailyExpedition,
  expeditionFrom,
  seededExpedition,
} from '../../web/lib/expedition/make.js';
import { loadRules } from '../../web/lib/expedition/module.js';
import { readRun, writeRun } from '../../web/lib/expedition/moves.js';
import { isNews, replayRun, rules, stateAfter } from '../../web/lib/expedition/state.js';
import { Move, Tile } from '../../web/lib/expedition/types.js';
import { directionOf, directions } from '../../web/lib/play/moves.js';
import { drawn, faultOf, lab, validRecipe } from './support.js';

const module = await loadRules();
const after = (expedition, moves) => stateAfter(module, expedition, moves);
const movesAlong = (path) =>
  path.slice(1).map(({ x, y }, i) => directionOf(x - path[i].x, y - path[i].y));
const has = (cells, { x, y }) => cells.some((cell) => cell.x === x && cell.y === y);
const tileAt = ({ tiles, map }, { x, y }) => tiles[y * map.width + x];
const familyOf = ({ algorithm }) => lab.algorithms.find(({ id }) => id === algorithm).family;
const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const daily = dailyExpedition(module, '2027-01-01');

/** The moves to a cell of the first floor, through no lock. Undefined if there is no way. */
function movesTo(
  { floors: [{ tiles, map, level }] },
  goal,
  shut = [Tile.rock, Tile.deep, Tile.locked, Tile.stairs],
) {
  const known = { ...map, cells: tiles.map((tile) => +!shut.includes(tile)) };
  const path = lab.path(known, level.entrance, goal);
  return path ? movesAlong(path) : undefined;
}

describe('making one', () => {
  test('any seed has three families, stairs that join, and a solution that is never caught', () => {
    const holds = (seed) => {
      const expedition = seededExpedition(module, seed);
      const { floors } = expedition;
      expect(new Set(floors.map(familyOf)).size).toBe(3);
      for (const [i, { level, tiles, sentries }] of floors.entries()) {
        if (i > 0) expect(level.entrance).toEqual(floors[i - 1].level.exit);
        for (const tile of [Tile.locked, Tile.hollow, Tile.shallow]) expect(tiles).toContain(tile);
        expect(sentries.length).toBeGreaterThan(0);
      }
      expect(after(expedition, expedition.solution)).toMatchObject({
        status: 'out',
        lives: rules.lives,
      });
    };
    fc.assert(fc.property(anySeed, holds), { numRuns: 30 });
  });

  test('a daily depends on its date alone, and survives a trip to another thread', () => {
    expect(dailyExpedition(module, '2027-01-01')).toEqual(daily);
    expect(dailyExpedition(module, '2027-01-02').stages).not.toEqual(daily.stages);
    expect(after(structuredClone(daily), [Move.wait])).toEqual(after(daily, [Move.wait]));
    expect(() => dailyExpedition(module, '2027-02-30')).toThrow('a date like');
  });

  test.each(lab.algorithms.map(({ id }) => id))('a map of %s is refused or can be won', (id) => {
    const holds = (recipe) => {
      const map = lab.generate(recipe);
      let expedition: ReturnType<typeof expeditionFrom>;
      const fault = faultOf(() => {
        expedition = expeditionFrom(module, map);
      });
      if (fault) return void expect(fault.name).toBe('DungeonError');
      expect(expedition.floors[0].map.cells).toEqual(map.cells);
      expect(expedition.floors.slice(1).map(familyOf)).not.toContain(familyOf({ algorithm: id }));
      expect(after(expedition, expedition.solution)).toMatchObject({
        status: 'out',
        lives: rules.lives,
      });
    };
    const usual = { algorithm: id, seed: 1, width: 60, height: 40 };
    expect(expeditionFrom(module, lab.generate(usual)).floors).toHaveLength(3);
    fc.assert(fc.property(validRecipe(id), holds), { numRuns: 5, examples: [[usual]] });
  });

  test.each([
    [drawn('###'), 'no floor'],
    [drawn('.'.repeat(20)), "20 to 600 steps, and this map's is 19"],
    [drawn('.'.repeat(602)), "this map's is 601"],
    [drawn(...Array(129).fill('.'.repeat(128))), '16512 cells, and the most is 16384'],
  ])('an unfit map is told why (%#)', (map, reason) => {
    const ends =
      map.height === 1 && map.cells[0]
        ? { entrance: { x: 0, y: 0 }, exit: { x: map.width - 1, y: 0 } }
        : {};
    expect(() => expeditionFrom(module, map, ends)).toThrow(reason);
  });
});

describe('the rules', () => {
  test('the light shrinks with the torch, whose end scores nothing', () => {
    const { oil } = daily.floors[0];
    const waiting = (left) => after(daily, Array(oil - left).fill(Move.wait));
    const lights = [rules.brightTorch, rules.brightTorch - 1, 1].map((left) => waiting(left).light);
    expect(lights).toEqual([7, 6, 2]);
    const lit = (left) => waiting(left).visible.filter(Boolean).length;
    expect(lit(1)).toBeLessThan(lit(oil));
    expect(waiting(0)).toMatchObject({ status: 'dark', score: 0, allowed: [] });
  });

  test('a key glints until it is seen, and then its gates open and the draught leads on', () => {
    const [floor] = daily.floors;
    const [key] = floor.level.keys;
    expect(after(daily, [])).toMatchObject({ draught: null });
    expect(after(daily, []).glints).toContainEqual({ ...key, isKey: true });

    const { turn } = after(daily, daily.solution).log.find(({ kind }) => kind === 'key');
    const state = after(daily, daily.solution.slice(0, turn));
    expect(state.events).toMatchObject([{ kind: 'key', ...key }]);
    expect(state.known[0]).not.toContain(Tile.locked);
    const open = {
      ...floor.map,
      cells: floor.tiles.map((tile) => +![Tile.rock, Tile.deep, Tile.hollow].includes(tile)),
    };
    const steps = { ...floor, tiles: lab.distances(open, floor.level.exit) };
    const ahead = { x: key.x + state.draught.x, y: key.y + state.draught.y };
    expect(tileAt(steps, ahead)).toBe(tileAt(steps, key) - 4);
  });

  // A wanderer who makes for the items of the first floor, and so meets all that the rules cover.
  test('each turn does what the one before had shown', () => {
    const met = new Set();
    function checkTurn(expedition, before, state, move) {
      const floor = expedition.floors[0];
      const step = directions[move];
      const cell = { x: before.hero.x + step.x, y: before.hero.y + step.y };
      const kinds = state.events.map(({ kind }) => kind);
      const gained = (...wanted) =>
        state.events.reduce((sum, { kind, value }) => sum + (wanted.includes(kind) ? value : 0), 0);
      const isWatched = before.sentries.some(({ look }) => has(look, cell));
      const tile = tileAt({ ...floor, tiles: before.known[0] }, cell);
      expect(state.hero).toEqual({ ...cell, floor: 0 });
      expect(state.lives).toBe(before.lives - +isWatched);
      expect(kinds.includes('woke')).toBe(
        before.sentries.some(({ earshot }) => has(earshot, cell)),
      );
      expect(kinds.includes('secret')).toBe(tile === Tile.hollow);
      if (tile === Tile.hollow) {
        const beside = directions.slice(0, 4).map(({ x, y }) => ({ x: cell.x + x, y: cell.y + y }));
        const tilesBeside = ({ known }) =>
          beside.map((each) => tileAt({ ...floor, tiles: known[0] }, each));
        if (tilesBeside(before).includes(Tile.hollow)) met.add('thick secret');
        expect(tilesBeside(state)).not.toContain(Tile.hollow);
      }
      expect(state.torch).toBe(
        Math.max(0, before.torch - (tile === Tile.shallow ? 2 : 1)) + gained('oil'),
      );
      expect(state.treasure).toBe(before.treasure + gained('gold', 'gem'));
      expect(state.score).toBe(0);
      if (tile === Tile.shallow || tile === Tile.door) expect(isWatched).toBe(false);
      if (kinds.length > 0) expect(isNews(before, state)).toBe(true);
      for (const sentry of state.sentries) {
        const was = before.sentries.find(({ id }) => id === sentry.id);
        if (!was) expect(isNews(before, state)).toBe(true);
        else expect([sentry.x, sentry.y]).toEqual([was.next.x, was.next.y]);
        if (was?.later[0]) expect(was.later[0].every((each) => has(sentry.look, each))).toBe(true);
      }
      for (const each of [...kinds, state.status, `tile ${tile}`]) met.add(each);
    }

    for (let seed = 1; seed <= 6; seed++) {
      const expedition = seededExpedition(module, seed);
      for (const item of expedition.floors[0].items) {
        const moves = movesTo(expedition, item) ?? [];
        let before = after(expedition, []);
        for (let i = 0; i < moves.length && before.status === 'playing'; i++) {
          const state = after(expedition, moves.slice(0, i + 1));
          checkTurn(expedition, before, state, moves[i]);
          before = state;
        }
      }
    }
    expect([...met]).toEqual(
      expect.arrayContaining([
        'key',
        'oil',
        'gold',
        'gem',
        'secret',
        'thick secret',
        'woke',
        'caught',
        `tile ${Tile.shallow}`,
      ]),
    );
  });

  test('nothing is told of the floors below, or of cells beyond the light', () => {
    const { known, visible, hero, light } = after(daily, []);
    const { width } = daily.floors[0].map;
    expect(new Set([...known[1], ...known[2]])).toEqual(new Set([Tile.unseen]));
    expect(known[0].map((tile) => +(tile !== Tile.unseen))).toEqual(visible);
    const isFar = (i) =>
      Math.hypot((i % width) - hero.x, Math.floor(i / width) - hero.y) > light + 2;
    expect(visible.some((isLit, i) => isLit && isFar(i))).toBe(false);
  });
});

describe('a run as text', () => {
  const moves = daily.solution;
  const text = writeRun(moves);

  test('gives its moves and its score, and is short', () => {
    const { state } = replayRun(module, daily, text);
    expect(readRun(text)).toEqual(moves);
    expect(state.score).toBe(state.treasure + rules.lives * rules.pointsPerLife);
    expect(writeRun(Array(2400).fill(Move.wait)).length).toBeLessThan(1500);
  });

  test.each([
    [text.slice(0, -3), 'cut off'],
    [writeRun([7]), 'moves that an expedition does not'],
    [writeRun(moves.slice(0, -1)), 'stops before'],
    [writeRun([...moves, Move.wait]), `after its end, at move ${moves.length}`],
    [writeRun(Array(50).fill(Move.left)), /move \d+ is blocked/],
  ])('says what is wrong with it (%#)', (run, reason) => {
    expect(() => replayRun(module, daily, run)).toThrow(reason);
  });

  test('whatever it holds, it is replayed or refused', () => {
    const changed = fc
      .tuple(fc.nat(moves.length - 1), fc.nat(7))
      .map(([i, move]) => writeRun(moves.with(i, move)));
    const holds = (run) => {
      const fault = faultOf(() => replayRun(module, daily, run));
      if (fault) expect(fault).toMatchObject({ name: 'DungeonError', field: 'run' });
    };
    fc.assert(fc.property(fc.oneof(fc.string(), changed), holds));
  });
});
