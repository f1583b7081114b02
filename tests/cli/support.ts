import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const program = join(root, 'dist/cli/main.js');

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'dungeon-lab-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs a line of shell, in which `dungeon-lab` is the built command. */
export const shell = (line, cwd = scratch()) =>
  spawnSync('bash', ['-e', '-c', `dungeon-lab() { "${program}" "$@"; }\n${line}`], {
    cwd,
    encoding: 'utf8',
    input: '',
  });

/** Starts `serve` for the length of a test, and gives its address. */
export async function serving(command) {
  const server = spawn(command, ['serve', '--port', '0']);
  onTestFinished(() => server.kill());
  return /http\S+/.exec(await once(server.stdout, 'data'))[0];
}
