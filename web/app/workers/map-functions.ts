// What the page can ask about maps. A map is made once, however many questions follow.
import { type Core, unwrap } from '../../lib/core/core.js';
import { drawingOf } from '../../lib/drawing/furnished.js';
import { measureSeeds, type SeedBatch } from '../../lib/jobs/study/seed-batch.js';
import { routeBetween } from '../../lib/level/furnishing.js';
import type { SuppliedMap } from '../../lib/map/dungeon.js';
import { recipeError } from '../../lib/map/generate.js';
import { distances } from '../../lib/map/paths.js';
import { type OverlayId, overlayNamed } from '../../lib/overlays/index.js';
import { fieldOf } from '../../lib/overlays/overlay.js';
import { recordTrace, type Trace } from '../../lib/playback/trace.js';
import { type FullRecipe, recipeNumbers } from '../../lib/recipe/recipe.js';
import type { Point } from '../../lib/values/geometry.js';
import { boundedCache } from './bounded-cache.js';
import type { ExpeditionSource } from './expeditions.js';
import { infoOf, type MapInfo, meanDetourOf } from './map-info.js';
import { type Planned, tryPlanning } from './planned.js';
import { pocketRuns, tunnelEdits } from './pockets.js';
import type { SheetRequest } from './sheet-preview.js';
import type { LayerRequest, ShownMap } from './shown-map.js';
import { type BuiltMap, build, keyOf, type Source } from './source.js';
import { stagePicture, stageView } from './stage-view.js';
import { thinned } from './thumbnail.js';

type Cached = BuiltMap & { info?: MapInfo; trace?: Trace; planned?: Planned };

/** Enough for the four of Compare at the largest size, or for one with its level. */
const mostCachedBytes = 8 * 4096 * 4096;
/** The most that the core records. */
const traceBytes = 32 << 20;

export function mapFunctions(core: Core) {
  const cache = boundedCache<Cached>({
    count: 32,
    bytes: mostCachedBytes,
    bytesOf: ({ dungeon, trace, plan }) =>
      dungeon.cells.length * (plan ? 6 : 1) + (trace ? traceBytes : 0),
  });
  function cached(source: Source, make: (known?: Cached) => Cached): Cached {
    const map = make(cache.get(keyOf(source)));
    cache.set(keyOf(source), map);
    return map;
  }
  const built = (source: Source): Cached =>
    cached(source, (known) => known ?? build(core, source, built));
  const traced = (recipe: FullRecipe) =>
    cached(recipe, (known) => {
      if (known?.trace) return known;
      const trace = recordTrace(core, recipe);
      return { ...trace, trace, plan: recipe.plan };
    });
  function planned(map: Cached): Planned {
    map.planned ??= tryPlanning(core, map);
    return map.planned;
  }
  const layerOf = (map: Cached, { overlay, from }: LayerRequest) =>
    overlayNamed(overlay).draw({
      core,
      map: map.dungeon,
      stages: map.stages,
      from,
      entrance: map.plan?.entrance,
      level: () => planned(map).level ?? null,
    });

  return {
    show(source: Source, request: LayerRequest): ShownMap {
      const isRecipe = !('map' in source || 'floor' in source);
      const map = request.isWatched && isRecipe ? traced(source) : built(source);
      map.info ??= infoOf(core, source, map);
      if (request.hasMeanDetour) map.info.metrics.meanDetour ??= meanDetourOf(core, map.dungeon);
      const level = request.hasLevel && map.plan ? planned(map) : undefined;
      return { info: map.info, layer: layerOf(map, request), planned: level };
    },
    thumbnail(source: Source, overlay: OverlayId) {
      const map = built(source);
      const { tones } = layerOf(map, { overlay, from: null });
      const drawing = drawingOf({ ...map.dungeon, furnishing: null });
      return { ...drawing, ...thinned({ ...drawing, tones }, 400) };
    },
    stageThumbnails(source: Source) {
      const map = built(source);
      return map.stages.map((_, index) => thinned(stagePicture(map, index), 200));
    },
    stage: (source: Source, index: number) => stageView(core, built(source), index),
    async sheet(source: Source, request: SheetRequest) {
      const { previewOf } = await import('./sheet-preview.js');
      const map = built(source);
      return previewOf(map.dungeon, () => planned(map), request);
    },
    expedition: async (from: ExpeditionSource) =>
      (await import('./expeditions.js')).makeExpedition(from, built),
    regions: (recipe: FullRecipe) => fieldOf({ core, map: built(recipe).dungeon }, 'regions'),
    pockets: (source: Source) => pocketRuns(core, built(source).dungeon),
    tunnels: (source: Source) => tunnelEdits(core, built(source).dungeon),
    /** Throws what making the map would. */
    check(recipe: FullRecipe) {
      const error = recipeError(core, recipe);
      if (error) throw error;
    },
    trace: (recipe: FullRecipe) => traced(recipe).trace,
    distances: (map: SuppliedMap, from: Point) => distances(core, map, from, undefined),
    route: (map: SuppliedMap, from: Point, to: Point) => routeBetween(core, map, from, to),
    /** How many of the maps that retry would make are not connected, before one is. */
    failedRetries: (recipe: FullRecipe) => unwrap(core.countRetries(recipeNumbers(recipe), 1))[0],
    measureSeeds: (batch: SeedBatch) => measureSeeds(core, batch),
  };
}

export type MapFunctions = ReturnType<typeof mapFunctions>;
