import { levelMetricKeys, metricNamed } from '../../../lib/map/metrics.js';
import { decimal, inUnit } from '../../../lib/values/format.js';
import {
  headlineRows,
  MetricButton,
  type MetricRow,
  metricRows,
} from '../../parts/map/metric-rows.js';
import { RepairAndOverlay } from '../../parts/map/recipe-fields.js';
import { RepairChoice } from '../../parts/map/repair-choice.js';
import { Verdict } from '../../parts/map/verdict.js';
import type { ShownStage } from '../../parts/steps/use-stage.js';
import { Folded } from '../../ui/folded.js';
import type { MapInfo } from '../../workers/map-info.js';
import type { Planned } from '../../workers/planned.js';
import { AreaGraph } from './area-graph.js';
import { Further } from './further.js';
import { LevelSummary } from './level-summary.js';
import { type Peers, usePeers } from './peers.js';
import { Standing } from './standing.js';

/** The metrics as one stage left them, beside what they were before it. */
const StageMetrics = ({ stage: { name, metrics, earlier } }: { stage: ShownStage }) => (
  <>
    <p class="verdict">
      <strong>After {name}</strong>{' '}
      {earlier && 'It dug the orange cells, and filled the hatched ones.'}
    </p>
    {metricRows.map(({ key, label, unit }) => {
      if (key === 'regionsBeforeRepair' || key === 'tunnelCells') return null;
      const [was, is] = [earlier ?? metrics, metrics].map((each) => inUnit(unit, each[key]));
      return (
        <p key={key} class="metric stage-metric">
          <span>{label}</span> <span class="help">{was !== is && `was ${was}`}</span>{' '}
          <strong>{is}</strong>
        </p>
      );
    })}
  </>
);

interface MetricProps {
  row: Omit<MetricRow, 'valueIn' | 'key'> & { key: Parameters<Peers['of']>[0] };
  value?: number | null;
  peers?: Peers | null;
}

function Metric({ row, value, peers }: MetricProps) {
  const others = peers?.of(row.key);
  return (
    <MetricButton row={row}>
      <span>{row.label}</span>
      <strong>{inUnit(row.unit, value)}</strong>
      <span class="help">{row.help}</span>
      <span class="standing">
        {typeof value === 'number' && others && others.count > 0 && (
          <Standing value={value} peers={others} />
        )}
      </span>
    </MetricButton>
  );
}

interface Props {
  info?: MapInfo;
  planned?: Planned;
  stage?: ShownStage;
}

const otherRows = metricRows.filter(({ key }) => headlineRows.every((row) => row.key !== key));

function MapMetrics({ info, planned, peers }: Props & Pick<MetricProps, 'peers'>) {
  const metricOf = (row: MetricRow) => (
    <Metric key={row.key} row={row} value={info ? row.valueIn(info) : null} peers={peers} />
  );
  return (
    <>
      {planned && <LevelSummary planned={planned} />}
      <Verdict info={info} />
      {headlineRows.map(metricOf)}
      <Folded name="More metrics">
        {otherRows.map(metricOf)}
        <p class="help">
          {peers &&
            `Beside the maps that seeds 1 to ${decimal(peers.seeds)} give with these settings.`}
          {peers === null && 'To rank maps this large or slow among other seeds, run a study.'}
        </p>
      </Folded>
      {planned?.level && (
        <Folded name="How the level is laid out">
          <AreaGraph level={planned.level} />
          {levelMetricKeys.map((key) => (
            <Metric key={key} row={metricNamed(key)} value={planned.metrics[key]} peers={peers} />
          ))}
        </Folded>
      )}
    </>
  );
}

export function MetricsColumn({ info, planned, stage }: Props) {
  const peers = usePeers(info);
  return (
    <section class="column metrics-column" aria-label="Metrics">
      {stage ? <StageMetrics stage={stage} /> : <MapMetrics {...{ info, planned, peers }} />}
      <Further info={info} />
      <RepairAndOverlay />
      {info && info.beforeRepair.regions > 1 && <RepairChoice info={info} />}
    </section>
  );
}
