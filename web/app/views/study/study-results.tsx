import { csvFormat } from 'd3-dsv';
import { withOrigin } from '../../../lib/jobs/origin.js';
import { advise } from '../../../lib/jobs/study/advice.js';
import type { StudyReport, StudyRow } from '../../../lib/jobs/study/study.js';
import { groupBySize, studyMarkdown, studyNotes } from '../../../lib/jobs/study/table.js';
import type { Scene } from '../../../lib/link/scene.js';
import { metricKeys, metricNamed } from '../../../lib/map/metrics.js';
import { size } from '../../../lib/recipe/codecs.js';
import { JobResult, originOnPage } from '../../parts/jobs/job-result.js';
import type { Result } from '../../state/job.js';
import { scene } from '../../state/scene.js';
import { CopyButton } from '../../ui/copy-button.js';
import { Segments } from '../../ui/fields/segments.js';
import { useKept } from '../../ui/kept.js';
import { SaveButton } from '../../ui/save-button.js';
import { studyJob } from './jobs.js';
import { StudyCharts } from './study-charts.js';
import { StudyTable } from './study-table.js';

function Answer({ rows }: { rows: StudyRow[] }) {
  const advice = advise(rows);
  if (advice.length === 0) return null;
  return (
    <section class="card">
      <h2>The answer, at {size.format(rows[rows.length - 1])}</h2>
      <dl class="study-advice">
        {advice.map(({ need, answer, reason }) => (
          <div key={need}>
            <dt class="eyebrow">{need}</dt>
            <dd>
              <strong>{answer}</strong> {reason}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The run's scene, with the charts on show and any metrics that were measured afterwards. */
function asShown(input: Scene, [row]: StudyRow[]): Scene {
  const { x, y } = scene.value.study;
  const extras = metricKeys.filter((key) => key in row && metricNamed(key).onRequest);
  const metrics = extras.length > 0 ? extras : input.study.metrics;
  return { ...input, study: { ...input.study, x, y, metrics } };
}

export function StudyResults({
  result: { input, report },
}: {
  result: Result<Scene, StudyReport>;
}) {
  const { seeds } = input.study;
  const rows = report.rows();
  const origin = originOnPage(asShown(input, rows));
  const records = withOrigin(rows, origin);

  const groups = groupBySize(rows);
  const [chosenSize, setChosenSize] = useKept('study-size', '');
  const [shownSize, shownRows] =
    groups.find(([each]) => each === chosenSize) ?? groups[groups.length - 1];
  const samples = report.samples.filter(({ recipe }) => size.format(recipe) === shownSize);
  const sizeButtons = groups.length > 1 && (
    <Segments
      choices={groups.map(([id]) => ({ id, name: id }))}
      value={shownSize}
      onValue={setChosenSize}
    />
  );

  return (
    <JobResult job={studyJob} origin={origin} notes={studyNotes(report, seeds)}>
      <Answer rows={rows} />
      <section class="card">
        <div class="card-head">
          <h2>Every figure</h2>
          {sizeButtons}
          <CopyButton label="Copy Markdown" text={() => studyMarkdown(report, seeds, origin)} />
          <SaveButton
            label="Save CSV"
            fileName="dungeon-study.csv"
            text={() => csvFormat(records)}
          />
          <SaveButton
            label="Save JSON"
            fileName="dungeon-study.json"
            text={() => JSON.stringify(records, null, 2)}
          />
        </div>
        <StudyTable rows={shownRows} samples={samples} />
      </section>
      <StudyCharts samples={samples} allSamples={report.samples} sizeButtons={sizeButtons} />
    </JobResult>
  );
}
