import { axisOf, suggestedRange } from '../../../lib/jobs/study/axes.js';
import { ownRecipe, type Scene, sceneOf, soleRecipe } from '../../../lib/link/scene.js';
import { type AlgorithmId, classicAlgorithms } from '../../../lib/recipe/recipe.js';
import { settingsIn } from '../../../lib/recipe/settings.js';
import { SceneLink } from '../../parts/scene-link.js';
import { scene } from '../../state/scene.js';

function placesFor(from: Scene, algorithm: AlgorithmId): Record<string, Partial<Scene>> {
  const map = sceneOf(from, soleRecipe({ ...from, algorithm, edits: [] }));
  const algorithms = [algorithm, ...classicAlgorithms];
  const [first] = settingsIn(from.settings, algorithm);
  const axis = first && axisOf(`${algorithm}.${first.key}`, from.settings);
  const range = axis && suggestedRange(axis, from.size);
  return {
    Map: map,
    Watch: { ...map, step: 0 },
    Play: { ...map, ...ownRecipe, view: 'expedition' },
    Compare: {
      view: 'compare',
      panels: algorithms.slice(0, 4).map((each) => ({ algorithm: each, own: {} })),
    },
    Study: { view: 'study', study: { ...from.study, algorithms, sizes: [from.size] } },
    Sweep: {
      view: 'sweep',
      sweep: { ...from.sweep, ...(range ? { x: axis.id, range } : { x: 'size', algorithms }) },
    },
    Search: { view: 'search', algorithm },
    Tune: { view: 'tune', algorithm },
    Benchmark: { view: 'benchmark', benchmark: { ...from.benchmark, algorithms } },
  };
}

/** Opens the other views with the reader's generator chosen. */
export const Elsewhere = ({ algorithm }: { algorithm: AlgorithmId }) => (
  <nav class="code-elsewhere" aria-label="Use this generator in">
    <span class="help">Use it in</span>
    {Object.entries(placesFor(scene.value, algorithm)).map(([name, to]) => (
      <SceneLink key={name} to={to}>
        {name}
      </SceneLink>
    ))}
  </nav>
);
