import { Command } from 'commander';
import { csvFormat } from 'd3-dsv';
import { condition, holds } from '../lib/jobs/study/conditions.js';
import { metricKeys, usualMetricKeys } from '../lib/map/metrics.js';
import { choice, listOf, read } from '../lib/values/codec.js';
import { collect } from './collect.js';
import { nameOfInput } from './files.js';
import { addLevelFlags, formatOption, planFrom } from './flags.js';
import { addInputFlags, type InputFlags, openMap } from './input.js';
import { printable, warn } from './messages.js';
import { type PrintFormat, print } from './print.js';
import { loadLab } from './threads.js';

interface Flags extends InputFlags {
  format: PrintFormat;
  metrics?: string;
  connected?: boolean;
  require?: string[];
}

/** Unlike 1, this says that every file was read. */
const unmetStatus = 2;

// A spreadsheet would run a name that starts like a formula.
const asText = (name: string) => (/^[=+\-@\t\r]/.test(name) ? `./${name}` : name);

async function run(given: string[], flags: Flags): Promise<void> {
  const paths = given.length > 0 ? given : ['-'];
  const metrics =
    flags.metrics === undefined
      ? usualMetricKeys
      : read(listOf(choice(metricKeys)), '--metrics', flags.metrics);
  const wanted = [...(flags.connected ? ['regions=1'] : []), ...(flags.require ?? [])];
  const conditions = wanted.flatMap((text) => read(listOf(condition), '--require', text));
  const lab = await loadLab();

  const rows: object[] = [];
  for (const path of paths) {
    const { map } = await openMap(path, flags);
    const figures = lab.measure(map, {
      metrics: [...metrics, ...conditions.map(({ metric }) => metric)],
      plan: planFrom(flags, map.plan),
    });
    const name = asText(nameOfInput(path));
    const file = flags.format === 'json' ? name : printable(name);
    rows.push(paths.length > 1 ? { file, ...figures } : figures);
    for (const unmet of conditions.filter((each) => !holds(each, figures[each.metric] ?? NaN))) {
      warn(
        `${nameOfInput(path)}: ${unmet.metric} is ${figures[unmet.metric]}, which fails ${condition.format(unmet)}.`,
      );
      process.exitCode = unmetStatus;
    }
  }

  const linesOf = (row: object) =>
    Object.entries(row).map(
      ([key, value]) =>
        `${key.padEnd(14)}${typeof value === 'number' ? Number(value.toFixed(4)) : value}\n`,
    );
  print(flags.format, {
    json: paths.length > 1 ? rows : rows[0],
    csv: () => csvFormat(rows),
    text: () => rows.map((row) => linesOf(row).join('')).join('\n'),
  });
}

export const measure = addLevelFlags(addInputFlags(new Command('measure')))
  .description("print a map's metrics, and check them")
  .argument('[files...]', 'maps to read (default: standard input)')
  .addOption(formatOption)
  .option('--metrics <names>', `instead of the usual nine, any of ${metricKeys.join(', ')}`)
  .option('--connected', `exit with ${unmetStatus} unless every map has exactly one region`)
  .option(
    '--require <condition>',
    `exit with ${unmetStatus} unless it holds, like "deadEnds<10"`,
    collect,
  )
  .addHelpText(
    'after',
    `
Examples:
  dungeon-lab measure levels/*.txt --connected
  dungeon-lab generate cave --seed 4 --repair none | dungeon-lab measure --format json`,
  )
  .action(run);
