import { algorithmNamed } from '../../lib/recipe.js';
import { RepairChoice } from '../controls/repair-choice.js';
import { summaryOf } from '../controls/verdict.js';
import { usePicture } from '../drawing/use-picture.js';
import { shown } from '../state/figures.js';
import { change, scene } from '../state/scene.js';
import { MetricsColumn } from './metrics-column.js';
import { SettingsColumn } from './settings-column.js';
import { ZoomableMap } from './zoomable-map.js';
import './map.css';

export function MapView() {
  const { algorithm, overlay } = scene.value;
  const { figure, error } = shown.value[0] ?? {};
  const survey = figure?.survey;
  return (
    <div class="map-view">
      <h1 class="visually-hidden">{algorithmNamed(algorithm).name}</h1>
      <div class="stage">
        <ZoomableMap
          picture={usePicture(figure)}
          summary={summaryOf(survey)}
          onPick={overlay === 'distance' ? (from) => change({ from }) : undefined}
        />
        {survey && <RepairChoice survey={survey} />}
      </div>
      <SettingsColumn error={error} />
      <MetricsColumn survey={survey} />
    </div>
  );
}
