import { invalid, oneOf, orDefault, withKeys } from './checks.js';
import { type Core, unwrap } from './core.js';
import { checkGrid, type Dungeon, readDungeon, type SuppliedMap, samplingSeed } from './dungeon.js';
import { DungeonError } from './error.js';
import { algorithms } from './generated/catalogue.js';
import {
  type MetricKey,
  type Metrics,
  metricBits,
  metricKeys,
  readFigures,
  type UsualMetricKey,
  usualMetricKeys,
} from './metrics.js';
import {
  completeRecipe,
  type FullRecipe,
  type Recipe,
  type RepairMethod,
  recipeNumbers,
  repairMethods,
} from './recipe.js';

export interface Lab {
  /** Each algorithm with its settings' ranges, defaults and help. */
  readonly algorithms: typeof algorithms;
  /** The same recipe gives the same map, everywhere and in every release. */
  generate(recipe: Recipe): Dungeon;
  /** The nine metrics, or only those named. */
  measure<Key extends MetricKey = UsualMetricKey>(
    map: SuppliedMap,
    options?: { metrics?: readonly Key[] },
  ): Metrics<Key>;
  /** A repaired copy, by `tunnel` unless told otherwise. Only a map with a recipe can be retried. */
  repair(map: SuppliedMap & { recipe: Recipe }, method?: RepairMethod): Dungeon;
  repair(map: SuppliedMap, method?: RepairMethod): Dungeon<FullRecipe | null>;
}

export function createLab(core: Core): Lab {
  return {
    algorithms: structuredClone(algorithms),
    generate: (recipe) => generate(core, completeRecipe(recipe)),
    measure: ((map: SuppliedMap, options: unknown) =>
      measure(core, map, namedMetrics(options))) as Lab['measure'],
    repair: ((map: SuppliedMap, method: unknown = 'tunnel') =>
      repair(core, map, oneOf('repair', method, repairMethods))) as Lab['repair'],
  };
}

function generate(core: Core, recipe: FullRecipe): Dungeon {
  return { ...unwrap(core.generate(recipeNumbers(recipe), readDungeon)), recipe };
}

function namedMetrics(options: unknown): MetricKey[] {
  const { metrics } = withKeys('options', orDefault(options, {}), ['metrics']);
  if (metrics === undefined) return usualMetricKeys;
  if (!Array.isArray(metrics)) throw invalid('metrics', 'a list of metric names', metrics);
  return Array.from(metrics, (key) => oneOf('metrics', key, metricKeys));
}

function measure(core: Core, map: SuppliedMap, keys: MetricKey[]): Metrics<MetricKey> {
  const { width, height, cells } = checkGrid(map);
  const figures = unwrap(core.measure(width, height, cells, samplingSeed(map), metricBits(keys)));
  return readFigures(figures, keys);
}

function repair(core: Core, map: SuppliedMap, method: RepairMethod): Dungeon<FullRecipe | null> {
  const { width, height, cells } = checkGrid(map);
  const recipe = map.recipe ? completeRecipe(map.recipe) : null;
  if (method === 'retry' && (recipe?.width !== width || recipe.height !== height)) {
    throw new DungeonError(
      'repair',
      "retry makes new maps, so it needs a recipe of this map's size. Use tunnel or cull.",
    );
  }

  const origin = recipe ? recipeNumbers(recipe) : [];
  const result = core.repair(
    width,
    height,
    cells,
    repairMethods.indexOf(method),
    origin,
    readDungeon,
  );
  const repaired = { ...unwrap(result), recipe };
  const wasReplaced = repaired.retries > 0 && repaired.connected;
  if (!wasReplaced && Array.isArray(map.rooms)) {
    repaired.rooms = map.rooms.map((room) => ({ ...room }));
  }
  // The recipe must still give these cells, so a repair that found its work done is not recorded.
  const changed = wasReplaced || repaired.carved + repaired.filled > 0;
  if (recipe && (changed || recipe.repair === 'none')) recipe.repair = method;
  return repaired;
}
