// What was written for commit 8623bdc, or saved by it, gives what it gave then.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { savedLines } from '../golden/rows.js';
import { root, scratch, shell } from './support.js';

test('a program gets every field that it got', () => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules/dungeon-lab'));
  writeFileSync(join(cwd, 'program.mjs'), savedLines('program.js').join('\n'));
  const { stdout, stderr } = shell('node program.mjs', cwd);
  expect(stderr).toBe('');
  const parsed = (lines) => lines.map((line) => JSON.parse(line));
  expect(parsed(stdout.trim().split('\n'))).toMatchObject(parsed(savedLines('program.txt')));
});

test('commands print the same', () => {
  const { stdout } = shell(savedLines('commands.sh').join('\n'));
  expect(stdout.trim().split('\n')).toEqual(savedLines('commands.txt'));
});

test('an export opens as its cells, and its link and recipe still give them', () => {
  const [cwd, text] = [scratch(), savedLines('export.txt').join('\n')];
  const { doors: _corrected, link, ...saved } = JSON.parse(text);
  writeFileSync(join(cwd, 'saved.json'), text);
  for (const line of ['repair saved.json', `generate --link '${link}' --format json`])
    expect(JSON.parse(shell(`dungeon-lab ${line}`, cwd).stdout), line).toMatchObject(saved);
});
