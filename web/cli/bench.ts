import { Command } from 'commander';
import { csvFormat } from 'd3-dsv';
import { markdownTable } from 'markdown-table';
import { benchmarkNotes, timingTable } from '../lib/jobs/benchmark/report.js';
import { runBenchmark } from '../lib/jobs/benchmark/run.js';
import { markdownWithOrigin, withOrigin } from '../lib/jobs/origin.js';
import { originOf } from '../lib/link/job-setup.js';
import { algorithmIds } from '../lib/recipe/recipe.js';
import { addFlags, type Flags, formatOption, sceneFrom } from './flags.js';
import { print } from './print.js';
import { withProgress } from './progress.js';
import { threadPool } from './threads.js';

export const bench = addFlags(new Command('bench').addOption(formatOption), 'benchmark')
  .description('time the C++ core against plain JavaScript')
  .addHelpText(
    'after',
    `
Examples:
  dungeon-lab bench --jobs measure,repair --sizes 80x50,200x120
  dungeon-lab bench --jobs generate,plan --algorithms ${algorithmIds}`,
  )
  .action(async (flags: Flags) => {
    const scene = sceneFrom(flags, 'benchmark');
    const setup = { ...scene.benchmark, settings: scene.settings };
    const report = await withProgress(runBenchmark(setup, threadPool(1)));
    const origin = originOf(scene);
    const records = withOrigin(report.timings, origin);
    const table = markdownTable(timingTable(report.timings));
    print(flags.format, {
      json: records,
      csv: () => csvFormat(records),
      text: () => markdownWithOrigin(table, benchmarkNotes(report, setup), origin),
    });
  });
