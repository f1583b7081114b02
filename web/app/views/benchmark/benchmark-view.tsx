import { listingLimits } from '../../../lib/jobs/benchmark/has-listing.js';
import { engineNames, operationNames } from '../../../lib/jobs/benchmark/report.js';
import { benchmarkOptions, engines, operations } from '../../../lib/jobs/benchmark/setup.js';
import { algorithmIdsIn } from '../../../lib/recipe/settings.js';
import { AlgorithmChecks } from '../../parts/algorithms/algorithm-checks.js';
import { CountField, FoldedSettings, SizeChips } from '../../parts/jobs/job-fields.js';
import { RunBar, runForm } from '../../parts/jobs/run-bar.js';
import { changerOf, scene } from '../../state/scene.js';
import { Chips } from '../../ui/fields/chips.js';
import { benchmarkJob } from './job.js';
import { Results } from './results.js';

const set = changerOf('benchmark');

/** A link that names no algorithms has always meant the classic four, so this is a button. */
function runEverything(control: Element): void {
  set({ algorithms: algorithmIdsIn(scene.value.settings), jobs: ['generate', 'plan'] });
  runForm(benchmarkJob, control);
}

export function BenchmarkView() {
  const { benchmark } = scene.value;
  const result = benchmarkJob.result.value;
  const isRunning = benchmarkJob.attempt.value?.state === 'running';
  return (
    <div class="sheet">
      <h1>How fast is your browser?</h1>
      <p class="lead">
        Each algorithm gets a fresh worker for the C++ core, compiled to WebAssembly, and another
        for plain JavaScript if the tutorial lists it. They warm up, then take turns on the same
        seeds.
      </p>
      <div class="card setup">
        <AlgorithmChecks
          value={benchmark.algorithms}
          onValue={(algorithms) => set({ algorithms })}
        />
        <SizeChips value={benchmark.sizes} onValue={(sizes) => set({ sizes })} />
        <Chips
          label="Jobs"
          choices={operations.map((id) => ({ id, name: operationNames[id] }))}
          value={benchmark.jobs}
          onValue={(jobs) => set({ jobs })}
        />
        <Chips
          label="Engines"
          choices={engines.map((id) => ({ id, name: engineNames[id] }))}
          value={benchmark.engines}
          onValue={(engines) => set({ engines })}
        />
        <div class="field-row">
          <CountField
            label="Batches"
            option={benchmarkOptions.rounds}
            value={benchmark.rounds}
            onValue={(rounds, control) => set({ rounds }, control)}
          />
          <span class="help">Each time is the median of this many.</span>
        </div>
        <FoldedSettings />
        <RunBar job={benchmarkJob} labels={{ engines: 'Engines' }}>
          {isRunning
            ? 'Stay on this view: other work slows the timing, and it waits while the tab is hidden.'
            : `Choose several sizes to plot time against size. ${listingLimits}`}
        </RunBar>
        <div class="field-row">
          <button
            type="button"
            disabled={isRunning}
            onClick={({ currentTarget }) => runEverything(currentTarget)}
          >
            Time every generator
          </button>
          <span class="help">Generates and plans with each of them.</span>
        </div>
      </div>
      {/* Drawing results as they come would take a core from the batch being timed. */}
      {result && !isRunning && result.report.timings.length > 0 && <Results result={result} />}
    </div>
  );
}
