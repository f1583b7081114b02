// One figure, for a frame in someone else's page. It leaves the history and the wheel alone.

import { render } from 'preact';
import { useState } from 'preact/hooks';
import { styles } from '../../../lib/drawing/styles.js';
import { readLink, writeSharedLink } from '../../../lib/link/link.js';
import {
  defaultScene,
  floorIn,
  isStacked,
  playedRecipe,
  sceneOf,
} from '../../../lib/link/scene.js';
import { algorithmNamed } from '../../../lib/recipe/recipe.js';
import { Activity } from '../../parts/activity.js';
import { CodeGate } from '../../parts/code/lazy-gate.js';
import { explain } from '../../parts/errors.js';
import { LinkNotice } from '../../parts/link-notice.js';
import { Legend, MarkerLegend } from '../../parts/map/legend.js';
import { LevelLegend } from '../../parts/map/level-legend.js';
import { titleOf, usePicture } from '../../parts/map/use-picture.js';
import { summaryOf } from '../../parts/map/verdict.js';
import { Player } from '../../parts/playback/player.js';
import { unapprovedCodeOf } from '../../state/permission.js';
import { useShownMap } from '../../state/use-query.js';
import { MapFrame } from '../../ui/canvas/map-canvas.js';
import '../../ui/double-click.js';
import { Notice } from '../../ui/notice.js';
import './embed.css';

const { scene, check, problems } = readLink(location.href);
const source = isStacked(scene) ? floorIn(scene) : playedRecipe(scene);
const look = styles[scene.style];

const leftOut = [
  ...problems.map(({ message }) => message),
  ...(scene.source === 'file' ? ['It is to a map from a file, which no link holds.'] : []),
  ...(scene.panels === defaultScene.panels ? [] : ['An embed shows one map, and not panels.']),
  ...(scene.view === 'expedition' ? ['An embed shows one map, and not an expedition.'] : []),
  ...(scene.run ? ['An embed shows the dungeon, and not the run through it.'] : []),
];

function Embed() {
  const [step, setStep] = useState(scene.step);
  const [isDismissed, setDismissed] = useState(false);
  const { value: map, error } = useShownMap(source, scene.overlay, {
    from: scene.from,
    isWatched: step !== null,
    hasLevel: true,
  });
  const picture = usePicture(map, true, look, titleOf(source));
  const recipe = map?.info.recipe ?? source;
  const link = writeSharedLink({
    ...scene,
    ...(!isStacked(scene) && sceneOf(scene, recipe)),
    step,
  });
  return (
    <main class="embed">
      {!isDismissed && (
        <LinkNotice
          problems={leftOut}
          sent={check}
          own={map?.info.fingerprint ?? null}
          onDismiss={() => setDismissed(true)}
        />
      )}
      <Activity />
      {error && <Notice>{explain(error, recipe.chain).message}</Notice>}
      {map?.planned?.refusal && <Notice>{map.planned.refusal}</Notice>}
      {step === null ? (
        <>
          <MapFrame picture={picture} summary={summaryOf(map?.info)} />
          <div class="legends">
            {map?.planned?.level && <LevelLegend level={map.planned.level} look={look} />}
            {!map?.planned && map?.info.furnishing && <MarkerLegend look={look} />}
            <Legend overlay={scene.overlay} farthest={map?.layer.farthest} />
          </div>
        </>
      ) : (
        <Player recipe={recipe} step={step} onStep={setStep} hasLegend />
      )}
      <footer>
        <h1>
          {algorithmNamed(recipe.algorithm).name}, seed {recipe.seed}
        </h1>
        <a href={`./${link}`} target="_blank" rel="noopener">
          Open in Dungeon Lab
        </a>
      </footer>
    </main>
  );
}

function Gated() {
  const code = unapprovedCodeOf(source.generator);
  return code ? (
    <main>
      <CodeGate code={code} />
    </main>
  ) : (
    <Embed />
  );
}

render(<Gated />, document.body);
addEventListener('hashchange', () => location.reload());
