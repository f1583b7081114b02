// The line under the game. It teaches each thing when it is first met, and reports what happens.
import { chiefEvent } from '../../../../lib/expedition/state.js';
import { isWatched } from '../../../../lib/expedition/trip.js';
import {
  type GameEvent,
  type GameState,
  type Sentry,
  Tile,
} from '../../../../lib/expedition/types.js';
import { counted } from '../../../../lib/values/format.js';
import type { Figure } from './art.js';

export interface Advice {
  figure: Figure;
  text: string;
  /** It is taken down as soon as what it speaks of is out of view, or over. */
  applies?(state: GameState): boolean;
}

interface Lesson extends Advice {
  applies(state: GameState): boolean;
  /** It does not wait for the line before it to be read. */
  isUrgent?: boolean;
}

export const lowTorch = 25;
/** In turns. */
const [turnsToRead, shortestShowing, longestShowing] = [3, 6, 12];

const exposed: Lesson = {
  figure: 'look',
  text: 'A sentry is about to look where you stand. Get off the stripes if you can.',
  applies: (state) => isWatched(state, state.hero) && !isChased(state),
  isUrgent: true,
};

export const refusals = {
  exposed,
  locked: { figure: 'padlock', text: 'Locked. Follow the glint of its key.' },
  deep: { figure: 'water', text: 'Too deep to wade.' },
  watched: { figure: 'look', text: 'A sentry is about to look there. Wait, or go round.' },
  unknown: { figure: 'hero', text: 'You know of no short way there.' },
  heard: { figure: 'hound', text: 'That way wakes the hound. Tap or click again to risk it.' },
} satisfies Record<string, Advice>;

const isLit =
  (tile: number) =>
  ({ known, hero, visible }: GameState) =>
    known[hero.floor].some((each, cell) => each === tile && visible[cell]);
const isChased = ({ sentries }: GameState) => sentries.some(({ chase }) => chase > 0);
const isOnLastFloor = ({ hero, known }: GameState) => hero.floor === known.length - 1;
const meets = (kind: Sentry['kind']) => (state: GameState) =>
  state.sentries.some((each) => each.kind === kind);

const opening: Advice = { figure: 'flame', text: 'Get down three floors before your torch dies.' };

const guttering: Lesson = {
  figure: 'flame',
  text: 'Your torch is guttering. Find oil, or the stairs.',
  applies: ({ torch }) => torch <= lowTorch,
  isUrgent: true,
};

/** The most pressing first. */
const lessons: Lesson[] = [
  {
    figure: 'watcher',
    text: 'A watcher. It turns clockwise. Keep off the stripes: it looks there next.',
    applies: meets('watcher'),
    isUrgent: true,
  },
  {
    figure: 'guard',
    text: 'A guard. It paces to and fro. Keep off the stripes: it looks there next.',
    applies: meets('guard'),
    isUrgent: true,
  },
  {
    figure: 'hound',
    text: 'A sleeping hound. Step on a ring and it will chase you.',
    applies: ({ sentries }) => sentries.some(({ earshot }) => earshot.length > 0),
    isUrgent: true,
  },
  exposed,
  guttering,
  {
    figure: 'crack',
    text: 'That cracked wall sounds hollow. Walk into it.',
    applies: isLit(Tile.hollow),
    isUrgent: true,
  },
  {
    figure: 'stairs',
    text: 'The way out. Spare oil scores nothing, but it may buy more treasure.',
    applies: (state) =>
      isOnLastFloor(state) && state.torch > 2 * lowTorch && isLit(Tile.stairs)(state),
    isUrgent: true,
  },
  {
    figure: 'later',
    text: 'Red corners show a sentry’s later looks. Wait for a gap, or go round.',
    applies: (state) =>
      state.sentries.some(({ later }) => later.flat().some((cell) => !isWatched(state, cell))),
  },
  {
    figure: 'key',
    text: 'The way down is locked. The gold arrow points to the key, through walls.',
    applies: ({ glints }) => glints.some(({ isKey }) => isKey),
  },
  {
    figure: 'draught',
    text: 'The blue arrows are a draught. It blows towards the stairs.',
    applies: ({ draught }) => draught !== null,
  },
  {
    figure: 'glint',
    text: 'Something glints in the dark: oil or treasure. Is it worth the walk?',
    applies: ({ glints }) => glints.some(({ isKey }) => !isKey),
  },
  {
    figure: 'stairs',
    text: 'The stairs. There is no coming back up.',
    applies: (state) => !isOnLastFloor(state) && isLit(Tile.stairs)(state),
  },
  {
    figure: 'water',
    text: 'Wading burns double oil, but no sentry sees you in water.',
    applies: isLit(Tile.shallow),
  },
  {
    figure: 'door',
    text: 'No sentry sees into a doorway. It is a safe place to wait.',
    applies: (state) => state.sentries.length > 0 && isLit(Tile.door)(state),
  },
];

function reportOf({ kind, value }: GameEvent, { lives, hero, known }: GameState): Advice {
  const isLast = hero.floor === known.length - 1;
  const reports: Record<GameEvent['kind'], Advice> = {
    key: { figure: 'key', text: 'You have the key, and its gates are open.' },
    oil: { figure: 'oil', text: `${value} more oil.` },
    gold: { figure: 'gold', text: `Treasure worth ${value}. It counts only if you get out.` },
    gem: { figure: 'gem', text: `A gem worth ${value}!` },
    secret: { figure: 'crack', text: 'The wall gives way.' },
    woke: {
      figure: 'hound',
      text: 'The hound wakes! It is slower than you. Run, or reach a door or water.',
      applies: isChased,
    },
    caught: {
      figure: 'life',
      text: `Caught! You break free, with ${counted(lives, 'life', 'lives')} left.`,
    },
    stairs: {
      figure: 'stairs',
      text: `Floor ${hero.floor + 1}${isLast ? ', the last' : ''}. You find ${value} oil.`,
    },
  };
  return reports[kind];
}

const endings: Record<string, Advice | undefined> = {
  out: { figure: 'stairs', text: 'Daylight!' },
  dark: { figure: 'flame', text: 'Your torch goes out.' },
  caught: { figure: 'life', text: 'Caught, and this time there is no breaking free.' },
};

export class Adviser {
  /** For how many turns each has been on show. A lesson that was gone in a step or two comes again. */
  private readonly turnsShown = new Map<Advice, number>();
  private shown: Advice | null = null;
  private shownAt = -Infinity;

  /** What to show in this state, which follows the one last given. */
  after(state: GameState): Advice | null {
    const age = state.route.length - this.shownAt;
    // The line covers part of the floor, so it stays no longer than it is of use.
    const isOver = this.shown?.applies
      ? age > longestShowing || !this.shown.applies(state)
      : age > shortestShowing;
    if (isOver) this.shown = null;
    const next = this.pick(state, !this.shown || age >= shortestShowing);
    if (next) [this.shown, this.shownAt] = [next, state.route.length];
    if (this.shown) this.turnsShown.set(this.shown, (this.turnsShown.get(this.shown) ?? 0) + 1);
    return this.shown;
  }

  private pick(state: GameState, isFree: boolean): Advice | undefined {
    if (state.status !== 'playing') return endings[state.status];
    if (state.route.length === 1) return opening;
    const event = chiefEvent(state);
    if (event) return reportOf(event, state);
    for (const warning of [exposed, guttering])
      if (!warning.applies(state)) this.turnsShown.delete(warning);
    const isTaught = (lesson: Lesson) => (this.turnsShown.get(lesson) ?? 0) >= turnsToRead;
    const due = lessons.find(
      (each) => !isTaught(each) && (each.isUrgent || isFree) && each.applies(state),
    );
    return due === this.shown ? undefined : due;
  }
}
