import type { Core } from '../../lib/core.js';
import { createLab } from '../../lib/lab.js';
import type { FullRecipe, Recipe } from '../../lib/recipe.js';
import type { OverlayId } from '../../lib/scene.js';
import { type LayerRequest, makeLayer } from './layers.js';
import { serve } from './serve.js';
import { survey } from './survey.js';
import { thumbnail } from './thumbnail.js';

function mapFunctions(core: Core) {
  const lab = createLab(core);
  return {
    survey: (recipe: FullRecipe) => survey(lab, recipe),
    thumbnail: (recipe: Recipe, overlay: OverlayId) => thumbnail(core, lab, recipe, overlay),
    layer: (recipe: FullRecipe, request: LayerRequest) => makeLayer(core, lab, recipe, request),
  };
}

export type MapFunctions = ReturnType<typeof mapFunctions>;

serve(mapFunctions);
