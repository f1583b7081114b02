import { algorithmNamed } from '../../lib/recipe.js';
import { inUnit } from '../../lib/words.js';
import { MetricButton, metricRows } from '../controls/metric-rows.js';
import { RepairChoice } from '../controls/repair-choice.js';
import { summaryOf, Verdict } from '../controls/verdict.js';
import { usePicture } from '../drawing/use-picture.js';
import { shown } from '../state/figures.js';
import { change, scene } from '../state/scene.js';
import { SettingsColumn } from './settings-column.js';
import { ZoomableMap } from './zoomable-map.js';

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
      <section class="column metrics-column" aria-label="Metrics">
        <Verdict survey={survey} />
        {metricRows.map((row) => (
          <MetricButton key={row.key} row={row}>
            <span>{row.label}</span>
            <strong>{inUnit(row.unit, survey ? row.valueIn(survey) : null)}</strong>
            <span class="help">{row.help}</span>
          </MetricButton>
        ))}
      </section>
    </div>
  );
}
