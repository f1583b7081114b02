import { Command } from 'commander';
import { exportOptions, takes } from '../lib/formats/write/options.js';
import { readLink } from '../lib/link/link.js';
import { defaultScene, floorIn, isStacked, soleRecipe } from '../lib/link/scene.js';
import { fingerprint } from '../lib/map/fingerprint.js';
import { maxSeed } from '../lib/recipe/seed.js';
import { range, read } from '../lib/values/codec.js';
import { DungeonError } from '../lib/values/error.js';
import { decimal } from '../lib/values/format.js';
import { isFolder } from './files.js';
import { addFlags, algorithmHelp, type Flags, namedAlgorithm, sceneFrom } from './flags.js';
import { writeFloors } from './floors.js';
import { warn } from './messages.js';
import {
  addOutputFlags,
  formatFor,
  isForPipe,
  type OutputFlags,
  send,
  writeMap,
} from './output.js';
import { loadLab } from './threads.js';

type GenerateFlags = Omit<Flags, 'format'> & OutputFlags & { link?: string; seeds?: string };

const mostSeeds = 1_000_000;

async function run(name: string | undefined, given: GenerateFlags): Promise<void> {
  const scene = sceneFrom(given, 'map', namedAlgorithm(name, given));
  const format = await formatFor(given, 'text');
  const linked = readLink(given.link ?? '');
  const { style } = linked.scene;
  const hasStyle = style !== defaultScene.style && takes(format, 'style');
  const flags: GenerateFlags = hasStyle ? { style, ...given } : given;
  const check = flags.seeds === undefined && linked.check;
  const lab = await loadLab();

  const floorCount = read(exportOptions.floors.codec, '--floors', String(flags.floors ?? 1));
  // A model holds all its floors.
  const isSplit = floorCount > 1 && format !== 'glb';
  const canFollow = ['text', 'csv', 'json'].includes(format);
  if (isSplit && isForPipe(flags) && !canFollow)
    throw new DungeonError('out', '--floors makes a file for each, so give --out.');

  async function write(seed: string | number) {
    const top = soleRecipe({ ...scene, seed: String(seed) });
    if (isSplit) return writeFloors(lab, top, floorCount, format, flags);
    const isOneOfStack = isStacked(scene) && flags.floors === undefined;
    const dungeon = isOneOfStack
      ? lab.floors(top, scene.floors)[floorIn(scene).floor - 1].map
      : lab.generate(top);
    const notices = [dungeon.notice, top.plan && floorCount === 1 && lab.plan(dungeon).notice];
    for (const notice of notices) if (notice) warn(`Seed ${seed}: ${notice}`);
    if (dungeon.connected === false) warn(`Seed ${seed}: the map is not connected.`);
    if (check && check !== fingerprint(dungeon))
      warn('This is not the map that the link was copied from.');
    await writeMap(
      lab,
      dungeon,
      format,
      format === 'glb' ? flags : { ...flags, floors: undefined },
    );
  }

  if (flags.seeds === undefined) return write(scene.seed);
  if (flags.seed !== undefined)
    throw new DungeonError('seeds', 'Give --seed or --seeds, not both.');
  const { min, max } = read(range({ min: 0, max: maxSeed }), '--seeds', flags.seeds);
  if (max - min >= mostSeeds) {
    const count = `at most ${decimal(mostSeeds)} maps, not ${decimal(max - min + 1)}`;
    throw new DungeonError('seeds', `--seeds can make ${count}.`);
  }
  if (!(isForPipe(flags) ? canFollow : await isFolder(flags.out ?? '')))
    throw new DungeonError('out', '--seeds makes many files, so give --out a folder, like maps/.');
  for (let seed = min; seed <= max; seed++) {
    if (isForPipe(flags) && seed > min) await send('\n');
    await write(seed);
  }
}

export const generate = addFlags(addOutputFlags(new Command('generate'), 'text'), 'map')
  .description('make a map, or a batch of them')
  .argument('[algorithm]', algorithmHelp)
  .option('--seeds <range>', `a map for each, like 1..100, up to ${decimal(mostSeeds)}`)
  .addHelpText(
    'after',
    `
Examples:
  dungeon-lab generate cave --size 200x120 --seed 42 --out cave.png
  dungeon-lab generate hybrid --locks 2 --style ink --out keep.png
  dungeon-lab generate bsp --bsp.loopPercent 15 --seeds 1..20 --format tmx --out levels/
  dungeon-lab generate bsp --chain erode,mirror,vault:rows=throne --out temple.png
  dungeon-lab generate cave --edits dig:0:24:12x2,fill:40:25 --out mine.png
  dungeon-lab generate rooms --locks 3 --waterPercent 10 --floors 3 --out keep.tmx
  dungeon-lab generate --link 'https://example.org/#algorithm=maze&seed=minos'`,
  )
  .action(run);
