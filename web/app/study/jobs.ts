import type { FullRecipe } from '../../lib/recipe.js';
import { type Scene, sceneOf } from '../../lib/scene.js';
import { firstRecipe } from '../../lib/settings.js';
import type { Condition } from '../../lib/study/conditions.js';
import { runSearch } from '../../lib/study/search.js';
import type { SearchSetup, StudySetup } from '../../lib/study/setup.js';
import { runStudy } from '../../lib/study/study.js';
import { runSweep } from '../../lib/study/sweep.js';
import { go } from '../controls/scene-link.js';
import { createJob } from '../state/job.js';
import { scene } from '../state/scene.js';
import { whileVisible } from '../state/visibility.js';

export const studyJob = createJob((setup: StudySetup, crew) =>
  runStudy(setup, crew, whileVisible.watch),
);
export const sweepJob = createJob(runSweep);
export const searchJob = createJob(runSearch);

export const searchIn = ({ search, settings, algorithm, size }: Scene): SearchSetup => ({
  ...search,
  recipe: firstRecipe(settings, algorithm, size),
});

/** Looks through the first `seeds` seeds of a recipe, and shows the search as it runs. */
export function searchFor(condition: Condition, recipe: FullRecipe, seeds: number): void {
  const { algorithm, size, settings } = sceneOf(scene.value, recipe);
  const { repair } = recipe;
  const search = { ...scene.value.search, where: [condition], from: 1, to: seeds, repair };
  go({ view: 'search', algorithm, size, settings, search });
  searchJob.start(searchIn(scene.value));
}
