import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeFile } from '../../web/lib/formats/read/decode.js';
import { readMap } from '../../web/lib/formats/read/read-map.js';
import { mergeRecords } from '../../web/lib/play/merge.js';
import { writeMoves } from '../../web/lib/play/moves.js';
import { Records } from '../../web/lib/play/records.js';
import { readRecordsFile, writeRecordsFile } from '../../web/lib/play/records-file.js';
import { hashText } from '../../web/lib/values/hash.js';
import { faultOf, fuzzing } from './support.js';

function deviceWith(entries) {
  const stored = new Map();
  const records = new Records({
    keys: () => [...stored.keys()],
    get: (key) => stored.get(key) ?? null,
    set: (key, text) => stored.set(key, text),
  });
  for (const entry of entries) records.set(...entry);
  return records;
}

const run = (digits, more = {}) => ({ at: 5, moves: writeMoves([...digits].map(Number)), ...more });
const score = (steps, more = {}) => ({ at: 5, steps, par: 3, ...more });

const attempt = (began, turns) => ({ at: 5, began, turns, moves: '' });
const first = (began, turns, score) => ({ ...attempt(began, turns), ending: 'out', score });

const entries = [
  ['favourite', '#v=1&view=play&seed=a', { at: 1 }],
  ['best', '#v=1&view=play&seed=a', score(4, run('0123'))],
  ['day', '2026-12-25', { at: 2 }],
  ['run', 'file 0badcafe 4-way', run('11', { onDay: true })],
  ['win', '#v=1&view=play&seed=a', run('0123')],
];
const drafts = [{ source: '// Höhle 🐉\r\n\texport {}', start: 'cave', savedAt: 7 }];
const text = writeRecordsFile(deviceWith(entries), drafts);
const whole = { entries, drafts, unknown: 0 };

/** With a check that fits, as a script of someone's own could write it. */
function fileOf(records, drafts = []) {
  const check = hashText(JSON.stringify([records, drafts]))
    .toString(16)
    .padStart(8, '0');
  return JSON.stringify({ format: 'dungeon-lab records', version: 1, records, drafts, check });
}

test.each([
  ['as it is', Buffer.from(text)],
  ['with a byte-order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['as big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['as Latin-1', Buffer.from(text, 'latin1')],
  ['by a formatter', Buffer.from(JSON.stringify(JSON.parse(text)))],
])('a file is read whole when saved %s', (_, bytes) => {
  expect(readRecordsFile(decodeFile(bytes))).toEqual(whole);
});

test('a file of version 1 will always load', () => {
  const file =
    '{"format":"dungeon-lab records","version":1,"records":[["day","2026-12-25",{"at":2}]],"drafts":[],"check":"65d3da2e"}';
  expect(readRecordsFile(file).entries).toEqual([['day', '2026-12-25', { at: 2 }]]);
});

test.each([
  ['is empty', '', /not a file of/],
  ['is a map', '{"width":8}', /not a file of/],
  ['is cut short', text.slice(0, 200), /cut short/],
  ['has a digit changed', text.replace('"steps": 4', '"steps": 3'), /changed since/],
  ['is newer', text.replace('"version": 1', '"version": 2'), /newer Dungeon Lab/],
  ['is too large', ' '.repeat(2 ** 25 + 1), /at most 32 MB/],
  ['is nested without end', fileOf([]).replace('[]', '['.repeat(1e5) + ']'.repeat(1e5)), /64 deep/],
  ['has half a record', fileOf([entries[0], ['best', 'a', { at: 1 }]]), /one of its records/],
  ['has a draft of no date', fileOf([], [{ ...drafts[0], savedAt: 1e99 }]), /one of its drafts/],
])('a file is refused if it %s', (_, file, message) => {
  expect(() => readRecordsFile(file)).toThrow(message);
});

test('one that is dropped on the page as a map is sent to Play', () => {
  expect(() => readMap(text)).toThrow(/Load records/);
});

test('kinds from a later release are counted, and the rest is loaded', () => {
  const file = fileOf([['medal', 'gold', {}], ['__proto__', 'a', {}], entries[0]]);
  expect(readRecordsFile(file)).toEqual({ entries: [entries[0]], drafts: [], unknown: 2 });
});

test.each([
  ['favourite', 'own', { at: 5 }, { at: 9 }],
  ['day', 'own', { at: 5 }, { at: 1 }],
  ['best', 'brought', score(9, run('1')), score(8)],
  ['best', 'own', score(8), score(9, run('1', { at: 99 }))],
  ['best', 'brought', score(4), score(4, run('0123'))],
  ['best', 'own', score(4, run('3210')), score(4, run('0123'))],
  ['win', 'brought', run('0101'), run('01')],
  ['win', 'own', run('01'), run('0101')],
  ['run', 'brought', run('01'), run('012')],
  ['run', 'brought', run(''), run('2')],
  ['run', 'own', run('012'), run('01', { at: 99 })],
  ['run', 'own', run('01'), run('3333', { at: 99 })],
  ['run', 'own', run(''), { at: 99, moves: '9-cut' }],
  ['attempt', 'brought', attempt(1, 90), attempt(2, 3)],
  ['attempt', 'own', attempt(1, 90), attempt(1, 3)],
  ['first', 'own', first(1, 9, 0), first(2, 300, 250)],
  ['first', 'brought', first(1, 9, 0), first(1, 300, 250)],
  ['option', 'brought', { at: 1, isOn: true }, { at: 2, isOn: false }],
])('of two records of %s, the %s one is kept: %j, %j', (kind, kept, own, brought) => {
  const records = deviceWith([[kind, 'a', own]]);
  expect(mergeRecords(records, [[kind, 'a', brought]])).toBe(Number(kept === 'brought'));
  expect(records.get(kind, 'a')).toEqual({ own, brought }[kept]);
});

test('a run still counts for its day, and does not come back once it is won', () => {
  const records = deviceWith([
    ['run', 'a', run('0', { onDay: true })],
    ['win', 'b', run('0123', { at: 9 })],
  ]);
  mergeRecords(records, [
    ['run', 'a', run('01', { onDay: false })],
    ['run', 'b', run('01')],
  ]);
  expect(records.list('run')).toEqual([{ id: 'a', ...run('01', { onDay: true }) }]);
});

test('fuzz: a mangled file gives just what was saved, or a named error', () => {
  const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 2 })), {
    maxLength: 3,
  });
  const property = fc.property(edits, (all) => {
    const file = all.reduce((t, [at, cut, put]) => t.slice(0, at) + put + t.slice(at + cut), text);
    const fault = faultOf(() => readRecordsFile(file));
    if (fault) expect(fault.name).toBe('DungeonError');
    else expect(readRecordsFile(file)).toEqual(whole);
  });
  fc.assert(property, fuzzing);
});

test('fuzz: whatever is accepted merges, and merging it again changes nothing', () => {
  const value = fc.oneof(fc.nat(9), fc.constantFrom('2-100', '3-120', '9-'), fc.jsonValue());
  const changes = fc.dictionary(fc.constantFrom('at', 'steps', 'moves', 'onDay', 'id'), value, {
    maxKeys: 2,
  });
  const row = fc
    .tuple(fc.constantFrom(...entries), changes)
    .map(([[kind, id, record], changed]) => [kind, id, { ...record, ...changed }]);
  const property = fc.property(fc.array(row, { maxLength: 3 }), (rows) => {
    const fault = faultOf(() => readRecordsFile(fileOf(rows)));
    if (fault) return void expect(fault.name).toBe('DungeonError');
    const [records, read] = [deviceWith(entries), readRecordsFile(fileOf(rows))];
    mergeRecords(records, read.entries);
    expect(mergeRecords(records, read.entries)).toBe(0);
    expect(records.list('best')[0].steps).toBeLessThanOrEqual(4);
    expect(readRecordsFile(writeRecordsFile(records, [])).entries).toHaveLength(entries.length);
  });
  fc.assert(property, fuzzing);
});
