import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawn, faultOf, lab } from './support.js';
import { stepsFrom } from './walking.js';

const indexIn = ({ width }, { x, y }) => y * width + x;

test.each(['4-way', '8-way'])(
  'moving %s, a door closes something, and bears no marker',
  (movement) => {
    let count = 0;
    for (const [algorithm, width, height] of [
      ['maze', 10, 10],
      ['bsp', 30, 20],
      ['accretion', 30, 20],
    ]) {
      for (let seed = 1; seed <= 150; seed++) {
        const map = lab.generate({ algorithm, seed, width, height, movement });
        const { entrance, key, exit, doors } = lab.furnish(map);
        for (const door of doors) {
          const cell = indexIn(map, door);
          const shut = { ...map, cells: map.cells.with(cell, 0) };
          const across = map.cells[cell + 1] ? 1 : width;
          const [back, front] = [cell - across, cell + across].map((side) =>
            stepsFrom(shut, side, movement),
          );
          const wayRound = back[cell + across];
          expect([entrance, key, exit]).not.toContainEqual(door);
          expect(wayRound < 0 || wayRound >= 10).toBe(true);
          for (const side of [back, front])
            expect(side.filter((steps) => steps >= 0).length).toBeGreaterThan(3);
          count++;
        }
      }
    }
    expect(count).toBeGreaterThan(1000);
  },
);

test('an independent search confirms par on 1,000 maps, all within the main region', () => {
  for (let seed = 0; seed < 1000; seed++) {
    const [round, count] = [Math.floor(seed / lab.algorithms.length), lab.algorithms.length];
    const [algorithm, movement] = [lab.algorithms[seed % count].id, round % 2 ? '4-way' : '8-way'];
    const map = lab.generate({ algorithm, seed, movement, repair: round % 3 ? 'none' : 'tunnel' });
    const before = map.cells.join('');
    const { entrance, key, exit, par } = lab.furnish(map);
    const steps = stepsFrom(map, indexIn(map, key), movement);
    const legs = [entrance, exit].map((end) => steps[indexIn(map, end)]);
    const figures = lab.measure(map, { metrics: ['par', 'largestShare', 'floorShare'] });
    expect([par, figures.par, Math.min(...legs) > 0]).toEqual([legs[0] + legs[1], par, true]);
    expect(steps.filter((each) => each >= 0).length).toBeCloseTo(
      4000 * figures.floorShare * figures.largestShare,
    );
    expect(map.cells.join('')).toBe(before);
  }
});

test.each(lab.algorithms.map(({ id }) => id))(
  'in %s the exit is far, and the key off the way to it',
  (algorithm) => {
    const detours = [];
    for (let seed = 0; seed < 30; seed++) {
      const map = lab.generate({ algorithm, seed });
      const { entrance, exit, par } = lab.furnish(map);
      const steps = stepsFrom(map, indexIn(map, entrance));
      expect(steps[indexIn(map, exit)]).toBe(Math.max(...steps));
      detours.push(par - steps[indexIn(map, exit)]);
    }
    // Round one great loop the key can lie on a second way that is as short, so there the median counts.
    const place = ['cyclic', 'noise'].includes(algorithm) ? 15 : 0;
    expect(detours.sort((a, b) => a - b)[place]).toBeGreaterThan(10);
  },
);

test('any map gets three different floor cells, or an error', () => {
  const rows = fc.array(fc.stringMatching(/^[.#]{5}$/), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(rows, (lines) => {
      const map = drawn(...lines);
      const { largestShare, floorShare } = lab.measure(map);
      if (Math.round(largestShare * floorShare * map.cells.length) < 3) {
        expect(faultOf(() => lab.furnish(map)).message).toMatch(/at least 3 floor cells/);
        return;
      }
      const { entrance, key, exit } = lab.furnish(map);
      const places = [...new Set([entrance, key, exit].map((each) => indexIn(map, each)))];
      expect(places.map((cell) => map.cells[cell])).toEqual([1, 1, 1]);
    }),
  );
});

test('doors stand where a passage meets a room', () => {
  const map = drawn('...####...', '..........', '...####...');
  expect(lab.furnish(map).doors).toEqual([
    { x: 3, y: 1 },
    { x: 6, y: 1 },
  ]);
  expect(lab.furnish(lab.generate({ algorithm: 'cave', seed: 1 })).doors).toEqual([]);
});
