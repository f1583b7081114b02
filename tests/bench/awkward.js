// Maps on which a plain method takes far longer than their size would suggest.
import { median } from './timing.js';

const sides = [1024, 2048, 4096];
const mostForFourTimesTheCells = 5;
const mostTimesGenerating = 5;

/** Each says whether a cell is floor, from its place and the side of the map. */
const shapes = {
  stripes: (x, y) => (x + y) % 3 === 0,
  rings: (x, y, side) => Math.max(Math.abs(x - side / 2), Math.abs(y - side / 2)) % 3 === 0,
  combs: (x, y) => y % 16 === 1 || (x % 2 === 0 && y % 16 > 1 && y % 16 < 14),
  'broken spiral': (x, y, side) => {
    const [across, down] = [x - side / 2, y - side / 2];
    const turn = Math.atan2(down, across) / (2 * Math.PI);
    return (Math.hypot(across, down) / 8 + turn + 1) % 1 < 0.4 && x % 64 > 2;
  },
  chequers: (x, y) => (x + y) % 2 === 0,
};

/** In seconds. The lanes take turns, and the first round only warms them up. */
function medianSeconds(lanes) {
  const secondsOf = (work) => {
    const start = performance.now();
    work();
    return (performance.now() - start) / 1000;
  };
  const rounds = Array.from({ length: 4 }, () => lanes.map(secondsOf)).slice(1);
  return lanes.map((_, lane) => median(rounds.map((round) => round[lane])));
}

export function tunnelGrowth(lab) {
  const rows = Object.entries(shapes).map(([name, isFloor]) => {
    const lanes = sides.map((side) => {
      const cells = new Uint8Array(side * side).map((_, i) =>
        isFloor(i % side, Math.floor(i / side), side),
      );
      return () => lab.repair({ width: side, height: side, cells }, 'tunnel');
    });
    const times = medianSeconds(lanes);
    const growth = times.slice(1).map((time, i) => time / times[i]);
    if (name === 'stripes' && Math.max(...growth) > mostForFourTimesTheCells) process.exitCode = 1;
    const steps = growth.map((ratio) => `${ratio.toFixed(1)}x`).join(', ');
    return [name, ...times.map((time) => `${time.toFixed(2)} s`), steps];
  });
  const limit = `Growth (at most ${mostForFourTimesTheCells}x for stripes)`;
  return [['Tunnelling', ...sides.map((side) => `${side}x${side}`), limit], ...rows];
}

export function shortcutsCost(lab) {
  const generate = () => lab.generate({ algorithm: 'maze', seed: 1, width: 4096, height: 4096 });
  const { width, height, cells } = generate();
  const chain = [{ step: 'shortcuts', distance: 200 }];
  const [making, opening] = medianSeconds([
    generate,
    () => lab.apply({ width, height, cells }, chain),
  ]);
  if (opening / making > mostTimesGenerating) process.exitCode = 1;
  const ratio = `${(opening / making).toFixed(1)} times as long as making it (at most ${mostTimesGenerating})`;
  return `Shortcuts of 200 on a 4096x4096 maze take ${opening.toFixed(1)} s, ${ratio}.`;
}
