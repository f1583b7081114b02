import { computed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import {
  type LevelMetricKey,
  type MetricKey,
  mapMetricKeys,
  metricNamed,
} from '../../../lib/map/metrics.js';
import type { OverlayId } from '../../../lib/overlays/index.js';
import type { Unit } from '../../../lib/values/format.js';
import { change, previewedOverlay, scene } from '../../state/scene.js';
import type { MapInfo } from '../../workers/map-info.js';

export interface MetricRow {
  key: Exclude<MetricKey, LevelMetricKey> | 'regionsBeforeRepair';
  label: string;
  help: string;
  unit: Unit;
  overlay: OverlayId;
  valueIn(info: MapInfo): number | null | undefined;
}

const regionsBeforeRepair: MetricRow = {
  key: 'regionsBeforeRepair',
  label: 'Regions before repair',
  help: 'Separate areas, as repair found them.',
  unit: 'count',
  overlay: 'repair',
  valueIn: (info) => info.beforeRepair.regions,
};

const rowOf = (key: keyof MapInfo['metrics']): MetricRow => ({
  ...metricNamed(key),
  key,
  valueIn: (info) => info.metrics[key],
});

/** In the catalogue's order, but with the mean detour ahead of the sampled figures. */
export const metricRows = mapMetricKeys.flatMap((key) => {
  if (key === 'tunnelCells' || key === 'meanDetour') return [];
  if (key === 'regions') return [regionsBeforeRepair, rowOf(key)];
  return key === 'pathRatio' ? [rowOf('meanDetour'), rowOf(key)] : [rowOf(key)];
});

/** The few that are always on show. The verdict speaks for the regions. */
export const headlineRows = (['floorShare', 'deadEnds', 'loops', 'meanDetour'] as const).map(rowOf);

/** So that no other change of the scene draws every button again. */
const keptOverlay = computed(() => scene.value.overlay);

/** Pointing at it lights up the cells that the metric counts, and pressing it keeps them lit. */
export function MetricButton({
  row,
  children,
}: {
  row: Pick<MetricRow, 'overlay'>;
  children: ComponentChildren;
}) {
  const { overlay } = row;
  const preview = (shown: OverlayId | null) => () => {
    previewedOverlay.value = shown;
  };
  return (
    <button
      type="button"
      class="metric"
      aria-pressed={keptOverlay.value === overlay}
      onPointerEnter={preview(overlay)}
      onPointerLeave={preview(null)}
      onFocus={preview(overlay)}
      onBlur={preview(null)}
      onClick={() => {
        previewedOverlay.value = null;
        change({ overlay: keptOverlay.value === overlay ? 'none' : overlay });
      }}
    >
      {children}
    </button>
  );
}
