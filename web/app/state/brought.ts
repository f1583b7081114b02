import { signal } from '@preact/signals';
import type { ReadMap } from '../../lib/formats/read.js';

export interface BroughtFile {
  name: string;
  read: Omit<ReadMap, 'respell'>;
  fingerprint: string;
}

/** The map that the user last opened. It stays in this tab's memory, and goes nowhere else. */
export const brought = signal<BroughtFile | null>(null);
