import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Sample } from '../../../lib/jobs/study/sample.js';
import { metricNamed } from '../../../lib/map/metrics.js';
import { changerOf, scene } from '../../state/scene.js';
import { Select } from '../../ui/fields/select.js';
import { Histograms, histogramHeight } from './histograms.js';
import { studyJob } from './jobs.js';
import { metricChoices } from './metric-choices.js';
import { OnceMeasured } from './once-measured.js';
import { Scatter, scatterHeight } from './scatter.js';

interface Props {
  /** Those of the size on show. */
  samples: Sample[];
  allSamples: Sample[];
  sizeButtons: ComponentChildren;
}

const set = changerOf('study');

const millisecondsPerRedraw = 1000;

/**
 * Changes when the charts should be drawn again. Samples grow in place, and drawing thousands of
 * dots at every report would slow the study.
 */
function useVersion(samples: Sample[]): string {
  const isRunning = studyJob.attempt.value?.state === 'running';
  const drawn = useRef({ at: -Infinity, first: samples[0], version: '' });
  const now = performance.now();
  const isOther = drawn.current.first !== samples[0];
  if (isOther || !isRunning || now - drawn.current.at > millisecondsPerRedraw) {
    const version = JSON.stringify(samples.map(({ recipe, seeds }) => [recipe, seeds]));
    drawn.current = { at: now, first: samples[0], version };
  }
  return drawn.current.version;
}

export function StudyCharts({ samples, allSamples, sizeButtons }: Props) {
  const { x, y } = scene.value.study;
  const version = useVersion(samples);
  const source = { job: studyJob, samples: allSamples };
  return (
    <>
      <section class="card">
        <div class="card-head">
          <h2>How much maps vary</h2>
          {sizeButtons}
          <Select label="Metric" choices={metricChoices} value={x} onValue={(x) => set({ x })} />
        </div>
        <p class="help">
          {metricNamed(x).help} To find their maps, tap a bar, drag across several, or use the arrow
          keys and Shift.
        </p>
        <OnceMeasured {...source} metrics={[x]} height={samples.length * (histogramHeight + 8)}>
          <Histograms samples={samples} metric={x} version={version} />
        </OnceMeasured>
      </section>
      <section class="card">
        <div class="card-head">
          <h2>One dot for each map</h2>
          <Select label="Across" choices={metricChoices} value={x} onValue={(x) => set({ x })} />
          <Select label="Up" choices={metricChoices} value={y} onValue={(y) => set({ y })} />
        </div>
        <p class="help">Up to the first 1,000 seeds of each. Click a dot to open its map.</p>
        <OnceMeasured {...source} metrics={[x, y]} height={scatterHeight + 25}>
          <Scatter samples={samples} x={x} y={y} version={version} />
        </OnceMeasured>
      </section>
    </>
  );
}
