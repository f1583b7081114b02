import { algorithmNamed, type Setting } from '../../lib/recipe.js';
import { inUnit } from '../../lib/words.js';
import { MetricButton, metricRows } from '../controls/metric-rows.js';
import { SceneLink } from '../controls/scene-link.js';
import { SettingControl, withLabels } from '../controls/setting-control.js';
import { summaryOf, Verdict } from '../controls/verdict.js';
import { MapCanvas } from '../drawing/map-canvas.js';
import { usePicture } from '../drawing/use-picture.js';
import type { Shown } from '../state/figures.js';

const headlineRows = metricRows.filter(({ key }) =>
  ['floorShare', 'deadEnds', 'detour'].includes(key),
);

export function Panel({ recipe: { algorithm }, figure, error }: Shown) {
  const { name } = algorithmNamed(algorithm);
  const settings: readonly Setting[] = algorithmNamed(algorithm).settings;
  const survey = figure?.survey;
  const inMap = { view: 'map', algorithm } as const;
  return (
    <section class="panel" aria-label={name}>
      <SceneLink class="map-frame" to={inMap}>
        <MapCanvas picture={usePicture(figure)} summary={summaryOf(survey)} />
      </SceneLink>
      <div class="panel-side">
        <h2>{name}</h2>
        {error ? (
          <p class="verdict flawed" role="alert">
            {withLabels(algorithm, error)}
          </p>
        ) : (
          <Verdict survey={survey} />
        )}
        <div class="headlines">
          {headlineRows.map((row) => (
            <MetricButton key={row.key} row={row}>
              <span title={row.help}>{row.label}</span>
              <strong>{inUnit(row.unit, survey ? row.valueIn(survey) : null)}</strong>
            </MetricButton>
          ))}
        </div>
        {settings
          .filter(({ prominent }) => prominent)
          .map((setting) => (
            <SettingControl key={setting.key} algorithm={algorithm} setting={setting} />
          ))}
        <SceneLink class="more" to={inMap}>
          Zoom in, more settings
        </SceneLink>
      </div>
    </section>
  );
}
