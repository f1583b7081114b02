import { expect, test } from 'vitest';
import { loadCore } from '../../web/lib/core/load-core.js';
import { readLink } from '../../web/lib/link/link.js';
import { soleRecipe } from '../../web/lib/link/scene.js';
import { captionOf } from '../../web/lib/playback/captions.js';
import { Playback } from '../../web/lib/playback/playback.js';
import { recordTrace } from '../../web/lib/playback/trace.js';
import { lab, sameCells } from './support.js';

const core = await loadCore();
const watch = (link) => new Playback(recordTrace(core, soleRecipe(readLink(link).scene)));

const kindsIn = (playback) =>
  new Set(Array.from({ length: playback.lastStep }, (_, step) => playback.eventOf(step)?.kind));

test.each([
  ['algorithm=bsp', ['cut', 'branch', 'room', 'edge', 'corridor']],
  ['algorithm=rooms', ['rejectedRoom', 'candidateEdge', 'edge']],
  ['algorithm=cave', ['keyframe', 'flooded', 'edge']],
  ['algorithm=cave&repair=cull', ['flooded', 'fill']],
  ['algorithm=walk', ['cell', 'cursor']],
])('%s shows its decisions', (link, kinds) => {
  expect([...kindsIn(watch(`#${link}`))]).toEqual(expect.arrayContaining(kinds));
});

test('every pass is a phase', () => {
  const { phases } = watch('#algorithm=cave&cave.passes=1&minRegion=4&prune=3&shortcuts=20');
  expect(phases.map(({ name }) => name).join()).toMatch(
    /noise,Smooth,Fill the small.*Flood.*Tunnel.*Prune.*shortcuts/,
  );
});

test.each(lab.algorithms.map(({ id }) => id))(
  '%s can be scrubbed to any step, either way',
  (algorithm) => {
    const playback = watch(`#algorithm=${algorithm}`);
    for (let step = 0; step <= playback.lastStep; step++)
      expect(playback.stepAt(playback.timeOf(step))).toBe(step);
    const middle = playback.lastStep >> 1;
    const { cells, tones } = structuredClone(playback.seek(middle));
    playback.seek(Infinity).seek(middle);
    expect([playback.cells, playback.tones]).toEqual([cells, tones]);
  },
);

test("a cell's count explains its fate", () => {
  const playback = watch('#algorithm=cave&cave.birth=6&cave.survive=3').seek(2);
  for (let x = 1; x < 79; x++) {
    const { walls, threshold, isFloor, willBeFloor } = playback.fateOf({ x, y: 20 });
    expect([threshold, walls < threshold]).toEqual([isFloor ? 6 : 3, willBeFloor]);
  }
  expect(playback.seek(6).fateOf({ x: 5, y: 5 })).toBeNull();
});

test('a trace past its cap keeps every phase, and ends on the map', () => {
  const playback = watch('#algorithm=cave&size=4096x4096&prune=2');
  expect(playback.trace.truncated).toBe(true);
  expect(playback.phases.map(({ name }) => name).join()).toMatch(/Smooth,Flood.*Tunnel.*Prune/);
  expect(sameCells(playback.seek(Infinity), playback.trace.dungeon)).toBe(true);
});

function captionsOf(recipe) {
  const playback = new Playback(recordTrace(core, recipe));
  return Array.from({ length: playback.lastStep + 1 }, (_, step) =>
    captionOf(playback.seek(step)).join('. '),
  );
}

test('captions say what accretion digs, and how each retry went', () => {
  const rooms = captionsOf({ algorithm: 'accretion', seed: 1 }).join();
  expect(rooms).toMatch(/row of the new shape.*Opens a door.*Digs a hallway/);
  expect(rooms).not.toContain('Digs along');

  const retried = { algorithm: 'cave', seed: 4, repair: 'retry' };
  expect(captionsOf(retried).at(-2)).toContain('Try 9 of 50 is connected');
  expect(captionsOf({ ...retried, settings: { wallPercent: 55 } }).slice(-3)).toEqual([
    'Try other seeds. Try 50 of 50 is not connected.',
    'Try other seeds. None was connected, so it goes back to the first map.',
    expect.stringMatching(/^Finished, but not connected/),
  ]);
});

test('a smallest region adds no step to a map that cannot have pockets', () => {
  const recipe = { algorithm: 'bsp', seed: 1, prune: 2 };
  expect(captionsOf({ ...recipe, minRegion: 5 })).toEqual(captionsOf(recipe));
});
