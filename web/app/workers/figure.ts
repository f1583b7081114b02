import type { Layer } from './layers.js';
import type { Survey } from './survey.js';

/** A map and its overlay. */
export interface Figure {
  survey: Survey;
  layer: Layer;
}
