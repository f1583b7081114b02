// The map that the user imported, and the attempt to import one.
import { computed, signal } from '@preact/signals';
import { checkFileSize } from '../../lib/formats/read/file.js';
import type { Legend } from '../../lib/formats/read/legend.js';
import { ownRecipe, type Scene, sceneOf, showsFile } from '../../lib/link/scene.js';
import type { FileFunctions } from '../workers/files.worker.js';
import { type StoredFile, storedFile, storeFile } from './file-store.js';
import { withFileWorker } from './file-worker.js';
import { fileId, go, scene } from './scene.js';

type ImportedFile = StoredFile & ReturnType<FileFunctions['read']> & { id: number };

const latest = signal<ImportedFile | null>(null);

/** The file of this entry in the history, once it has been read. */
export const imported = computed(() => (latest.value?.id === fileId.value ? latest.value : null));

/** One that is under way or has failed. Its text is kept, so that another legend can be tried. */
export const attempt = signal<(Partial<StoredFile> & { name: string; error?: string }) | null>(
  null,
);

let controller = new AbortController();

export function stopImport(): void {
  controller.abort();
  attempt.value = null;
}

/** Null if it failed or was stopped. */
async function readFile(content: Blob | string, name: string, legend: Partial<Legend>) {
  controller.abort();
  controller = new AbortController();
  const { signal } = controller;
  let text = typeof content === 'string' ? content : undefined;
  attempt.value = { name, legend, text };
  try {
    checkFileSize(typeof content === 'string' ? content.length : content.size);
    const file = await withFileWorker(async (files) => {
      text =
        typeof content === 'string'
          ? content
          : await files.decode(new Uint8Array(await content.arrayBuffer()));
      return { name, legend, text, ...(await files.read(text, legend)) };
    }, signal);
    attempt.value = null;
    return file;
  } catch (error) {
    if (!signal.aborted) attempt.value = { name, legend, text, error: (error as Error).message };
    return null;
  }
}

export const chooseFile = (): void => go({ view: 'map', source: 'file' }, { file: null });

/** A legend is given only to read the same text again, which keeps its repair and movement. */
export async function importFile(
  content: Blob | string,
  name: string,
  legend?: Partial<Legend>,
): Promise<void> {
  if (scene.value.view !== 'map' || !showsFile(scene.value)) chooseFile();
  const isSame = legend !== undefined && imported.value?.name === name;
  const file = await readFile(content, name, legend ?? {});
  if (!file) return;
  if (file.recipe) return go(sceneOf(scene.value, file.recipe));

  const { movement = '4-way', plan } = file.read.map;
  const id = Date.now();
  latest.value = { ...file, id };
  storeFile(id, { name, text: file.text, legend: file.legend });
  const asItIs: Partial<Scene> = {
    ...ownRecipe,
    source: 'file',
    repair: 'none',
    edits: [],
    settings: { shared: { movement }, plan },
  };
  go(isSame ? {} : asItIs, { file: id });
}

// Back, Forward and reload come to a file that is no longer in memory.
computed(() => showsFile(scene.value) && fileId.value).subscribe(async (id) => {
  stopImport();
  if (!id || imported.value) return;
  attempt.value = { name: 'Your map' };
  const stored = await storedFile(id);
  if (id !== fileId.value) return;
  if (!stored)
    attempt.value = {
      name: 'Your map',
      error: 'This browser no longer has it. Choose the file again.',
    };
  const file = stored && (await readFile(stored.text, stored.name, stored.legend));
  if (file) latest.value = { ...file, id };
});
