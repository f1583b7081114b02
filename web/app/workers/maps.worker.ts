import type { Core } from '../../lib/core.js';
import type { SuppliedMap } from '../../lib/dungeon.js';
import type { Point } from '../../lib/forms.js';
import { routeBetween } from '../../lib/furnishing.js';
import { createLab } from '../../lib/lab.js';
import type { FullRecipe } from '../../lib/recipe.js';
import type { OverlayId } from '../../lib/scene.js';
import { measureSeeds, type SeedBatch } from '../../lib/study/seed-batch.js';
import { recordTrace } from '../../lib/trace.js';
import { fieldOf, type LayerRequest, makeLayer } from './layers.js';
import { serve } from './serve.js';
import type { Source } from './source.js';
import { survey } from './survey.js';
import { thumbnail } from './thumbnail.js';

function mapFunctions(core: Core) {
  const lab = createLab(core);
  return {
    survey: (source: Source) => survey(core, lab, source),
    layer: (source: Source, request: LayerRequest) => makeLayer(core, lab, source, request),
    thumbnail: (recipe: FullRecipe, overlay: OverlayId) => thumbnail(core, lab, recipe, overlay),
    trace: (recipe: FullRecipe) => recordTrace(core, recipe),
    route: (map: SuppliedMap, from: Point, to: Point) => routeBetween(core, map, from, to),
    regions: (recipe: FullRecipe) => fieldOf(core, lab.generate(recipe), 'regions'),
    measureSeeds: (batch: SeedBatch) => measureSeeds(core, batch),
  };
}

export type MapFunctions = ReturnType<typeof mapFunctions>;

serve(mapFunctions);
