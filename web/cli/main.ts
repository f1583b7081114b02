#!/usr/bin/env node
import { type OutputConfiguration, program } from 'commander';
import { version } from '../../package.json';
import { DungeonError } from '../lib/values/error.js';
import { printable } from './messages.js';

const commands = new Map([
  ['serve', async () => (await import('./serve.js')).serve],
  ['generate', async () => (await import('./generate.js')).generate],
  ['measure', async () => (await import('./measure.js')).measure],
  ['repair', async () => (await import('./repair.js')).repair],
  ['plan', async () => (await import('./plan.js')).plan],
  ['study', async () => (await import('./study.js')).study],
  ['search', async () => (await import('./search.js')).search],
  ['tune', async () => (await import('./tune.js')).tune],
  ['bench', async () => (await import('./bench.js')).bench],
]);

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  program.error(`error: standard output: ${error.message}`);
});
// Messages that nobody reads are no reason to stop making files.
process.stderr.on('error', () => {});

// Commander's own errors quote the arguments, and may run to several lines.
const output: OutputConfiguration = {
  outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
};

program
  .configureOutput(output)
  .name('dungeon-lab')
  .description('Make, measure and study procedural dungeons.')
  .version(version);
// Loading them all would take longer than most of them take to run.
const named = commands.get(process.argv[2]);
for (const load of named ? [named] : commands.values())
  program.addCommand((await load()).configureOutput(output));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof DungeonError)) throw error;
  program.error(`error: ${printable(error.message)}`);
}
