import { basename, extname, join } from 'node:path';
import { Command, Option } from 'commander';
import { type RepairMethod, repairMethods } from '../lib/recipe.js';
import { counted } from '../lib/words.js';
import { isFolder, nameOfInput, saveAll } from './files.js';
import { addInputFlags, type InputFlags, openMap } from './input.js';
import {
  addOutputFlags,
  formatFor,
  isForPipe,
  type OutputFlags,
  optionsIn,
  send,
  writeMap,
} from './output.js';
import { loadLab } from './threads.js';

async function run(
  path: string,
  flags: InputFlags & OutputFlags & { method: RepairMethod },
): Promise<void> {
  const { map, respell } = await openMap(path, flags);
  const lab = await loadLab();
  const repaired = lab.repair(map, flags.method);

  // Unless another format is asked for, only the repaired cells of the file change.
  const { out = '' } = flags;
  const keepsExtension =
    extname(out) === extname(path) || extname(out) === '' || (await isFolder(out));
  const isSameKind = flags.format === undefined && keepsExtension;
  if (respell && isSameKind && flags.markers === undefined) {
    optionsIn(flags, 'text');
    const text = respell(repaired.cells);
    if (isForPipe(flags)) await send(text);
    else
      await saveAll([
        [(await isFolder(out)) ? join(out, path === '-' ? 'map.txt' : basename(path)) : out, text],
      ]);
  } else {
    await writeMap(lab, repaired, await formatFor(flags, respell ? 'text' : 'json'), flags);
  }

  const { carved, filled, connected } = repaired;
  const ending = connected === false ? ' It is still not connected.' : '';
  console.error(
    `${nameOfInput(path)}: dug ${counted(carved, 'cell')} and filled ${counted(filled, 'cell')}.${ending}`,
  );
}

export const repair = addOutputFlags(addInputFlags(new Command('repair')), "the file's own")
  .description('connect a map, or convert it')
  .argument('[file]', 'the map to read, or - for standard input', '-')
  .addOption(
    new Option('--method <method>', 'how to deal with pockets')
      .choices(repairMethods)
      .default(repairMethods[0]),
  )
  .addHelpText(
    'after',
    `
Examples:
  dungeon-lab repair level.txt --out level.txt
  dungeon-lab repair level.txt --method none --out level.png`,
  )
  .action(run);
