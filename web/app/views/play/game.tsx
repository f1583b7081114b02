import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { writeMoves } from '../../../lib/play/moves.js';
import { type Course, keepStep, keptMoves } from '../../../lib/play/progress.js';
import { type Level, Run, replayChallenge, replayRun } from '../../../lib/play/run.js';
import { DungeonError } from '../../../lib/values/error.js';
import { today } from '../../state/today.js';
import type { ShownMap } from '../../workers/shown-map.js';
import { Finish } from './finish.js';
import { orError } from './or-error.js';
import { Playing } from './playing.js';
import { RefusedRun } from './refused-run.js';
import { Session } from './session.js';
import { records } from './storage.js';

/**
 * The records say where the game stands. Each step is written to them, and when they say something
 * else, after a restart, an undo or a step in another tab, a new session takes up from there.
 */
function useSession(level: Level, course: Course, ghost: Run | null): Session {
  const current = useRef<{ moves: string; session: Session } | null>(null);
  const moves = keptMoves(records, course);
  if (current.current?.moves !== moves) {
    const replayed = orError(() => replayRun(level, moves));
    const run = replayed instanceof Run ? replayed : new Run(level);
    const session = new Session(run, ghost, () => {
      current.current = { moves: writeMoves(run.moves), session };
      keepStep(records, course, run, today.value);
    });
    current.current = { moves, session };
  }
  const { session } = current.current;
  useLayoutEffect(() => () => session.halt(), [session]);
  return session;
}

interface Props {
  level: Level;
  map: ShownMap;
  course: Course;
  onAgain(): void;
}

/** Give it a new key for each course. */
export function Game({ level, map, course, onAgain }: Props) {
  const { challenge } = course;
  const rival = useMemo(() => challenge && orError(() => replayChallenge(level, challenge)), []);
  const ghost = rival instanceof Run ? rival : null;
  const session = useSession(level, course, ghost);
  return (
    <>
      {rival instanceof DungeonError && <RefusedRun error={rival} />}
      {session.run.isWon ? (
        <Finish run={session.run} ghost={ghost} map={map} course={course} onAgain={onAgain} />
      ) : (
        <Playing session={session} />
      )}
    </>
  );
}
