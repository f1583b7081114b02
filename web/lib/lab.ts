import { type Core, unwrap } from './core/core.js';
import { algorithms, steps } from './generated/catalogue.js';
import { type Furnishing, furnish } from './level/furnishing.js';
import type { Level } from './level/level.js';
import { type Floor, floors, plan, planOf } from './level/plan.js';
import { apply, repair } from './map/change.js';
import { coreMap, type Dungeon, type SuppliedMap } from './map/dungeon.js';
import { generate } from './map/generate.js';
import {
  type MetricKey,
  type Metrics,
  metricBits,
  metricKeys,
  readFigures,
  type UsualMetricKey,
  usualMetricKeys,
} from './map/metrics.js';
import { distances, path } from './map/paths.js';
import { type Chain, checkChain } from './recipe/chain.js';
import { type PlanOptions, planKeys, planNumbers } from './recipe/plan-options.js';
import {
  type CustomRecipe,
  completeRecipe,
  type FullCustomRecipe,
  type FullRecipe,
  type Movement,
  type Recipe,
  type RepairMethod,
  repairMethods,
} from './recipe/recipe.js';
import { invalid, oneOf, withKeys } from './values/checks.js';
import type { Point } from './values/geometry.js';

interface Moving {
  /** By default the map's own. */
  movement?: Movement;
}

type AnyCustomRecipe<Key extends string> = CustomRecipe<Key> | FullCustomRecipe<Key>;
type CustomMap<Key extends string> = SuppliedMap & { recipe: FullCustomRecipe<Key> };

export interface Lab {
  /** Each algorithm with its settings' ranges, defaults and help. */
  readonly algorithms: typeof algorithms;
  /** Each step that a chain can hold, described in the same way. */
  readonly steps: typeof steps;
  /** The same recipe gives the same map, everywhere and in every release. */
  generate<Key extends string>(recipe: AnyCustomRecipe<Key>): Dungeon<FullCustomRecipe<Key>>;
  generate(recipe: Recipe): Dungeon;
  /** The nine metrics, or only those named. `plan` is for those that are about a level. */
  measure<Key extends MetricKey = UsualMetricKey>(
    map: SuppliedMap,
    options?: Moving & { metrics?: readonly Key[]; plan?: PlanOptions },
  ): Metrics<Key>;
  /**
   * A repaired copy, by `tunnel` unless told otherwise. Only a map with a recipe can be retried.
   * The copy's recipe is null if none gives its cells: after you write to `cells`, or a second,
   * different repair. If its recipe has edits, what the repair changed is added to them.
   */
  repair<Key extends string>(
    map: CustomMap<Key>,
    method?: RepairMethod,
    options?: Moving,
  ): Dungeon<FullCustomRecipe<Key> | null>;
  repair(map: SuppliedMap & { recipe: Recipe }, method?: RepairMethod, options?: Moving): Dungeon;
  repair(map: SuppliedMap, method?: RepairMethod, options?: Moving): Dungeon<FullRecipe | null>;
  /** A copy that has been through the steps, and no repair. Its recipe gives its cells, or is null. */
  apply<Key extends string>(
    map: CustomMap<Key>,
    chain: Chain,
    options?: Moving,
  ): Dungeon<FullCustomRecipe<Key> | null>;
  apply(map: SuppliedMap, chain: Chain, options?: Moving): Dungeon<FullRecipe | null>;
  /** The steps on foot to every cell, row by row, and -1 where it cannot be reached. */
  distances(map: SuppliedMap, from: Point, options?: Moving): Int32Array;
  /** One shortest way, with both ends. Null if there is none. */
  path(map: SuppliedMap, from: Point, to: Point, options?: Moving): Point[] | null;
  /** Places for doors and a quest. The same map and seed always give the same ones. */
  furnish(map: SuppliedMap, options?: Moving): Furnishing;
  /** A level that can be won, and that needs each of its keys. It changes no cell. */
  plan(map: SuppliedMap, options?: PlanOptions & Moving): Level;
  /** From the top down. Each exit is the entrance of the floor below. Edits are the top floor's. */
  floors<Key extends string>(
    recipe: AnyCustomRecipe<Key>,
    count: number,
    options?: PlanOptions,
  ): Floor<FullCustomRecipe<Key>>[];
  floors(recipe: Recipe, count: number, options?: PlanOptions): Floor[];
}

const movementIn = (options: unknown = {}) => withKeys('options', options, ['movement']).movement;

export function createLab(core: Core): Lab {
  return {
    algorithms: structuredClone(algorithms),
    steps: structuredClone(steps),
    generate: ((recipe: unknown) => generate(core, completeRecipe(recipe))) as Lab['generate'],
    measure: ((map: SuppliedMap, options: unknown = {}) =>
      measure(core, map, options)) as Lab['measure'],
    repair: ((map: SuppliedMap, method: unknown = 'tunnel', options?: unknown) =>
      repair(
        core,
        map,
        oneOf('repair', method, repairMethods),
        movementIn(options),
      )) as Lab['repair'],
    apply: ((map: SuppliedMap, chain: unknown, options?: unknown) =>
      apply(core, map, checkChain(chain), movementIn(options))) as Lab['apply'],
    distances: (map, from, options) => distances(core, map, from, movementIn(options)),
    path: (map, from, to, options) => path(core, map, from, to, movementIn(options)),
    furnish: (map, options) => furnish(core, map, movementIn(options)),
    plan(map, options: unknown = {}) {
      const { movement, ...asked } = withKeys('options', options, [...planKeys, 'movement']);
      return plan(core, map, asked, movement).level;
    },
    floors: ((recipe: unknown, count: unknown, options?: unknown) =>
      floors(core, completeRecipe(recipe), count, options)) as Lab['floors'],
  };
}

function namedMetrics(metrics: unknown): MetricKey[] {
  if (metrics === undefined) return usualMetricKeys;
  if (!Array.isArray(metrics)) throw invalid('metrics', 'a list of metric names', metrics);
  return Array.from(metrics, (key) => oneOf('metrics', key, metricKeys));
}

function measure(core: Core, map: SuppliedMap, options: unknown): Metrics<MetricKey> {
  const { metrics, movement, plan } = withKeys('options', options, ['metrics', 'movement', 'plan']);
  const keys = namedMetrics(metrics);
  // The usual metrics need no level, and its options take a while to complete.
  const needsPlan = metrics !== undefined || plan !== undefined;
  const figures = core.measure(
    ...coreMap(map, movement),
    map.rooms?.length ?? 0,
    metricBits(keys),
    planNumbers(needsPlan ? planOf(map, plan) : undefined),
  );
  return readFigures(unwrap(figures), keys);
}
