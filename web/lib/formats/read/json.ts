import {
  checkGrid,
  checkRooms,
  checkVaults,
  movementOf,
  originOf,
  recipeOf,
  type SuppliedMap,
} from '../../map/dungeon.js';
import { completePlan } from '../../recipe/plan-options.js';
import { withoutCode } from '../../recipe/recipe.js';
import { show } from '../../values/checks.js';
import { checkJsonShape } from '../../values/json.js';
import { formatJson, jsonVersion } from '../text-forms.js';
import { badFile, longestSide, tooLarge } from './file.js';
import { digits } from './grids.js';
import type { Legend } from './legend.js';
import type { ParsedMap } from './parsed-map.js';
import { readLines } from './read-lines.js';
import { rewriteLines } from './rewrite.js';

function parse(text: string): object {
  if (checkJsonShape(text) > longestSide && text.trimStart().startsWith('['))
    throw tooLarge('this one has more rows');
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message.replace(/[\s\p{Cc}]+/gu, ' ');
    throw badFile(`It starts as JSON, but is cut short, damaged or more than one map: ${reason}`);
  }
}

/** A list of rows is read as the lines of a text that says the same. */
function readRows(rows: unknown[], given: Partial<Legend>): ParsedMap {
  const lines = rows.map((row, y) => {
    if (typeof row === 'string') return row;
    if (!Array.isArray(row) || row.length === 0)
      throw badFile(`Row ${y + 1} must be a list of 0s and 1s, not ${show(row)}.`);
    if (row.length > longestSide) throw tooLarge(`row ${y + 1} has ${row.length}`);
    return row.map((cell) => (cell === 0 || cell === 1 ? cell : show(cell))).join();
  });
  const read = readLines(lines, given, 'Row');
  const toRow = (line: string) => (Array.isArray(rows[0]) ? `[${line}]` : JSON.stringify(line));
  return {
    map: read.map,
    kind: 'JSON rows',
    legend: read.layout.legend,
    notes: read.layout.notes,
    rewrite: (cells) => `[\n${rewriteLines(lines, given, read, cells).map(toRow).join(',\n')}\n]\n`,
  };
}

/** Its doors, markers, metrics and level are left out, because they follow from the rest. */
function readExport(
  value: SuppliedMap & Partial<Record<'version' | 'markers' | 'plan', unknown>>,
): ParsedMap {
  const { cells: given, ...facts } = value;
  const { version = jsonVersion } = facts;
  if ('records' in facts && given === undefined)
    throw badFile('This is a file of records, not a map. Use Load records, at the foot of Play.');
  if (given === undefined)
    throw badFile(
      'This JSON has no cells. Bring an array of rows, or what our JSON format exports. Tiled and VTT files are not read.',
    );
  if (version !== jsonVersion) {
    throw badFile(
      `Its version is ${show(version)}, but this Dungeon Lab reads only version ${jsonVersion}.`,
    );
  }
  const { width, height, cells } = checkGrid(value);
  const origin = originOf(value);
  const recipe = origin?.generator ? null : recipeOf(value);
  const madeFrom = !recipe && origin && withoutCode(origin);
  return {
    map: {
      width,
      height,
      cells: cells.slice(),
      recipe,
      ...(madeFrom && { madeFrom }),
      rooms: checkRooms(value),
      ...(value.vaults !== undefined && { vaults: checkVaults(value) }),
      ...(value.plan !== undefined && { plan: completePlan(value.plan) }),
      movement: movementOf({ ...value, movement: value.movement ?? undefined }),
    },
    kind: 'Dungeon Lab JSON',
    legend: digits,
    notes: [],
    isForPlayers: value.markers === null,
    rewrite: (cells, changes) => formatJson({ ...facts, ...changes }, { width, height, cells }),
  };
}

export function readJson(text: string, given: Partial<Legend>): ParsedMap {
  const value = parse(text);
  return Array.isArray(value) ? readRows(value, given) : readExport(value as SuppliedMap);
}
