// One attempt at a dungeon: the run so far, what has been seen, and any trip under way.
import { signal } from '@preact/signals';
import type { Point } from '../../lib/forms.js';
import { pointsOf } from '../../lib/furnishing.js';
import { directionOf } from '../../lib/play/moves.js';
import { isFloor, type Run } from '../../lib/play/run.js';
import { visibleFrom } from '../../lib/play/sight.js';
import { askMaps } from '../state/map-worker.js';

export const sightRadius = 10;
const millisecondsPerTravelStep = 42;

/** A finger is wider than a cell, so a tap on rock means the floor within this many cells. */
const tapReach = 3;

export class Session {
  readonly run: Run;
  readonly ghost: Run | null;
  readonly steps = signal(0);
  readonly seen: Uint8Array;
  visible = new Set<number>();
  /** The cells that a tap has yet to walk through, last first. */
  trip: Point[] = [];
  private travelling = new AbortController();

  constructor(run: Run, ghost: Run | null) {
    this.run = run;
    this.ghost = ghost;
    this.seen = new Uint8Array(run.level.cells.length);
    for (const place of run.path) this.look(place);
    this.steps.value = run.moves.length;
  }

  /** The ghost takes a step for each of yours. */
  get ghostAt(): Point | undefined {
    return this.ghost?.path[Math.min(this.run.moves.length, this.ghost.moves.length)];
  }

  get goal(): 'key' | 'exit' {
    return this.run.hasKey ? 'exit' : 'key';
  }

  hasSeen({ x, y }: Point): boolean {
    return this.seen[y * this.run.level.width + x] === 1;
  }

  step(direction: number): boolean {
    if (!this.run.move(direction)) return false;
    this.look(this.run.at);
    this.steps.value = this.run.moves.length;
    return true;
  }

  halt(): void {
    this.travelling.abort();
    this.trip = [];
  }

  /** Walks there over floor that has been seen. */
  async travelTo(tapped: Point): Promise<void> {
    this.halt();
    const { width, height, cells, movement } = this.run.level;
    const known = { width, height, movement, cells: this.seen.map((seen, i) => seen & cells[i]) };
    const offsets = Array.from({ length: 2 * tapReach + 1 }, (_, i) => i - tapReach);
    const [target] = offsets
      .flatMap((y) => offsets.map((x) => ({ x, y })))
      .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
      .map(({ x, y }) => ({ x: tapped.x + x, y: tapped.y + y }))
      .filter(({ x, y }) => isFloor(known, x, y));
    if (!target) return;

    this.travelling = new AbortController();
    const { signal } = this.travelling;
    // If the worker fails, the tap does nothing and the keys still work.
    const way = await askMaps((maps) => maps.route(known, this.run.at, target), signal).catch(
      () => null,
    );
    if (!way || signal.aborted) return;
    this.trip = pointsOf(way).slice(1).reverse();
    for (let next = this.trip.pop(); next; next = signal.aborted ? undefined : this.trip.pop()) {
      this.step(directionOf(next.x - this.run.at.x, next.y - this.run.at.y));
      await new Promise((later) => setTimeout(later, millisecondsPerTravelStep));
    }
  }

  private look(from: Point): void {
    this.visible = visibleFrom(this.run.level, from, sightRadius);
    for (const cell of this.visible) this.seen[cell] = 1;
  }
}
