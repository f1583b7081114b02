import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { keepMoves } from '../../../../lib/expedition/attempts.js';
import type { RulesModule } from '../../../../lib/expedition/module.js';
import { readRun } from '../../../../lib/expedition/moves.js';
import { replayRun } from '../../../../lib/expedition/state.js';
import type { Expedition } from '../../../../lib/expedition/types.js';
import { noMoves } from '../../../../lib/play/progress.js';
import { DungeonError } from '../../../../lib/values/error.js';
import { withdrawOffers } from '../../../ui/undo-toast.js';
import { orError } from '../or-error.js';
import { RefusedRun } from '../refused-run.js';
import { records } from '../storage.js';
import { Ending } from './ending.js';
import { Playing } from './playing.js';
import { Session, type Setting } from './session.js';
import { soundMove } from './sound.js';

/** The last move stays on show this long, so that the player sees what ended the run. */
const millisecondsToEnding = 1100;

/** As in the plain walk, the records say where the game stands, and a new session follows them. */
function useSession(setting: Setting, id: string): Session {
  const keptMoves = () => records.get('attempt', id)?.moves ?? noMoves;
  const current = useRef<{ moves: string; session: Session } | null>(null);
  if (current.current?.moves !== keptMoves()) {
    const start = (moves: number[]): Session =>
      new Session(setting, moves, {
        isCurrent: () => own.moves === keptMoves(),
        onMove(made, state) {
          keepMoves(records, id, made, state);
          own.moves = keptMoves();
          withdrawOffers();
          soundMove(state);
        },
      });
    const resumed = orError(() => start(readRun(keptMoves())));
    const own = { moves: keptMoves(), session: resumed instanceof Session ? resumed : start([]) };
    current.current = own;
  }
  const { session } = current.current;
  useLayoutEffect(() => () => session.halt(), [session]);
  return session;
}

function useHasEnded(session: Session): boolean {
  const isOver = session.state.value.status !== 'playing';
  const wasOverAtFirst = useMemo(() => isOver, [session]);
  const [ended, setEnded] = useState<Session | null>(null);
  useLayoutEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(setEnded, millisecondsToEnding, session);
    return () => clearTimeout(timer);
  }, [session, isOver]);
  return wasOverAtFirst || ended === session;
}

interface Props {
  referee: RulesModule;
  expedition: Expedition;
  id: string;
  title: string;
  challenge: string;
  onAgain(): void;
}

/** Give it a new key for each expedition and challenge. */
export function Game({ referee, expedition, id, title, challenge, onAgain }: Props) {
  const rival = useMemo(
    () => (challenge ? orError(() => replayRun(referee, expedition, challenge).state) : null),
    [],
  );
  const setting = { referee, expedition, ghost: rival instanceof DungeonError ? null : rival };
  const session = useSession(setting, id);
  return (
    <>
      {rival instanceof DungeonError && <RefusedRun error={rival} />}
      {useHasEnded(session) ? (
        <Ending session={session} id={id} title={title} onAgain={onAgain} />
      ) : (
        <Playing session={session} />
      )}
    </>
  );
}
