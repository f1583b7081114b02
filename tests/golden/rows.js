import { readFileSync } from 'node:fs';

/** One object for each row, keyed by the headings. */
export function goldenRows(name) {
  const [headings, ...rows] = readFileSync(new URL(`${name}.tsv`, import.meta.url), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(headings.map((heading, i) => [heading, row[i]])));
}
