// One figure, for a frame in someone else's page. It leaves the history and the wheel alone.
import { render } from 'preact';
import { useState } from 'preact/hooks';
import { readLink, writeSharedLink } from '../../lib/link.js';
import { algorithmNamed } from '../../lib/recipe.js';
import { soleRecipe } from '../../lib/scene.js';
import { Notice } from '../controls/notice.js';
import { summaryOf } from '../controls/verdict.js';
import { Waiting } from '../controls/waiting.js';
import { MapFrame } from '../drawing/map-canvas.js';
import { usePicture } from '../drawing/use-picture.js';
import { Player } from '../playback/player.js';
import { useFigure } from '../state/use-answer.js';
import './embed.css';

const { scene, problems } = readLink(location.href);
const recipe = soleRecipe(scene);

function Still() {
  const figure = useFigure(recipe, scene.overlay, scene.from);
  return (
    <>
      <Waiting on={figure} />
      <MapFrame
        picture={usePicture(figure.value, true)}
        summary={summaryOf(figure.value?.survey)}
      />
    </>
  );
}

function Embed() {
  const [step, setStep] = useState(scene.step);
  return (
    <main class="embed">
      {problems.length > 0 && <Notice>{problems[0].message}</Notice>}
      {step === null ? <Still /> : <Player recipe={recipe} step={step} onStep={setStep} />}
      <footer>
        <h1>
          {algorithmNamed(recipe.algorithm).name}, seed {recipe.seed}
        </h1>
        <a
          href={`./${writeSharedLink({ ...scene, view: 'map', step })}`}
          target="_blank"
          rel="noopener"
        >
          Open in Dungeon Lab
        </a>
      </footer>
    </main>
  );
}

render(<Embed />, document.body);
addEventListener('hashchange', () => location.reload());
