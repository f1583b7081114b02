import { useState } from 'preact/hooks';
import { noSpaceToPlay } from '../../lib/furnishing.js';
import { algorithms } from '../../lib/generated/catalogue.js';
import { today } from '../../lib/play/daily.js';
import { ownRecipe } from '../../lib/scene.js';
import { Icon } from '../controls/icon.js';
import { Notice } from '../controls/notice.js';
import { SceneLink } from '../controls/scene-link.js';
import { SeedField } from '../controls/seed-field.js';
import { Select } from '../controls/select.js';
import { shown } from '../state/figures.js';
import { change, changeSeed, scene } from '../state/scene.js';
import { Game } from './game.js';
import { currentRecords, keep } from './kept.js';
import { idOf, titleOf } from './names.js';
import { Shelf } from './shelf.js';
import '../styles/sheet.css';
import './play.css';

function Favourite({ id }: { id: string }) {
  const isKept = currentRecords().get('favourite', id) !== undefined;
  return (
    <button
      type="button"
      class="icon-button favourite"
      aria-label="Favourite"
      title="Favourite"
      aria-pressed={isKept}
      onClick={() => keep((all) => all.set('favourite', id, isKept ? null : {}))}
    >
      <Icon name="star" />
    </button>
  );
}

/** Leaves a control once it is used, so that the arrows walk again. */
const release = () => (document.activeElement as HTMLElement).blur();

function Chooser() {
  const { seed, algorithm, daily } = scene.value;
  return (
    <div class="field-row chooser">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          release();
        }}
      >
        <SeedField value={seed} onValue={changeSeed} />
      </form>
      <Select
        label="Algorithm"
        choices={algorithms}
        value={algorithm}
        onValue={(algorithm) => change({ ...ownRecipe, algorithm })}
      />
      <button
        type="button"
        aria-pressed={daily === today()}
        onClick={() => change({ ...ownRecipe, daily: daily === today() ? '' : today() })}
      >
        Today’s daily
      </button>
    </div>
  );
}

export function PlayView() {
  const { source, run, daily, floor } = scene.value;
  const { figure, error, isCurrent } = shown.value[0] ?? {};
  const [attempts, setAttempts] = useState(0);
  const survey = isCurrent ? figure?.survey : undefined;
  const isFile = source === 'file';
  const id = isFile ? `file ${survey?.fingerprint} ${survey?.movement}` : idOf(scene.value);
  const runId = run ? `${id}&run=${encodeURIComponent(run)}` : id;

  function restart() {
    keep((all) => all.set('run', runId, null));
    setAttempts(attempts + 1);
  }

  return (
    <div class="play">
      <div class="card-head">
        <h1>{isFile ? (survey?.name ?? 'Your map') : titleOf(scene.value)}</h1>
        {!isFile && <Favourite id={id} />}
        <button type="button" onClick={restart}>
          Restart
        </button>
      </div>
      {shown.value.length === 0 && (
        <Notice>
          This link is to a map from a file.{' '}
          <SceneLink to={{ view: 'map' }}>Open the file</SceneLink> to play it.
        </Notice>
      )}
      {error && <Notice>{error.message}</Notice>}
      {survey && !survey.furnishing && <Notice>{noSpaceToPlay}</Notice>}
      {figure && survey?.furnishing ? (
        <Game
          key={`${runId} ${attempts}`}
          level={{ ...survey, furnishing: survey.furnishing }}
          figure={figure}
          id={id}
          runId={runId}
          challenge={run}
          daily={floor === 1 && !isFile ? daily : ''}
          onAgain={restart}
        />
      ) : (
        <div class="arena" />
      )}
      <Chooser />
      <Shelf runId={runId} />
    </div>
  );
}
