// What WebAssembly costs: the library against the same C++ compiled for this machine, which is
// native/native.cpp. They take turns on the same seeds, and must agree on a checksum of the results.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median, micros, timeWork } from './timing.js';

const program = fileURLToPath(new URL('../../build/bench/native', import.meta.url));
const [width, height, seeds, milliseconds] = [200, 120, 8, 50];
const planOptions = { locks: 2, waterPercent: 8 };

// WebAssembly never gives memory back. By default glibc does, and its page faults double a cave's time.
const env = {
  ...process.env,
  MALLOC_TRIM_THRESHOLD_: String(256 << 20),
  MALLOC_MMAP_THRESHOLD_: String(32 << 20),
};

const coordinates = (cells) => cells.flatMap(({ x, y }) => [x, y]);

/** Each has its work, and the numbers of its result in the order that native.cpp hashes them. */
const jobs = {
  generate: {
    work: (lab, { recipe }) => lab.generate(recipe),
    numbersOf: (map) => map.cells,
  },
  measure: {
    work: (lab, { map }) => lab.measure(map),
    numbersOf: (metrics) =>
      Object.keys(metrics)
        .sort()
        .map((key) => Math.round(1000 * (metrics[key] ?? -1))),
  },
  plan: {
    work: (lab, { map }) => lab.plan(map, planOptions),
    numbersOf: (level) => [
      ...level.terrain,
      ...level.areaOf,
      ...coordinates(level.areas.map(({ centre }) => centre)),
      ...level.gates.flatMap(({ cells, key = -1 }) => [...coordinates(cells), key]),
      ...coordinates([...level.keys, ...level.treasures, ...level.solution]),
    ],
  },
};

const checksumOf = (numbers) =>
  numbers.reduce((hash, number) => Math.imul(hash ^ number, 16777619), 2166136261) >>> 0;

function nativeBatch(job, algorithm) {
  const { locks, waterPercent } = planOptions;
  const input = [job, algorithm, width, height, seeds, locks, waterPercent, milliseconds].join(' ');
  const [time, checksum] = execFileSync(program, { input, env, encoding: 'utf8' }).split(' ');
  return { time: Number(time), checksum: Number(checksum) };
}

function compare(lab, job, algorithm) {
  const { work, numbersOf } = jobs[job];
  const inputs = Array.from({ length: seeds }, (_, i) => {
    const recipe = { algorithm, width, height, seed: i + 1 };
    return { recipe, map: lab.generate(recipe) };
  });
  const pass = () => inputs.map((input) => work(lab, input));
  const checksum = checksumOf(pass().flatMap((result) => [...numbersOf(result)]));
  const rounds = Array.from({ length: 7 }, () => {
    const native = nativeBatch(job, algorithm);
    if (native.checksum !== checksum)
      throw new Error(`Native C++ and WebAssembly differ on ${job} ${algorithm}.`);
    return { native: native.time, wasm: timeWork(pass) / seeds };
  }).slice(2);
  const [native, wasm] = ['native', 'wasm'].map((lane) => median(rounds.map((each) => each[lane])));
  return { native, wasm, checksum };
}

const times = (ratio) => `${ratio.toFixed(2)}x`;
const cell = ({ native, wasm }) => `${micros(native)} / ${micros(wasm)}, ${times(wasm / native)}`;

export function againstNative(lab) {
  const names = Object.keys(jobs);
  const results = lab.algorithms.map(({ id }) => names.map((job) => compare(lab, job, id)));
  const rows = results.map((row, i) => [
    lab.algorithms[i].id,
    ...row.map(cell),
    checksumOf(row.map(({ checksum }) => checksum))
      .toString(16)
      .padStart(8, '0'),
  ]);
  const medians = names.map((_, job) =>
    times(median(results.map((row) => row[job].wasm / row[job].native))),
  );
  return [['Native / WebAssembly', ...names, 'Checksum of both'], ...rows, ['Median', ...medians]];
}
