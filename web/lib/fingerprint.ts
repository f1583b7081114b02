import type { Grid } from './dungeon.js';

/** 32-bit FNV-1a. */
export function hashBytes(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash >>> 0;
}

const encoder = new TextEncoder();

export const hashText = (text: string): number => hashBytes(encoder.encode(text));

const toHex = (hash: number) => hash.toString(16).padStart(8, '0');

/** Eight hex digits that change when a map's cells do. Links carry them, so they are frozen. */
export const fingerprint = (map: Pick<Grid, 'cells'>): string => toHex(hashBytes(map.cells));

export const fingerprintText = (text: string): string => toHex(hashText(text));

/** One fingerprint for several maps. That of a single map is its own. */
export function combineFingerprints(parts: readonly string[]): string {
  return parts.length === 1 ? parts[0] : fingerprintText(parts.join(''));
}
