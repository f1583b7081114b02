import type { Core } from '../../lib/core.js';
import { createLab } from '../../lib/lab.js';
import type { Recipe } from '../../lib/recipe.js';
import { type LayerRequest, makeLayer } from './layers.js';
import { serve } from './serve.js';
import { survey } from './survey.js';
import { thumbnail } from './thumbnail.js';

function mapFunctions(core: Core) {
  const lab = createLab(core);
  return {
    survey: (recipe: Recipe) => survey(lab, recipe),
    thumbnail: (recipe: Recipe) => thumbnail(core, lab, recipe),
    layer: (recipe: Recipe, request: LayerRequest) => makeLayer(core, lab, recipe, request),
  };
}

export type MapFunctions = ReturnType<typeof mapFunctions>;

serve(mapFunctions);
