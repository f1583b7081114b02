import { useSignalEffect } from '@preact/signals';
import type { ComponentType } from 'preact';
import { algorithmNamed } from '../../lib/recipe.js';
import { showsMaps, type View, views } from '../../lib/scene.js';
import { CompareView } from '../compare/compare-view.js';
import { CopyButton } from '../controls/copy-button.js';
import { lazy } from '../controls/lazy.js';
import { SceneLink } from '../controls/scene-link.js';
import { MapView } from '../map/map-view.js';
import { scene } from '../state/scene.js';
import { sharedAddress } from '../state/share.js';
import { Notices } from './notices.js';
import { RecipeBar } from './recipe-bar.js';

const pages: Record<View, { name: string; Page: ComponentType }> = {
  compare: { name: 'Compare', Page: CompareView },
  map: { name: 'Map', Page: MapView },
  study: { name: '', Page: MapView },
  sweep: { name: '', Page: MapView },
  search: { name: '', Page: MapView },
  benchmark: {
    name: 'Benchmark',
    Page: lazy(async () => (await import('../benchmark/benchmark-view.js')).BenchmarkView),
  },
};

export function Shell() {
  const { view } = scene.value;
  const { Page } = pages[view];

  useSignalEffect(() => {
    const { view, seed, algorithm } = scene.value;
    const subject = view === 'map' ? algorithmNamed(algorithm).name : pages[view].name;
    const parts = [showsMaps(scene.value) ? `${subject}: ${seed}` : subject, 'Dungeon Lab'];
    document.title = parts.join(' · ');
  });

  return (
    <>
      <header class="masthead">
        <SceneLink class="brand" to={{ view: 'compare' }}>
          <img src="./icon.svg" alt="" width="24" height="24" />
          Dungeon Lab
        </SceneLink>
        <nav aria-label="Views">
          {views.map((each) => (
            <SceneLink key={each} to={{ view: each }} isCurrent={each === view}>
              {pages[each].name}
            </SceneLink>
          ))}
        </nav>
        <CopyButton class="primary" icon="link" label="Copy link" text={sharedAddress} />
      </header>
      <main>
        <Notices />
        {showsMaps(scene.value) && <RecipeBar />}
        <Page />
      </main>
    </>
  );
}
