// Code that was typed on this device. Each draft has a key of its own, so two tabs never write
// over one list.
import { computed, signal } from '@preact/signals';
import type { SavedDraft } from '../../lib/play/records-file.js';
import { unsavedWork } from './unsaved.js';

export interface Draft {
  key: string;
  source: string;
  /** The listing or exercise that it began as. */
  start: string;
  savedAt: number;
  /** It came in a file and has not been edited here, so it may be anyone's, and never runs unasked. */
  fromFile?: boolean;
}

const prefix = 'dungeon-lab/1/draft/';
const version = 1;

const revision = signal(0);
/** False once the browser has refused to store one. */
export const canKeepDrafts = signal(true);
unsavedWork.push(() => !canKeepDrafts.value);

/** One that is damaged, or from a later release, is left as it is. */
function draftAt(key: string): Draft[] {
  try {
    const saved = JSON.parse(localStorage.getItem(key) ?? '');
    if (saved.version !== version || typeof saved.source !== 'string') return [];
    const { source, start, savedAt, fromFile } = saved;
    return [{ key, source, start: String(start), savedAt: Number(savedAt) || 0, fromFile }];
  } catch {
    return [];
  }
}

function readDrafts(): Draft[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.flatMap(draftAt).sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

/** The latest first. */
export const drafts = computed(() => {
  revision.value;
  return readDrafts();
});

for (const event of ['storage', 'pageshow']) addEventListener(event, () => revision.value++);

function store({ key, ...draft }: Draft): boolean {
  try {
    localStorage.setItem(key, JSON.stringify({ version, ...draft }));
    return true;
  } catch {
    return false;
  }
}

export function putDraft(draft: Draft): void {
  canKeepDrafts.value = store(draft);
  revision.value++;
}

const newKey = (savedAt: number) => `${prefix}${savedAt}-${Math.random().toString(36).slice(2)}`;

/**
 * Only a draft that holds the very text that was edited is written over. So an edit to someone's
 * link, or to a draft that another tab has since changed, makes a new one.
 */
export function saveEdit(before: string, source: string, start: string): void {
  const savedAt = Date.now();
  const key = readDrafts().find((each) => each.source === before)?.key ?? newKey(savedAt);
  putDraft({ key, source, start, savedAt });
}

/** Adds those whose text is new here. None is written over. */
export function addDrafts(loaded: readonly SavedDraft[]): { added: number; refused: number } {
  const known = new Set(readDrafts().map(({ source }) => source));
  const counts = { added: 0, refused: 0 };
  for (const { source, start, savedAt } of loaded) {
    if (known.has(source)) continue;
    known.add(source);
    const isStored = store({ key: newKey(savedAt), source, start, savedAt, fromFile: true });
    counts[isStored ? 'added' : 'refused']++;
  }
  revision.value++;
  return counts;
}

export function deleteDraft({ key }: Draft): void {
  localStorage.removeItem(key);
  revision.value++;
}
