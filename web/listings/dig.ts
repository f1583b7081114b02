import { FLOOR, type Grid } from './grid.js';
import type { Random } from './random.js';

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  w: number;
  h: number;
}

export function centre({ x, y, w, h }: Rect): Point {
  return { x: x + (w >> 1), y: y + (h >> 1) };
}

export function digRect({ width, cells }: Grid, { x, y, w, h }: Rect): void {
  for (let row = y; row < y + h; row++) {
    for (let column = x; column < x + w; column++) cells[row * width + column] = FLOOR;
  }
}

/** Digs from one point to another in the same row or column. */
export function digLine(grid: Grid, a: Point, b: Point): void {
  const w = Math.abs(a.x - b.x) + 1;
  const h = Math.abs(a.y - b.y) + 1;
  digRect(grid, { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), w, h });
}

/** An L with one bend; a coin decides which leg comes first. */
export function digCorridor(grid: Grid, from: Point, to: Point, random: Random): void {
  const bend = random.coin() ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  digLine(grid, from, bend);
  digLine(grid, bend, to);
}
