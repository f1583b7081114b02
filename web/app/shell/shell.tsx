import { useSignalEffect } from '@preact/signals';
import type { ComponentType } from 'preact';
import { algorithmNamed } from '../../lib/recipe.js';
import { showsMaps, type View, views } from '../../lib/scene.js';
import { CopyButton } from '../controls/copy-button.js';
import { lazy } from '../controls/lazy.js';
import { SceneLink } from '../controls/scene-link.js';
import { scene } from '../state/scene.js';
import { sharedAddress } from '../state/share.js';
import { Notices } from './notices.js';
import { RecipeBar } from './recipe-bar.js';

interface ViewPage {
  name: string;
  Page: ComponentType;
  /** The view whose tab it is found under. */
  under?: View;
}

const StudyViews = lazy(async () => (await import('../study/study-views.js')).StudyViews);

const pages: Record<View, ViewPage> = {
  compare: {
    name: 'Compare',
    Page: lazy(async () => (await import('../compare/compare-view.js')).CompareView),
  },
  map: { name: 'Map', Page: lazy(async () => (await import('../map/map-view.js')).MapView) },
  presets: {
    name: 'Presets',
    Page: lazy(async () => (await import('../presets/presets-view.js')).PresetsView),
  },
  study: { name: 'Study', Page: StudyViews },
  sweep: { name: 'Sweep', Page: StudyViews, under: 'study' },
  search: { name: 'Search', Page: StudyViews, under: 'study' },
  benchmark: {
    name: 'Benchmark',
    Page: lazy(async () => (await import('../benchmark/benchmark-view.js')).BenchmarkView),
  },
};

const tabs = views.filter((view) => !pages[view].under);

export function Shell() {
  const { view } = scene.value;
  const { Page, under = view } = pages[view];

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
          {tabs.map((each) => (
            <SceneLink key={each} to={{ view: each }} isCurrent={each === under}>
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
