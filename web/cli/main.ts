#!/usr/bin/env node
import { program } from 'commander';
import { version } from '../../package.json';
import { DungeonError } from '../lib/error.js';
import { bench } from './bench.js';
import { search } from './search.js';
import { study } from './study.js';

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  throw error;
});

program.name('dungeon-lab').description('Study procedural dungeons.').version(version);
for (const command of [study, search, bench]) program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof DungeonError)) throw error;
  program.error(`error: ${error.message}`);
}
