import { readdirSync, readFileSync } from 'node:fs';

/** One object for each row, keyed by the headings. */
export function goldenRows(name) {
  const [headings, ...rows] = readFileSync(new URL(`${name}.tsv`, import.meta.url), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(headings.map((heading, i) => [heading, row[i]])));
}

/** The rows of each file that the library answers, by its name. Stored records ask it nothing. */
export const goldenFiles = () =>
  Object.fromEntries(
    readdirSync(new URL('.', import.meta.url))
      .filter((file) => file.endsWith('.tsv') && file !== 'stored.tsv')
      .map((file) => file.replace('.tsv', ''))
      .map((name) => [name, goldenRows(name)]),
  );

/** The lines of a file that commit 8623bdc made or ran. */
export const savedLines = (name) =>
  readFileSync(new URL(`8623bdc/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
