// Times the library against its rivals and its limits, and checks that a study's memory is flat.
// Rivals take turns in one run, so each ratio compares like with like.
import { cpus } from 'node:os';
import { benchmark, load, study } from 'dungeon-lab';
import { markdownTable } from 'markdown-table';
import { shortcutsCost, tunnelGrowth } from './awkward.js';
import { collapseGrowth, collapseTimes } from './collapse.js';
import { againstNative } from './native.js';
import { pictureCosts } from './pictures.js';
import { planningTimes } from './planning.js';
import { againstRot } from './rot.js';
import { compared, medianTimes, micros } from './timing.js';
import { tuningTimes } from './tuning.js';

const [width, height] = [200, 120];
const lab = await load();

async function againstListings() {
  const timings = await benchmark({ jobs: ['generate', 'measure', 'repair'] });
  const rows = [];
  for (let i = 0; i < timings.length; i += 2) {
    const [wasm, js] = timings.slice(i);
    if (wasm.checksum !== js.checksum) throw new Error(`The engines differ on ${wasm.algorithm}.`);
    if (wasm.job === 'repair' && wasm.algorithm !== 'cave') continue;
    rows.push([`${wasm.job} ${wasm.algorithm}`, ...compared(wasm.median, js.median)]);
  }
  return [['Job', 'Library', 'Listing', 'Ratio'], ...rows];
}

const costHeadings = [
  'Time',
  'Against accretion (at most 5x)',
  ...[10, 100].map((times) => `Per cell at ${times}x the cells (at most 4x)`),
];

/** The cost of some work, and how its cost per cell grows. `prepare` gives the work for a size. */
function costOf(prepare) {
  const lanes = [1, 10, 100].map((times) => {
    const [wide, high] = [width, height].map((side) => Math.round(side * Math.sqrt(times)));
    return prepare({ width: wide, height: high });
  });
  lanes.push(() => lab.generate({ algorithm: 'accretion', seed: 1, width, height }));
  const [cost, tenfold, hundredfold, accretion] = medianTimes(lanes);
  const ratios = [cost / accretion, tenfold / cost / 10, hundredfold / cost / 100];
  if (ratios[0] > 5 || Math.max(...ratios.slice(1)) > 4) process.exitCode = 1;
  return [micros(cost), ...ratios.map((ratio) => `${ratio.toFixed(2)}x`)];
}

/** With the default repair, which is part of what a caller waits for. */
function generatorCosts() {
  const recipes = {
    cyclic: { algorithm: 'cyclic' },
    voronoi: { algorithm: 'voronoi' },
    dla: { algorithm: 'dla' },
    'dla, outward': { algorithm: 'dla', settings: { walkers: 'outward' } },
    noise: { algorithm: 'noise' },
  };
  const rows = Object.entries(recipes).map(([name, recipe]) => [
    name,
    ...costOf((size) => () => lab.generate({ ...recipe, ...size, seed: 1 })),
  ]);
  return [['Generator', ...costHeadings], ...rows];
}

/** What each step adds to a map that gives it work. */
function stepCosts() {
  const bases = { prune: 'maze', shortcuts: 'maze', widen: 'maze', minRegion: 'cave' };
  const rows = lab.steps.map(({ id }) => {
    const algorithm = bases[id] ?? 'bsp';
    const costs = costOf((size) => {
      const { cells } = lab.generate({ algorithm, seed: 1, ...size, repair: 'none' });
      return () => lab.apply({ ...size, cells }, [{ step: id }]);
    });
    return [`${id} on ${algorithm}`, ...costs];
  });
  return [['Step', ...costHeadings], ...rows];
}

async function studyMemory() {
  const peaks = [0, 0];
  const onProgress = (progress) => {
    const half = Number(progress > 0.5);
    peaks[half] = Math.max(peaks[half], process.memoryUsage.rss() / 2 ** 20);
  };
  await study(
    { algorithms: ['cave'], sizes: [{ width: 80, height: 50 }], seeds: 1e6 },
    { onProgress },
  );
  if (peaks[1] > peaks[0] + 32) process.exitCode = 1;
  const [first, second] = peaks.map(Math.round);
  return `A million 80x50 caves: at most ${first} MB in the first half and ${second} MB in the second.`;
}

const { builtIns } = lab.algorithms.find(({ id }) => id === 'wfc').settings[0];
const samples = Object.fromEntries(builtIns.slice(0, 3).map(({ id, rows }) => [id, rows]));

console.log(`${cpus()[0].model}, Node ${process.versions.node}, ${width}x${height} maps\n`);
console.log(`${await studyMemory()}\n`);
console.log(`${markdownTable(await againstListings())}\n`);
console.log(`${markdownTable(againstNative(lab))}\n`);
console.log(`${markdownTable(generatorCosts())}\n`);
console.log(`${markdownTable(collapseTimes(lab, samples))}\n\n${collapseGrowth(lab)}\n`);
console.log(`${markdownTable(stepCosts())}\n`);
console.log(`${markdownTable(tunnelGrowth(lab))}\n\n${shortcutsCost(lab)}\n`);
console.log(`${markdownTable(planningTimes(lab))}\n`);
console.log(`${markdownTable(pictureCosts())}\n`);
console.log(`${markdownTable(tuningTimes())}\n`);
console.log(markdownTable(againstRot(lab)));
