import Bowser from 'bowser';
import { markdownTable } from 'markdown-table';
import { benchmarkNotes, operationNames, timingTable } from '../../../lib/jobs/benchmark/report.js';
import type { BenchmarkReport } from '../../../lib/jobs/benchmark/run.js';
import { markdownWithOrigin } from '../../../lib/jobs/origin.js';
import type { Scene } from '../../../lib/link/scene.js';
import { counted } from '../../../lib/values/format.js';
import { JobResult, originOnPage } from '../../parts/jobs/job-result.js';
import type { Result } from '../../state/job.js';
import { CopyButton } from '../../ui/copy-button.js';
import { TextTable } from '../../ui/text-table.js';
import { benchmarkIn, benchmarkJob } from './job.js';
import { TimingChart } from './timing-chart.js';

const { browser, os } = Bowser.parse(navigator.userAgent);
const browserName = `${browser.name || 'A browser'} ${browser.version?.split('.')[0] ?? ''} on ${os.name ?? 'an unknown system'}`;
const device = `${browserName}, ${counted(navigator.hardwareConcurrency, 'core')}.`;

export function Results({ result: { input, report } }: { result: Result<Scene, BenchmarkReport> }) {
  const setup = benchmarkIn(input);
  const origin = originOnPage(input);
  const notes = [device, ...benchmarkNotes(report, setup)];
  const table = timingTable(report.timings);
  // On a phone, columns that never vary would push the times out of sight.
  const constant = [setup.jobs, setup.sizes, setup.engines].flatMap(({ length }, i) =>
    length === 1 ? i + 1 : [],
  );
  const shown = table.map((row) => row.filter((_, column) => !constant.includes(column)));
  const asMarkdown = () => markdownWithOrigin(markdownTable(table), notes, origin);
  const asJson = () =>
    JSON.stringify({ browser: browserName, ...origin, setup, ...report }, null, 2);

  return (
    <JobResult job={benchmarkJob} origin={origin} notes={notes}>
      {setup.jobs.map((job) => {
        const timings = report.timings.filter((timing) => timing.job === job);
        if (timings.length === 0) return null;
        return (
          <section key={job} class="card">
            <h2>{operationNames[job]}: time for one map</h2>
            <TimingChart timings={timings} />
          </section>
        );
      })}
      <section class="card">
        <div class="card-head">
          <h2>{['Results', ...constant.map((column) => table[1][column])].join(' · ')}</h2>
          <CopyButton label="Copy Markdown" text={asMarkdown} />
          <CopyButton label="Copy JSON" text={asJson} />
        </div>
        <TextTable label="Timings" rows={shown} wordColumns={4 - constant.length} />
        <p class="help">
          Times include the call from JavaScript, which the Study’s leave out. Equal checksums mean
          equal results.
        </p>
      </section>
    </JobResult>
  );
}
