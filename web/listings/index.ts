import { bsp } from './bsp.js';
import { cave } from './cave.js';
import type { Grid } from './grid.js';
import { rooms } from './rooms.js';
import { walk } from './walk.js';

export { findRegions } from './flood-fill.js';
export { measure } from './metrics.js';
export { tunnel } from './tunnel.js';

type Listing = (width: number, height: number, seed: number, settings?: object) => Grid;

/** By algorithm id. Only the classic four have a listing. */
export const listings: Record<string, Listing> = { bsp, rooms, cave, walk };
