// The file that carries records from one device to another. docs/offline.md gives its form.
import { DungeonError } from '../values/error.js';
import { hashText } from '../values/hash.js';
import { checkJsonShape } from '../values/json.js';
import type { Entry } from './merge.js';
import { isWhole, type Kind, kinds, type Records } from './records.js';

const format = 'dungeon-lab records';
const version = 1;
/** Several times what a browser lets a site store. */
const mostMegabytes = 32;

export interface SavedDraft {
  source: string;
  start: string;
  savedAt: number;
}

export interface RecordsFile {
  entries: Entry[];
  drafts: SavedDraft[];
  /** How many records are of kinds that a later release added. */
  unknown: number;
}

const refusal = (message: string) => new DungeonError('file', message);
const damaged = (how: string) => refusal(`This file is damaged: ${how}.`);

/** Of the values and not the text, so that an editor may change the spacing and the encoding. */
const checkOf = (records: unknown, drafts: unknown) =>
  hashText(JSON.stringify([records, drafts]))
    .toString(16)
    .padStart(8, '0');

export function writeRecordsFile(from: Records, kept: readonly SavedDraft[]): string {
  const records = kinds.flatMap((kind) =>
    from.list(kind).map(({ id, ...record }) => [kind, id, record]),
  );
  const drafts = kept.map(({ source, start, savedAt }) => ({ source, start, savedAt }));
  const file = { format, version, records, drafts, check: checkOf(records, drafts) };
  // In ASCII, it survives an editor that saves in some older encoding.
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(file, null, 1).replace(/[^\n -~]/g, escaped)}\n`;
}

export function checkRecordsSize(bytes: number): void {
  if (bytes > mostMegabytes * 2 ** 20)
    throw refusal(`A file of records can be at most ${mostMegabytes} MB.`);
}

function parse(text: string): Record<string, unknown> {
  checkJsonShape(text);
  try {
    return Object(JSON.parse(text));
  } catch {
    if (text.includes(format)) throw damaged('it has been cut short or edited');
    return {};
  }
}

const isKnown = (kind: string): kind is Kind => kinds.some((each) => each === kind);

function isEntry(row: unknown): row is [string, string, unknown] {
  if (!Array.isArray(row)) return false;
  const [kind, id, record] = row;
  if (typeof kind !== 'string' || typeof id !== 'string') return false;
  return !isKnown(kind) || (isWhole(kind, record) && Object.values(record).every(isStorable));
}

/** JSON can spell a number too large to hold, which would be stored as null. */
const isStorable = (value: unknown) => typeof value !== 'number' || Number.isFinite(value);

function isDraft(draft: unknown): draft is SavedDraft {
  const { source, start, savedAt } = Object(draft);
  // The page formats it as a date, which throws for a time that is out of range.
  const isTime = typeof savedAt === 'number' && !Number.isNaN(new Date(savedAt).getTime());
  return typeof source === 'string' && typeof start === 'string' && isTime;
}

/** Gives all of the file or throws, so that a damaged one changes nothing. */
export function readRecordsFile(text: string): RecordsFile {
  checkRecordsSize(text.length);
  const file = parse(text.trim());
  if (file.format !== format) throw refusal('This is not a file of Dungeon Lab’s records.');
  if (typeof file.version === 'number' && file.version > version)
    throw refusal('This file is from a newer Dungeon Lab. Go online and reload, to update.');
  const { records, drafts } = file;
  if (file.version !== version || !Array.isArray(records) || !Array.isArray(drafts))
    throw damaged('part of it is missing');
  if (file.check !== checkOf(records, drafts)) throw damaged('it has changed since it was saved');
  if (!records.every(isEntry)) throw damaged('one of its records cannot be read');
  if (!drafts.every(isDraft)) throw damaged('one of its drafts cannot be read');
  const entries = records.filter((row): row is Entry => isKnown(row[0]));
  return { entries, drafts, unknown: records.length - entries.length };
}
