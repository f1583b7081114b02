import { Command } from 'commander';
import { defaultPlan } from '../lib/recipe/plan-options.js';
import { errorAbout } from './errors.js';
import { nameOfInput } from './files.js';
import { addLevelFlags, planFrom } from './flags.js';
import { addInputFlags, type InputFlags, openMap } from './input.js';
import { warn } from './messages.js';
import { addOutputFlags, formatFor, type OutputFlags, writeMap } from './output.js';
import { loadLab } from './threads.js';

async function run(path: string, flags: InputFlags & OutputFlags): Promise<void> {
  const format = await formatFor(flags, 'text');
  const { map } = await openMap(path, flags);
  const options = planFrom(flags, map.plan) ?? defaultPlan;
  const lab = await loadLab();
  try {
    const { notice } = lab.plan(map, options);
    if (notice) warn(`${nameOfInput(path)}: ${notice}`);
  } catch (error) {
    throw errorAbout(nameOfInput(path), error);
  }
  await writeMap(lab, map, format, flags, options);
}

export const plan = addLevelFlags(addOutputFlags(addInputFlags(new Command('plan')), 'text'))
  .description('plan a level on a map of your own: locks, keys, secrets and water')
  .argument('[file]', 'the map to read, or - for standard input', '-')
  .addHelpText(
    'after',
    `
Examples:
  dungeon-lab plan level.txt --locks 3 --waterPercent 10 --out level.tmx
  dungeon-lab plan level.txt --entrance 4,12 --format json`,
  )
  .action(run);
