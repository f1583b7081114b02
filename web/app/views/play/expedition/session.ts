// One attempt at an expedition: its moves, what they come to, and any trip under way.
import { batch, computed, type Signal, signal } from '@preact/signals';
import type { RulesModule } from '../../../../lib/expedition/module.js';
import { isNews, stateAfter } from '../../../../lib/expedition/state.js';
import { isHeard, isTrap, isWatched, placeAfter, tripTo } from '../../../../lib/expedition/trip.js';
import {
  type Expedition,
  type GameState,
  Move,
  type Place,
  Tile,
} from '../../../../lib/expedition/types.js';
import { directionOf, directions } from '../../../../lib/play/moves.js';
import { isAt } from '../../../../lib/play/run.js';
import type { Target } from '../../../../lib/play/travel.js';
import type { Point } from '../../../../lib/values/geometry.js';
import type { Walker } from '../steering.js';
import { type Advice, Adviser, refusals } from './advice.js';

export const millisecondsPerStep = 85;
/** A trip stops once the light shows it to be longer than it looked by more than this. */
const mostStepsAdded = 5;

export interface Setting {
  referee: RulesModule;
  expedition: Expedition;
  /** How a challenger's run ended. */
  ghost: GameState | null;
}

interface Keeper {
  /** False once another tab has moved. */
  isCurrent(): boolean;
  onMove(moves: readonly number[], state: GameState): void;
}

export class Session implements Walker {
  readonly setting: Setting;
  readonly state: Signal<GameState>;
  readonly advice = signal<Advice | null>(null);
  /** The cells that a tap has yet to walk through. */
  readonly trip = signal<Point[]>([]);
  /** Changes whenever the picture does. */
  readonly picture = computed(() => [this.state.value, this.trip.value]);
  /** 1 if the hero last went right, and -1 if left. */
  facing = 1;
  private readonly moves: number[];
  private readonly keeper: Keeper;
  private readonly adviser = new Adviser();
  private hasNews = false;
  /** On this floor. One that comes back into range is no reason to stop. */
  private glintsMet: GameState['glints'] = [];
  private timer = 0;

  /** Throws if the moves are impossible. */
  constructor(setting: Setting, moves: number[], keeper: Keeper) {
    this.setting = setting;
    this.moves = moves;
    this.keeper = keeper;
    this.state = signal(stateAfter(setting.referee, setting.expedition, moves));
    this.advice.value = this.adviser.after(this.state.peek());
  }

  get floor() {
    return this.setting.expedition.floors[this.state.peek().hero.floor];
  }

  /** The ghost takes a turn for each of yours. It is gone once its run is over. */
  get ghostAt(): Place | undefined {
    return this.setting.ghost?.route[this.moves.length];
  }

  /** Only on ground that the player has seen, so that it gives no way away. */
  get ghostInView(): Place | undefined {
    const { ghostAt } = this;
    const isHere = ghostAt?.floor === this.state.peek().hero.floor;
    return isHere && this.tileAt(ghostAt) !== Tile.unseen && this.tileAt(ghostAt) !== Tile.rock
      ? ghostAt
      : undefined;
  }

  tileAt({ x, y }: Point): number {
    const { known, hero } = this.state.peek();
    const { width, height } = this.floor.map;
    return x >= 0 && y >= 0 && x < width && y < height
      ? known[hero.floor][y * width + x]
      : Tile.rock;
  }

  /** A control that is held stops at anything new, and never walks into danger. A fresh press may. */
  step(move: number, isRepeat: boolean): boolean {
    const state = this.state.peek();
    if (move >= Move.wait) return false;
    const to = placeAfter(state.hero, move);
    if (isRepeat && (this.hasNews || this.isRisky(to))) return false;
    if (state.allowed.includes(move)) return this.play(move);
    if (this.tileAt(to) === Tile.locked) this.advice.value = refusals.locked;
    if (this.tileAt(to) === Tile.deep) this.advice.value = refusals.deep;
    return false;
  }

  wait(): void {
    this.halt();
    if (this.state.peek().allowed.includes(Move.wait)) this.play(Move.wait);
  }

  halt(): void {
    clearTimeout(this.timer);
    if (this.isTravelling) this.trip.value = [];
  }

  async travelTo(target: Target): Promise<void> {
    const state = this.state.peek();
    const wasTravelling = this.isTravelling;
    this.halt();
    if (isAt(target, state.hero)) return wasTravelling ? undefined : this.wait();
    const beside = directionOf(target.x - state.hero.x, target.y - state.hero.y);
    if (beside >= 0 && beside < Move.wait && !state.allowed.includes(beside))
      return void this.step(beside, false);
    await this.travel(target);
  }

  private get isTravelling(): boolean {
    return this.trip.peek().length > 0;
  }

  private leadsToCapture(to: Point): boolean {
    const state = this.state.peek();
    return isWatched(state, to) || isTrap(this.floor.map, state, to);
  }

  private isCornered(): boolean {
    const { hero, allowed } = this.state.peek();
    return allowed.every((move) => this.leadsToCapture(placeAfter(hero, move)));
  }

  private isRisky(to: Point): boolean {
    const state = this.state.peek();
    return this.leadsToCapture(to) || (isHeard(state, to) && !isHeard(state, state.hero));
  }

  /** It wakes a hound only at a second tap, after a warning, and walks into a look only if cornered. */
  private async travel(target: Target, stepsLeft?: number): Promise<void> {
    const state = this.state.peek();
    const [to, ...rest] = await tripTo(this.floor.map, state, target);
    const allowed = stepsLeft ?? rest.length + mostStepsAdded;
    if (!to && stepsLeft === undefined) this.advice.value = refusals.unknown;
    if (!to || rest.length > allowed) return this.halt();
    this.trip.value = rest;
    const move = directionOf(to.x - state.hero.x, to.y - state.hero.y);
    const isWarned = stepsLeft === undefined && this.advice.peek() === refusals.heard;
    const isForced = stepsLeft === undefined && this.isCornered();
    const caution = isWatched(state, state.hero) ? refusals.exposed : refusals.watched;
    if (this.leadsToCapture(to) && !isForced) this.advice.value = caution;
    else if (this.isRisky(to) && !isWarned && !isForced) this.advice.value = refusals.heard;
    else if (state.allowed.includes(move) && this.play(move) && !this.hasNews && rest.length > 0) {
      this.timer = window.setTimeout(() => this.travel(target, allowed - 1), millisecondsPerStep);
      return;
    }
    this.halt();
  }

  private play(move: number): boolean {
    if (!this.keeper.isCurrent()) return false;
    const before = this.state.peek();
    this.moves.push(move);
    const after = stateAfter(this.setting.referee, this.setting.expedition, this.moves);
    const isMet = (glint: Point) => this.glintsMet.some((each) => isAt(each, glint));
    this.glintsMet.push(...before.glints.filter((glint) => !isMet(glint)));
    this.hasNews = isNews({ ...before, glints: this.glintsMet }, after);
    if (after.hero.floor !== before.hero.floor) this.glintsMet = [];
    if (move === Move.left || move === Move.right) this.facing = directions[move].x;
    batch(() => {
      this.state.value = after;
      this.advice.value = this.adviser.after(after);
      this.keeper.onMove(this.moves, after);
    });
    return true;
  }
}
