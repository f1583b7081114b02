import { useEffect, useMemo, useState } from 'preact/hooks';
import { styles } from '../../../lib/drawing/styles.js';
import { chainIn, isStacked, soleRecipe } from '../../../lib/link/scene.js';
import type { Point } from '../../../lib/values/geometry.js';
import { explain } from '../../parts/errors.js';
import { FilePicker } from '../../parts/files/file-picker.js';
import { MarkerLegend } from '../../parts/map/legend.js';
import { LevelLegend } from '../../parts/map/level-legend.js';
import { OverlayLegend } from '../../parts/map/recipe-fields.js';
import { titleOf, usePicture } from '../../parts/map/use-picture.js';
import { nameOf, summaryOf } from '../../parts/map/verdict.js';
import { Player } from '../../parts/playback/player.js';
import { StageStrip } from '../../parts/steps/stage-strip.js';
import { useStage } from '../../parts/steps/use-stage.js';
import { draft, isEditing } from '../../state/editing.js';
import { imported } from '../../state/imported.js';
import { activity } from '../../state/query.js';
import { change, previewedOverlay, scene } from '../../state/scene.js';
import { shown } from '../../state/shown.js';
import { litCells } from '../../ui/canvas/marks.js';
import { lazy } from '../../ui/lazy.js';
import { EditRescue } from './edit-rescue.js';
import { FileColumn } from './file-column.js';
import { changePlan, litArea, movingPin } from './level-state.js';
import { describeLevel } from './level-summary.js';
import { MetricsColumn } from './metrics-column.js';
import { SettingsColumn } from './settings-column.js';
import { Toolbar } from './toolbar.js';
import { useHeldInStroke } from './use-held-in-stroke.js';
import { ZoomableMap } from './zoomable-map.js';
import './map.css';
import './level.css';

const EditBar = lazy(async () => (await import('./edit-bar.js')).EditBar);
const EditLayer = lazy(async () => (await import('./edit-bar.js')).EditLayer);

export function MapView() {
  const { overlay, step, source } = scene.value;
  const [slot] = shown.value;
  const { map, error, isCurrent } = slot ?? {};
  const info = map?.info;
  const level = map?.planned?.level;
  const look = styles[scene.value.style];
  // A new name waits for its map.
  const title = useMemo(() => slot && titleOf(slot.source), [map]);
  const plain = usePicture(useHeldInStroke(map, look), true, look, title);
  const lit = litArea.value;
  const picture = useMemo(() => {
    if (!plain || lit === null || !level?.areas[lit]) return plain;
    return { ...plain, marks: [litCells(level, lit), ...(plain.marks ?? [])] };
  }, [plain, lit]);
  const stage = useStage(slot?.source, info);
  // A stage has the colours of the repair overlay, so the legend must be that one's.
  useEffect(() => {
    previewedOverlay.value = stage.index === null ? null : 'repair';
  }, [stage.index]);
  useEffect(() => stage.select(null), [overlay, isEditing.value]);
  // A link opens paused at its step, and the Watch button plays.
  const [wasAsked, setAsked] = useState(false);
  const isWatching = step !== null && source === 'recipe';
  const stageView = isWatching ? undefined : stage.view;
  // The same element is not drawn again, and a slider's step changes the scene before the map.
  const metrics = useMemo(
    () => <MetricsColumn info={info} planned={map?.planned} stage={stageView} />,
    [map, stageView],
  );
  if (source === 'file' && !imported.value) return <FilePicker />;

  const hasTools = isEditing.value && !isWatching;
  const pin = scene.value.settings.plan ? movingPin.value : null;
  const isPicking = (pin !== null || (overlay === 'distance' && !hasTools)) && !stage.view;
  const canDraw = hasTools && !pin && !(isStacked(scene.value) && scene.value.floor > 1);

  function pick(cell: Point) {
    if (!pin) change({ from: cell });
    else if (info?.cells[cell.y * info.width + cell.x]) changePlan({ [pin]: cell });
  }

  function noteOn() {
    if (error) return explain(error, chainIn(scene.value)).message;
    if (stage.view) return `After ${stage.view.name}. Press it again for the finished map.`;
    if (pin) return `Click or tap a cell of floor for the ${pin}`;
    if (map?.planned?.refusal) return map.planned.refusal;
    if (isPicking) return 'Click or tap a cell to measure from it';
    return look.decoration && plain?.tones ? 'Drawn cell by cell, for the overlay' : '';
  }

  function toggleWatch() {
    setAsked(true);
    change({ step: isWatching ? null : 0 }, isWatching ? undefined : 'step');
  }

  return (
    <div
      class="map-view"
      data-stale={!isCurrent && !draft.value}
      data-brief={!error && activity.value === 'idle'}
    >
      <h1 class="visually-hidden">{info ? nameOf(info) : 'Map'}</h1>
      <div class="stage">
        <Toolbar info={info} isWatching={isWatching} onWatch={toggleWatch} />
        {hasTools && <EditBar info={info} />}
        {isWatching ? (
          <Player
            recipe={(isStacked(scene.value) && info?.recipe) || soleRecipe(scene.value)}
            step={step}
            onStep={(step) => change({ step }, 'step')}
            startsPlaying={wasAsked && step === 0}
            Frame={ZoomableMap}
          />
        ) : (
          <>
            <ZoomableMap
              picture={stage.view?.picture ?? picture}
              summary={
                stage.view
                  ? `The map after ${stage.view.name}`
                  : summaryOf(info) + (level ? ` ${describeLevel(level)}` : '')
              }
              onPick={isPicking ? pick : undefined}
              note={noteOn()}
              Layer={canDraw ? EditLayer : undefined}
            />
            {/* What comes and goes with the cells would move the map under a stroke. */}
            <div class="legends">
              {!hasTools && level && <LevelLegend level={level} look={look} />}
              {!hasTools && info?.furnishing && !scene.value.settings.plan && (
                <MarkerLegend look={look} />
              )}
              <OverlayLegend />
            </div>
            {!hasTools && info?.stages.some(({ kind }) => kind === 'chain' || kind === 'pass') && (
              <StageStrip
                source={slot.source}
                info={info}
                selected={stage.index}
                onSelect={stage.select}
              />
            )}
          </>
        )}
      </div>
      <EditRescue />
      {source === 'file' ? <FileColumn error={error} /> : <SettingsColumn error={error} />}
      {metrics}
    </div>
  );
}
