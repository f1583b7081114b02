// Attempts at an expedition, and which of them counts. Only the first is made in the dark.
import { dateAt, daysBefore } from '../play/daily.js';
import type { Records } from '../play/records.js';
import { writeRun } from './moves.js';
import type { GameState } from './types.js';

/** Whether the attempt under way, or about to begin, comes after the one that counts. */
export function isPractice(records: Records, id: string): boolean {
  const first = records.get('first', id);
  return first !== undefined && first.began !== records.get('attempt', id)?.began;
}

/** Call it after each move. The first move of all makes its attempt the one that counts. */
export function keepMoves(
  records: Records,
  id: string,
  moves: readonly number[],
  { status, score }: Pick<GameState, 'status' | 'score'>,
): void {
  const first = records.get('first', id);
  // A clock that has been put back must not make a later attempt the earlier.
  const now = Math.max(Date.now(), (first?.began ?? 0) + 1);
  const began = (moves.length > 1 && records.get('attempt', id)?.began) || now;
  const attempt = { began, turns: moves.length, moves: writeRun(moves) };
  if (!first || first.began === began)
    records.set('first', id, { ...attempt, ending: status, score });
  records.set('attempt', id, attempt);
}

/** Gives its undo, which does nothing once the next attempt has seen any of the dungeon. */
export function startAgain(records: Records, id: string): () => void {
  const attempt = records.get('attempt', id);
  records.set('attempt', id, undefined);
  return () => records.get('attempt', id) || records.set('attempt', id, attempt);
}

/** Gives its undo, which does nothing once the expedition has been begun afresh. */
export function forgetExpedition(records: Records, id: string): () => void {
  const [first, attempt] = [records.get('first', id), records.get('attempt', id)];
  records.set('first', id, undefined);
  records.set('attempt', id, undefined);
  return () => {
    if (records.get('first', id)) return;
    records.set('first', id, first);
    records.set('attempt', id, attempt);
  };
}

/** Days in a row whose daily was begun on the day and played to an end. Today has until it is over. */
export function daysInRow(records: Records, today: string, idOf: (date: string) => string): number {
  const wasPlayed = (daysAgo: number) => {
    const date = daysBefore(today, daysAgo);
    const first = records.get('first', idOf(date));
    return first !== undefined && first.ending !== 'playing' && dateAt(first.began) === date;
  };
  let days = 0;
  while (wasPlayed(days + 1)) days++;
  return days + Number(wasPlayed(0));
}
