import type { Command } from 'commander';
import type { ParsedMap } from '../lib/formats/read/parsed-map.js';
import { readMap } from '../lib/formats/read/read-map.js';
import { type Movement, movementSetting } from '../lib/recipe/recipe.js';
import { codecOf } from '../lib/recipe/setting.js';
import { read } from '../lib/values/codec.js';
import { errorAbout } from './errors.js';
import { nameOfInput, readText } from './files.js';
import { warn } from './messages.js';

export interface InputFlags {
  floorSymbols?: string;
  wallSymbols?: string;
  movement?: string;
}

export const addInputFlags = (command: Command): Command =>
  command
    .option(
      '--floor-symbols <text>',
      'characters to read as floor, like "#" for NetHack or 0 for an inverted grid',
    )
    .option('--wall-symbols <text>', 'characters to read as wall')
    .option('--movement <ways>', "4-way or 8-way (default: the file's own, or 4-way)");

/** Notes say "name 0 as floor", which here is done with a flag. */
const withFlags = (note: string) =>
  note.replace(
    /name (\S+) as (floor|wall)/g,
    (advice, symbol, kind) =>
      `${advice} (--${kind}-symbols ${symbol === 'space' ? "' '" : symbol})`,
  );

export async function openMap(
  path: string,
  { floorSymbols: floor, wallSymbols: wall, movement }: InputFlags,
): Promise<ParsedMap> {
  const moves =
    movement === undefined
      ? {}
      : { movement: read(codecOf(movementSetting), '--movement', movement) as Movement };
  try {
    const opened = readMap(await readText(path), { floor, wall });
    for (const note of opened.notes) warn(`${nameOfInput(path)}: ${withFlags(note)}`);
    return { ...opened, map: { ...opened.map, ...moves } };
  } catch (error) {
    throw errorAbout(nameOfInput(path), error);
  }
}
