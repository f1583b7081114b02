import { sharedSettings } from '../../generated/catalogue.js';
import { size } from '../../recipe/codecs.js';
import { algorithmNamed, type FullRecipe, settingsOf } from '../../recipe/recipe.js';
import type { SettingValues } from '../../recipe/setting.js';
import { firstRecipe } from '../../recipe/settings.js';
import { cellsIn, type Size } from '../../values/geometry.js';
import type { BenchmarkSetup, Operation } from './setup.js';

/** The listings take quadratic time in places, which past this size would be minutes. */
const largestMap: Size = { width: 640, height: 384 };
const fits = (map: Size) => cellsIn(map) <= cellsIn(largestMap);

export const listingLimits = `JavaScript has only the algorithms and settings of the tutorial’s listings, up to ${size.format(largestMap)}, and cannot plan.`;

/** The settings that each plain listing knows. That of `wfc` is far too slow to time. */
export const listedSettings: Record<string, string[] | undefined> = {
  bsp: ['minLeaf', 'minRoom'],
  rooms: ['minRoom', 'maxRoom', 'cellsPerTry'],
  cave: ['wallPercent', 'passes', 'birth', 'survive'],
  walk: ['floorPercent'],
  cyclic: ['nestPercent', 'spacing', 'spurPercent', 'roomPercent'],
  voronoi: ['spacing', 'jitterPercent', 'solidPercent', 'loopPercent'],
  dla: ['floorPercent', 'brush'],
  noise: ['cavernPercent', 'tunnelWidth', 'scale', 'octaves', 'roughnessPercent'],
};

/** Whether a plain listing makes this recipe's map, before repair. */
function hasListing(recipe: FullRecipe): boolean {
  const known = listedSettings[recipe.algorithm];
  const values: SettingValues = recipe.settings;
  return (
    known !== undefined &&
    !recipe.chain &&
    sharedSettings.every((each) => recipe[each.key] === each.default) &&
    settingsOf(recipe.algorithm).every(
      (each) => known.includes(each.key) || values[each.key] === each.default,
    )
  );
}

export const canTimeListing = (operation: Operation, recipe: FullRecipe): boolean =>
  operation !== 'plan' && fits(recipe) && hasListing(recipe);

/** The names of all that is asked for and that JavaScript cannot do. */
export function withoutListing({ algorithms, sizes, jobs, settings }: BenchmarkSetup): string[] {
  const recipes = algorithms.map((algorithm) => firstRecipe(settings, algorithm, sizes[0]));
  return [
    ...recipes
      .filter((recipe) => !recipe.generator && !hasListing(recipe))
      .map(({ algorithm }) => algorithmNamed(algorithm).name),
    ...sizes.filter((each) => !fits(each)).map(size.format),
    ...(jobs.includes('plan') ? ['Plan'] : []),
  ];
}
