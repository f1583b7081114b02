import type { EditorView } from '@codemirror/view';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { recipesIn } from '../../../lib/link/scene.js';
import { type FullRecipe, settingsOfRecipe } from '../../../lib/recipe/recipe.js';
import { SeedAndSize } from '../../parts/map/recipe-fields.js';
import { usePicture } from '../../parts/map/use-picture.js';
import { summaryOf, Verdict } from '../../parts/map/verdict.js';
import { tuningOf } from '../../parts/tuning.js';
import { CodeError } from '../../sandbox/code-error.js';
import { tooLong } from '../../sandbox/packing.js';
import { drafts } from '../../state/drafts.js';
import { forgetFailures } from '../../state/programs.js';
import { scene } from '../../state/scene.js';
import { attempt, shown } from '../../state/shown.js';
import { MapCanvas } from '../../ui/canvas/map-canvas.js';
import { SettingControls } from '../../ui/fields/setting-control.js';
import { CodeBar } from './code-bar.js';
import { Editor, goToLine } from './editor.js';
import { Elsewhere } from './elsewhere.js';
import { ExerciseCard } from './exercise-card.js';
import { exerciseNamed } from './exercises.js';
import { LiveStudy } from './live-study.js';
import { Output } from './output.js';
import { setSource } from './source.js';
import { starterNamed } from './starters.js';
import { useTrial } from './trial.js';
import { useSource } from './use-source.js';
import './code.css';

function CodeMap({ isFaulty }: { isFaulty: boolean }) {
  const { map, isCurrent } = shown.value[0] ?? {};
  const isStale = isFaulty || !isCurrent;
  return (
    <div class="code-map">
      <span class="map-frame" data-stale={isStale}>
        <MapCanvas picture={usePicture(map)} summary={summaryOf(map?.info)} />
        {isFaulty && (
          <span class="map-hint">{map ? 'Stale: the last map that worked' : 'No map yet'}</span>
        )}
      </span>
      <Verdict info={map?.info} />
    </div>
  );
}

function Workbench({ recipe, code }: { recipe: FullRecipe; code: string }) {
  const view = useRef<EditorView | null>(null);
  const source = useSource(code);
  const trial = useTrial(recipe, attempt.value);
  const error = source.isTooLong ? new Error(tooLong) : trial.error;
  const isCurrent = trial.isCurrent && !source.isTyping;
  const judged = { recipe, isReady: isCurrent && !error };
  const exercise = exerciseNamed(scene.value.code.start);

  function retry() {
    forgetFailures();
    attempt.value++;
  }

  return (
    <div class="code-view">
      <CodeBar id={recipe.algorithm} text={source.text} />
      <CodeMap isFaulty={Boolean(error)} />
      <div class="code-source">
        <Editor
          opened={source.opened}
          faultyLine={isCurrent && error instanceof CodeError ? error.line : undefined}
          onEdit={source.edit}
          onBlur={source.send}
          viewRef={view}
        />
        <Output
          {...trial}
          error={error}
          isCurrent={isCurrent}
          onLine={(line) => view.current && goToLine(view.current, line)}
          onRetry={retry}
        />
        <Elsewhere algorithm={recipe.algorithm} />
      </div>
      <div class="code-side">
        <SeedAndSize />
        <div class="code-settings">
          <SettingControls
            settings={settingsOfRecipe(recipe)}
            tuning={tuningOf(recipe.algorithm)}
          />
        </div>
        {exercise ? (
          <ExerciseCard key={`${exercise.id} ${attempt.value}`} exercise={exercise} {...judged} />
        ) : (
          <LiveStudy key={attempt.value} {...judged} />
        )}
      </div>
    </div>
  );
}

/** With no code and no starter named, it takes up the latest draft. */
function begin(): void {
  const { code, settings } = scene.value;
  const draft = code.start ? undefined : drafts.value.find(({ fromFile }) => !fromFile);
  if (draft) setSource(draft.source, { ...scene.value, code: { start: draft.start } });
  else setSource(starterNamed(code.start, settings));
}

export function CodeView() {
  const [recipe] = recipesIn(scene.value);
  const code = recipe?.generator?.code;
  useLayoutEffect(() => {
    if (!code) begin();
  });
  return code ? <Workbench recipe={recipe} code={code} /> : null;
}
