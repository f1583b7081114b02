// The key: an entry for each area, which the page, the PDF and the Markdown only lay out.
import { emblems } from '../drawing/level-symbols.js';
import type { Making } from '../drawing/wear.js';
import { areaAt, type Gate, type Level } from '../level/level.js';
import { counted } from '../values/format.js';
import type { Point } from '../values/geometry.js';
import { dealerOf, describe } from './describe.js';
import { type Survey, surveysOf, visitingOrder, type Way } from './survey.js';
import { keyPlaces, tells, treasures } from './words.js';

export interface Note {
  label: 'Exits' | 'Stairs' | 'Lock' | 'Key' | 'Secret' | 'Treasure';
  text: string;
}

export interface Entry {
  number: number;
  /** Its position in the level's `areas`. */
  area: number;
  name: string;
  size: string;
  line: string;
  notes: Note[];
}

const listed = (items: (string | number)[]) =>
  new Intl.ListFormat('en-GB').format([...new Set(items)].map(String));

const capitalised = (text: string) => text[0].toUpperCase() + text.slice(1);

function sizeOf({ width, height, squares, pillars }: Survey): string {
  const box = `${width} × ${height}`;
  return squares + pillars === width * height ? box : `${counted(squares, 'square')} in ${box}`;
}

function kindOf({ kind, cells }: Gate): string {
  if (kind === 'locked') return cells.length > 2 ? 'locked gate' : 'locked door';
  return { open: 'opening', door: 'door', secret: 'secret door' }[kind];
}

export function keyOf(level: Level, seed: string, making?: Making): Entry[] {
  const surveys = surveysOf(level, making);
  const order = visitingOrder(level, surveys);
  const numbers = new Map(order.map((area, i) => [area, i + 1]));
  const numberOf = (area: number) => numbers.get(area) as number;
  const deal = dealerOf(seed);

  function exitsOf(ways: Way[]): string {
    const texts = ways.map(
      ({ gate, heading, to }) => `${kindOf(gate)} ${heading} to ${numberOf(to)}`,
    );
    const counts = new Map<string, number>();
    for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
    const exits = [...counts].map(([text, count]) =>
      count > 1 ? `${text} (${count} of them)` : text,
    );
    return `${capitalised(exits.join('; ') || 'none but the stairs')}.`;
  }

  function notesOf(area: number): Note[] {
    const { ways } = surveys[area];
    const isHere = (cell: Point) => areaAt(level, cell) === area;
    const notes: Note[] = [{ label: 'Exits', text: exitsOf(ways) }];
    const note = (label: Note['label'], text: string) => notes.push({ label, text });
    if (isHere(level.entrance)) note('Stairs', 'Up, by which the party comes in.');
    if (isHere(level.exit)) note('Stairs', 'Down, and out of this level.');
    level.keys.forEach((cell, key) => {
      const name = `${emblems[key].name} key`;
      const locked = ways.filter(({ gate }) => gate.key === key).map(({ to }) => numberOf(to));
      const from = isHere(cell) ? 'which is here' : `from ${numberOf(areaAt(level, cell))}`;
      if (locked.length > 0)
        note('Lock', `The way to ${listed(locked)} needs the ${name}, ${from}.`);
      if (!isHere(cell)) return;
      const opened = level.gates.filter((gate) => gate.key === key);
      const pairs = opened.map(({ areas }) => `from ${areas.map(numberOf).join(' to ')}`);
      note('Key', `The ${name} ${deal(keyPlaces)}. It opens the way ${listed(pairs)}.`);
    });
    for (const { to } of ways.filter(({ gate }) => gate.kind === 'secret'))
      note('Secret', `The door to ${numberOf(to)} passes for wall, but ${deal(tells)}.`);
    if (level.treasures.some(isHere)) note('Treasure', `A chest holds ${deal(treasures)}.`);
    return notes;
  }

  return order.map((area) => ({
    number: numberOf(area),
    area,
    ...describe(surveys[area], deal),
    size: sizeOf(surveys[area]),
    notes: notesOf(area),
  }));
}
