// What the core returns, as wasm/bindings/output.cpp builds it.

export type { ErrorData as CoreError } from '../values/error.js';

/** A vault on a map: the cell at its top left, and its rows as turned and flipped. */
export interface Vault {
  x: number;
  y: number;
  rows: string[];
}

/** What a map has none of is left out. */
export interface CoreDungeon {
  cells: Uint8Array<ArrayBuffer>;
  /** Four numbers for each. */
  rooms: Int32Array;
  connected?: boolean;
  carved?: number;
  filled?: number;
  retries?: number;
  pruned?: number;
  opened?: number;
  notice?: string;
  vaults?: Vault[];
}

/** wasm/model/trace.hpp describes the events. */
export interface CoreTrace extends CoreAccount {
  /** Five numbers for each event: its kind and four values. */
  events: Int32Array;
  phases: string[];
  keyframes: Uint8Array[];
  /** It outgrew its budget, so it ends with just the phases and the finished map. */
  truncated: boolean;
}

/** Cells that became floor, and cells that became wall. */
export interface Change {
  dug: number;
  filled: number;
}

export interface Stage extends Change {
  /** The first is `generator` or `supplied`. A `pass` is minRegion, prune or shortcuts as a setting. */
  kind: 'generator' | 'supplied' | 'chain' | 'pass' | 'repair' | 'edits';
  /** Of the algorithm, step or repair. Empty for a supplied map, and for edits. */
  id: string;
  /** Its place in the chain, if it has one. */
  index: number | null;
  /** How many of each there are afterwards. */
  regions: number;
  rooms: number;
  /** The cells afterwards, a bit for each, in rows of equal length. */
  bits: Uint8Array;
}

export interface CoreAccount {
  dungeon: CoreDungeon;
  /** Those that ran, in order. */
  stages: Stage[];
  /** The map as it stood then, and what each method would do to it. Cull digs only to a vault. */
  beforeRepair: { regions: number; floor: number; tunnel: Change; cull: Change };
}

/** wasm/bindings/level_output.hpp lays out the numbers. Cells are x, y, x, y and so on. */
export interface CoreLevel {
  terrain: Uint8Array<ArrayBuffer>;
  areaOf: Int32Array<ArrayBuffer>;
  areas: Int32Array;
  gates: Int32Array;
  /** For each gate, its two posts and then its own cells. */
  gateCells: Int32Array;
  keys: Int32Array;
  treasures: Int32Array;
  solution: Int32Array;
  notice: string;
}

export interface CorePlan extends CoreLevel {
  metrics: Float64Array;
}

export interface CoreFloor {
  /** Empty for the first floor, which has the recipe's own. */
  seed: string;
  map: CoreDungeon;
  level: CoreLevel;
}

/** wasm/bindings/expeditions.cpp lays out the numbers of these three. */
export interface CoreSite {
  /** Empty for a map that was supplied. */
  algorithm: string;
  width: number;
  height: number;
  map: CoreDungeon;
  level: CoreLevel;
  oil: number;
  tiles: Uint8Array;
  items: Int32Array;
  sentries: Int32Array;
}

export interface CoreExpedition {
  sites: CoreSite[];
  solution: Int32Array;
  stages: Int32Array;
}

export interface CoreGame {
  status: number;
  torch: number;
  light: number;
  lives: number;
  treasure: number;
  score: number;
  draught: Int32Array;
  allowed: Int32Array;
  route: Int32Array;
  log: Int32Array;
  items: Int32Array;
  glints: Int32Array;
  sentries: Int32Array;
  marks: Int32Array;
  visible: Uint8Array;
  known: Uint8Array[];
}
