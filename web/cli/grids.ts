// A grid in a flag: the name of a built-in one, rows as a link has them, or @ and a file.
import { checkRows, type GridSetting, gridCodec } from '../lib/recipe/grid-setting.js';
import { errorAbout } from './errors.js';
import { readText } from './files.js';

export function describeGrids({ builtIns, symbols }: GridSetting): string {
  const drawn = symbols.map(({ symbol }) => symbol).join(' ');
  return `${builtIns.map(({ id }) => id).join('|')}, or @file drawn in ${drawn}`;
}

/** Turns `@boss.txt` into its rows as a link has them. Anything else is left as it is. */
export async function withFileRead(setting: GridSetting, text: string): Promise<string> {
  const [, path] = /^@(.+)/.exec(text) ?? [];
  if (!path) return text;
  try {
    const rows = (await readText(path)).trim().split(/[ \t]*[\r\n]+/, setting.maxSide + 1);
    return gridCodec(setting).format(checkRows(setting, setting.key, rows));
  } catch (error) {
    throw errorAbout(path, error);
  }
}
