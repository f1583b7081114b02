// The controls that lean hardest on the browser: timing, keys, storage, files and the clipboard.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { load } from 'dungeon-lab';
import { exportMap } from 'dungeon-lab/formats';
import { decode } from 'fast-png';
import { generatorKey, generatorWith, listenForProbe, startProbe } from '../browser/code-links.js';
import { goldenRows } from '../golden/rows.js';
import { bestMoves } from '../lib/walking.js';

const lab = await load();
const link = '#algorithm=bsp&size=24x16&seed=race';
const map = lab.generate({ algorithm: 'bsp', width: 24, height: 16, seed: 'race' });
const expectedImage = decode((await exportMap(lab, map, 'png'))[0].bytes);
const arrows = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const outcome = '.export .run-bar [role=status]';

/** Of the first so many seeds, the one whose cave has the least of its floor in reach. */
function worstCave(seeds) {
  const shares = Array.from({ length: seeds }, (_, i) => {
    const cave = lab.generate({ algorithm: 'cave', seed: i + 1, repair: 'none' });
    return lab.measure(cave).largestShare;
  });
  return 1 + shares.indexOf(Math.min(...shares));
}

/** As web/lib/play/moves.ts spells them. */
function movesIn(run) {
  const [count, digits] = run.split('-');
  const octal = digits.replace(/.{3}/g, (three) =>
    Number.parseInt(three, 32).toString(8).padStart(5, '0'),
  );
  return [...octal.slice(0, count)];
}

/** Runs in the page. Of hundreds of real keys, a busy machine would hold one until it repeated. */
function typeAtOnce(keys) {
  for (const key of keys) {
    for (const type of ['keydown', 'keyup'])
      document.body.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));
  }
}

async function openExport(user) {
  await user.open(link);
  await user.click('Export');
}

/** As on plain http, and as when the user says no. */
const clipboardRefusals = [
  () => void Object.defineProperty(navigator, 'clipboard', { value: undefined }),
  () => {
    const refuse = () => Promise.reject(new DOMException('Denied', 'NotAllowedError'));
    Object.assign(navigator.clipboard, { write: refuse, writeText: refuse });
  },
];

export const checks = {
  async 'playback plays, and Pause holds'(user) {
    await user.open('#algorithm=walk&size=200x120&step=0');
    await user.click('Play', '.transport');
    await user.see('.caption', /^[1-9]/);
    await user.click('Pause');
    await setTimeout(300);
    const paused = await user.read('.caption');
    await setTimeout(1000);
    assert.equal(await user.read('.caption'), paused);
    await user.click('Play', '.transport');
    await setTimeout(1000);
    assert.notEqual(await user.read('.caption'), paused);
  },

  async 'a game is won with the keys, and its result outlasts a reload'(user) {
    const moves = bestMoves(map, lab.furnish(map));
    await user.open(`${link}&view=play`);
    await user.see('.score', /^0 steps/);
    await user.press(moves.map((move) => [arrows[move]]));
    await user.see('.finish .score', new RegExp(`^${moves.length} steps, which is par`));
    await user.reload();
    await user.click('Copy challenge');
    assert.match(await user.paste(), new RegExp(`Race my ghost: .*&run=${moves.length}-`));
    await user.click('Try again');
    await user.see('.hud .score', /^0 steps/);
  },

  async 'an expedition is played with the keys, across a reload, to its golden score'(user) {
    const { seed, run, score } = goldenRows('expeditions').findLast(({ first }) => first === '-');
    const keys = movesIn(run).map((move) => [...arrows, '.'][move]);
    const reaches = (turn) => user.find(`[role=img][aria-label*="turn ${turn}."]`);
    await user.open(`#view=expedition&expedition=${seed}`);
    await reaches(0);
    await user.run(typeAtOnce, keys.slice(0, 20));
    await reaches(20);
    await user.reload();
    await reaches(20);
    await user.run(typeAtOnce, keys.slice(20));
    await user.see('.score', new RegExp(`^${score} points`));
  },

  async 'a saved image is the picture that Node makes'(user) {
    await openExport(user);
    const { name, bytes } = await user.save('Save');
    assert.match(name, /^bsp.*\.png$/);
    const { width, height, data } = decode(Uint8Array.from(bytes), { checkCrc: true });
    assert.deepEqual([width, height], [expectedImage.width, expectedImage.height]);
    // Each engine has its own rasteriser, which may shade the edge of a curve a little differently.
    const isNear = (value, i) => Math.abs(value - data[i]) <= 16;
    assert(expectedImage.data.every(isNear), 'The pixels differ.');
  },

  async 'a refused download leaves the dialog usable'(user) {
    await user.open(link);
    // A sandbox without allow-downloads makes the browser itself refuse.
    await user.run(() => {
      const frame = document.createElement('iframe');
      frame.sandbox = 'allow-scripts allow-same-origin';
      frame.src = location.href.replace('#', 'index.html#');
      Object.assign(frame.style, { position: 'fixed', inset: 0, zIndex: 99, border: 0 });
      Object.assign(frame.style, { width: '100%', height: '100%' });
      document.body.append(frame);
    });
    await user.click('Export');
    await user.click('Save');
    await user.see(outcome, /\.png/);
    await setTimeout(1000);
    assert.deepEqual(user.downloaded(), []);
    await user.see('.export .primary', /^Save$/);
  },

  async 'a copied image can be pasted'(user) {
    await openExport(user);
    await user.click('Copy image');
    await user.see(outcome, /^Copied/);
    assert.equal(await user.paste(), `${expectedImage.width}x${expectedImage.height}`);
  },

  async 'a refused clipboard offers another way'(user) {
    for (const refuse of clipboardRefusals) {
      await user.open(link);
      await user.run(refuse);
      await user.click('Copy link');
      await user.see('dialog textarea', /^http.*seed=race/);
      await user.click('Close');
      await user.click('Export');
      await user.click('Copy image');
      await user.see(outcome, /\bSave\b/);
    }
  },

  async 'code in a link reaches no server, record or page'(user) {
    const probe = await startProbe();
    try {
      await user.open(probe.link);
      await user.run(listenForProbe);
      await user.click('Run this code');
      await user.see('[role=log]', /Trying|Reached/);
      await setTimeout(4000);
      await user.click('Next seed');
      await user.see('[role=log]', /Reached/);
      assert.equal(await user.read('[role=log]'), 'Reached []');
      assert.deepEqual([...probe.requests, ...(await user.run(() => window.heard))], []);
      assert.match(await user.run(() => location.hash), /view=code/);

      await user.go(probe.control);
      await user.see('p', /database,fetch/);
      assert(probe.requests.size >= 5);
    } finally {
      probe.close();
    }
  },

  async 'a mistake names its line, and an endless loop is stopped'(user) {
    for (const [body, message] of [
      ['\nmap.dig(99, 1);', /Line 6: Cannot dig the cell at 99, 1/],
      ['let a;\nlet a;', /Line 6: /],
      ['while (true);', /stopped after 2 seconds/],
    ]) {
      await user.open(`#view=code&${generatorKey(generatorWith(body))}`);
      await user.click('Run this code');
      await user.see('.code-output .notice', message);
    }
    await user.open('#view=code&code.start=cave');
    // How many seeds it has got through depends on the machine.
    const finding = /([\d,]+) seeds at 80x50.*The worst, seed (\d+),/s;
    await user.see('.code-study', finding);
    const [, seeds, worst] = finding.exec(await user.read('.code-study'));
    assert.equal(Number(worst), worstCave(Number(seeds.replace(',', ''))));
  },
};
