import { type Core, unwrap } from '../core/core.js';
import { missingCode, runnerOf } from '../recipe/custom/runner.js';
import { type FullRecipe, recipeNumbers } from '../recipe/recipe.js';
import { DungeonError, errorFrom } from '../values/error.js';
import type { Grid } from '../values/geometry.js';
import { type Dungeon, readDungeon } from './dungeon.js';

export const generate = (core: Core, recipe: FullRecipe): Dungeon =>
  readDungeon(unwrap(core.generate(recipeNumbers(recipe))), recipe, recipe);

/** What `generate` would throw because the values do not fit together, or null. It makes no map. */
export function recipeError(core: Core, recipe: FullRecipe): DungeonError | null {
  if (recipe.generator && !runnerOf(recipe.generator)) return missingCode(recipe.generator);
  const result = core.check(recipeNumbers(recipe));
  return typeof result === 'boolean' ? null : errorFrom(result);
}

export function reproduces(core: Core, recipe: FullRecipe, map: Grid): boolean {
  if (recipe.width !== map.width || recipe.height !== map.height) return false;
  const result = core.reproduces(recipeNumbers(recipe, { purpose: 'check' }), map.cells);
  // A recipe that is refused gives no map, but any other error leaves the question open.
  if (result instanceof Error && !(result instanceof DungeonError)) throw result;
  return result === true;
}
