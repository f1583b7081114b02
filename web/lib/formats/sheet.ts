// Everything that a writer needs to know of a map.
import { type Style, screen } from '../drawing/palette.js';
import { doorPieces, type Piece, questPieces } from '../drawing/symbols.js';
import { checkGrid, type Grid, type Room, recipeOf, type SuppliedMap } from '../dungeon.js';
import { DungeonError } from '../error.js';
import { fingerprint } from '../fingerprint.js';
import type { Point } from '../forms.js';
import { type Furnishing, noSpaceToPlay } from '../furnishing.js';
import type { Lab } from '../lab.js';
import { writeSharedLink } from '../link.js';
import { completeRecipe, type FullRecipe, type Movement } from '../recipe.js';
import { defaultScene, sceneOf } from '../scene.js';
import { normaliseSeed } from '../seed.js';
import type { Choices } from './options.js';

export interface Sheet extends Grid {
  recipe: FullRecipe | null;
  movement: Movement;
  rooms: readonly Room[];
  doors: Point[];
  /** Null in the players' version, and where there is no space for one. */
  quest: Furnishing | null;
  link: string | null;
}

export interface ExportedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Job extends Choices {
  lab: Lab;
  sheet: Sheet;
  name: string;
}

function furnished(lab: Lab, map: SuppliedMap): Furnishing | null {
  try {
    return lab.furnish(map);
  } catch (error) {
    if (error instanceof DungeonError && error.message === noSpaceToPlay) return null;
    throw error;
  }
}

export function sheetOf(lab: Lab, map: SuppliedMap, hasMarkers: boolean, site = ''): Sheet {
  const grid = checkGrid(map);
  const recipe = recipeOf(map);
  const furnishing = furnished(lab, map);
  const scene = recipe && { ...defaultScene, ...sceneOf(defaultScene, recipe) };
  return {
    ...grid,
    recipe,
    movement: map.movement ?? recipe?.movement ?? '4-way',
    rooms: map.rooms ?? [],
    doors: furnishing?.doors ?? [],
    quest: hasMarkers ? furnishing : null,
    link: scene && site + writeSharedLink(scene, fingerprint(grid)),
  };
}

/** Safe in any file system and shell. */
export const slugOf = (text: string): string =>
  (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-').slice(0, 40).toWellFormed();

/** Like cave-80x50-dragon. The fingerprint stands in for whatever else the recipe says. */
export function nameOf({ recipe, width, height, cells }: Sheet): string {
  const size = `${width}x${height}`;
  if (!recipe) return `map-${size}-${fingerprint({ cells })}`;
  const { algorithm, seed } = recipe;
  const text = normaliseSeed(String(seed));
  const isUsual =
    JSON.stringify(recipe) === JSON.stringify(completeRecipe({ algorithm, seed, width, height }));
  const rest = isUsual && slugOf(text) === text ? '' : fingerprint({ cells });
  return [algorithm, size, slugOf(text), rest].filter(Boolean).join('-');
}

export const piecesOn = (sheet: Sheet): Piece[] => [
  ...doorPieces(sheet, sheet.doors),
  ...questPieces(sheet.quest),
];

const white = [255, 255, 255] as const;
const print: Style = {
  rock: white,
  rim: [208, 208, 208],
  floor: white,
  shade: [110, 110, 110],
  hasGrid: true,
};

export const styleOf = ({ style, grid }: Pick<Choices, 'style' | 'grid'>): Style => ({
  ...(style === 'print' ? print : screen),
  hasGrid: grid,
});
