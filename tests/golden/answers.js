// What the library makes of each golden row. It runs in Node, and bundled in each browser.
import { loadCore } from '../../web/lib/core/load-core.js';
import { expeditionFrom, seededExpedition } from '../../web/lib/expedition/make.js';
import { loadRules } from '../../web/lib/expedition/module.js';
import { replayRun } from '../../web/lib/expedition/state.js';
import { study } from '../../web/lib/jobs/index.js';
import { createLab } from '../../web/lib/lab.js';
import { readLink, writeSharedLink } from '../../web/lib/link/link.js';
import { defaultScene, recipesIn, sceneOf } from '../../web/lib/link/scene.js';
import { fingerprint } from '../../web/lib/map/fingerprint.js';
import { replayChallenge } from '../../web/lib/play/run.js';
import { Playback } from '../../web/lib/playback/playback.js';
import { recordTrace } from '../../web/lib/playback/trace.js';
import { seedNumber } from '../../web/lib/recipe/seed.js';
import { expeditionFingerprint, levelFingerprint } from './fingerprints.js';

const [core, rules] = await Promise.all([loadCore(), loadRules()]);
const lab = createLab(core);

function sceneAt(link) {
  const { scene, problems } = readLink(link);
  if (problems.length > 0) throw problems[0];
  return scene;
}

const recipeAt = (link) => recipesIn(sceneAt(link))[0];
const mapAt = (link) => lab.generate(recipeAt(link));
const playbackAt = (link) => new Playback(recordTrace(core, recipeAt(link)));
const spelt = ({ x, y }) => `${x},${y}`;

const watched = (link) => ({
  fingerprint: fingerprint(mapAt(link)),
  lastStep: playbackAt(link).lastStep,
});

/** For each file, the columns that follow from a row's others. */
const answers = {
  async maps({ link }) {
    const map = mapAt(link);
    const digest = new DataView(await crypto.subtle.digest('SHA-256', map.cells));
    return {
      seed: seedNumber(map.recipe.seed),
      fingerprint: fingerprint(map),
      sha256: digest.getBigUint64(0).toString(16).padStart(16, '0'),
    };
  },
  metrics: ({ link }) => lab.measure(mapAt(link)),
  chains: ({ link }) => ({
    ...watched(link),
    ...lab.measure(mapAt(link), { metrics: ['meanDetour'] }),
  }),
  edits: ({ link }) => watched(link),
  steps({ link }) {
    const playback = playbackAt(link).seek(sceneAt(link).step);
    return { lastStep: playback.lastStep, fingerprint: fingerprint(playback) };
  },
  levels({ link }) {
    const { floors, floor } = sceneAt(link);
    const { level } = lab.floors(recipeAt(link), floors)[floor - 1];
    return { par: level.par, level: levelFingerprint(level) };
  },
  recipes({ link }) {
    const recipe = recipeAt(link);
    const scene = sceneOf(defaultScene, { ...recipe, seed: `${seedNumber(recipe.seed)}` });
    return { recipe: writeSharedLink({ ...defaultScene, ...scene }) };
  },
  furnishing({ link }, files) {
    const { entrance, key, exit, par, doors } = lab.furnish(mapAt(link));
    const isOverruled = files.doors.some((row) => row.link === link);
    const markers = { entrance: spelt(entrance), key: spelt(key), exit: spelt(exit) };
    return { ...markers, par, ...(!isOverruled && { doors: doors.length }) };
  },
  doors: ({ link }) => ({ doors: lab.furnish(mapAt(link)).doors.map(spelt).join(' ') || '-' }),
  challenges({ link }) {
    const map = mapAt(link);
    const level = { ...map, movement: map.recipe.movement, furnishing: lab.furnish(map) };
    return { steps: replayChallenge(level, sceneAt(link).run).moves.length };
  },
  expeditions({ seed, first, run }) {
    const expedition =
      first === '-'
        ? seededExpedition(rules, seed)
        : expeditionFrom(rules, lab.generate({ algorithm: first, seed }));
    const { state } = replayRun(rules, expedition, run);
    const { status, score, torch } = state;
    return { status, score, torch, fingerprint: expeditionFingerprint(expedition, state) };
  },
  async study({ algorithm, width, height, ...figures }) {
    const sizes = [{ width: Number(width), height: Number(height) }];
    const [row] = await study({ algorithms: [algorithm], sizes });
    return Object.fromEntries(Object.keys(figures).map((key) => [key, row[key]]));
  },
};

/** A line for each value that is not as one file has it. `files` has the rows of them all. */
export async function differencesIn(name, files) {
  const lines = [];
  for (const row of files[name]) {
    for (const [key, found] of Object.entries(await answers[name](row, files))) {
      const isSame =
        typeof found === 'number' ? Math.abs(found - row[key]) < 5e-13 : found === row[key];
      if (!isSame) lines.push(`${Object.values(row)[0]}: ${key} is ${found}, not ${row[key]}`);
    }
  }
  return lines;
}
