import { useLayoutEffect, useRef } from 'preact/hooks';
import { isPractice } from '../../../../lib/expedition/attempts.js';
import { readRun } from '../../../../lib/expedition/moves.js';
import { rules, stateAfter } from '../../../../lib/expedition/state.js';
import { missedOn, outcomeOf, storyOf, worthOf } from '../../../../lib/expedition/story.js';
import type { GameState } from '../../../../lib/expedition/types.js';
import { mostMovesInLink } from '../../../../lib/play/moves.js';
import { DungeonError } from '../../../../lib/values/error.js';
import { counted } from '../../../../lib/values/format.js';
import { scene } from '../../../state/scene.js';
import { addressOf, hasTooManyEdits } from '../../../state/share.js';
import { shownFingerprint } from '../../../state/shown.js';
import { CopyButton } from '../../../ui/copy-button.js';
import { orError } from '../or-error.js';
import { ShareButtons } from '../share-buttons.js';
import { records } from '../storage.js';
import { useSettled } from '../use-settled.js';
import { FigureIcon } from './art.js';
import { FloorMap, routeColours } from './floor-map.js';
import type { Session } from './session.js';
import { NewExpedition } from './shelf.js';
import '../finish.css';

function headlineOf({ status, lives, torch }: GameState): string {
  if (status !== 'out') return status === 'dark' ? 'Lost in the dark' : 'Caught for good';
  if (torch <= 10) return 'Out on the last drop';
  return lives === rules.lives ? 'Out without a scratch' : 'Out, and alive';
}

function scoreInWords(state: GameState): string {
  if (state.status !== 'out') return outcomeOf(state);
  const lives = `${state.score - state.treasure} for ${counted(state.lives, 'life', 'lives')}`;
  return `${state.treasure} in treasure, and ${lives}. You had ${state.torch} oil to spare.`;
}

function raceResult({ score }: GameState, ghost: GameState): string {
  if (score === ghost.score)
    return score > 0 ? 'A dead heat with the ghost.' : 'The ghost did not get out either.';
  return `${score > ghost.score ? 'You beat the ghost' : 'The ghost won'} by ${counted(Math.abs(score - ghost.score), 'point')}.`;
}

const Legend = ({ hasGhost }: { hasGhost: boolean }) => (
  <ul class="legend routes" aria-label="On the maps">
    <li style={{ '--route': `4px solid ${routeColours.own}` }}>Your route</li>
    {hasGhost && <li style={{ '--route': `2px solid ${routeColours.ghost}` }}>The ghost’s</li>}
    <li class="missed">Missed</li>
    <li class="unexplored">Unexplored</li>
    <li class="pictured">
      <FigureIcon name="life" /> Caught
    </li>
  </ul>
);

interface Props {
  session: Session;
  id: string;
  title: string;
  onAgain(): void;
}

export function Ending({ session, id, title, onAgain }: Props) {
  const { setting } = session;
  const { referee, expedition, ghost } = setting;
  const state = session.state.value;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);

  const hasLink = scene.value.source !== 'file' && !hasTooManyEdits.value;
  function challengeOf(end: GameState, moves: string, note = ''): string {
    const run = end.status !== 'playing' && end.route.length <= mostMovesInLink ? moves : '';
    const link = addressOf({ ...scene.value, run }, shownFingerprint.value ?? undefined);
    const invitation = hasLink ? [`${run ? 'Race my ghost' : 'Try it'}: ${link}`] : [];
    return [`Dungeon Lab: ${title}${note}`, ...storyOf(end), ...invitation].join('\n');
  }
  const firstMoves = isPractice(records, id) ? records.get('first', id)?.moves : undefined;
  const first = firstMoves && orError(() => stateAfter(referee, expedition, readRun(firstMoves)));
  const challenge = () =>
    challengeOf(state, records.get('attempt', id)?.moves ?? '', firstMoves ? ' (practice)' : '');
  const left = worthOf(expedition.floors.flatMap((_, floor) => missedOn(expedition, state, floor)));

  return (
    <div class="finish expedition-ending" data-settled={useSettled()}>
      <section class="card">
        <h2 ref={heading} tabIndex={-1}>
          {headlineOf(state)}
        </h2>
        <p class="score">
          <strong>{state.score}</strong> points{firstMoves && ', in practice'}
        </p>
        <p>
          {scoreInWords(state)}{' '}
          {left > 0
            ? `Treasure worth ${left} was never picked up.`
            : 'You picked up all the treasure.'}
        </p>
        {ghost && <p>{raceResult(state, ghost)}</p>}
        <ShareButtons hasLink={hasLink} text={challenge} />
        {first && !(first instanceof DungeonError) && (
          <>
            <p>Your first attempt is the one that counts. {outcomeOf(first)}</p>
            <CopyButton
              icon="link"
              label="Copy first attempt"
              text={() => challengeOf(first, firstMoves)}
            />
          </>
        )}
        <NewExpedition />
        <button type="button" onClick={onAgain}>
          Practise this one
        </button>
        <Legend hasGhost={ghost !== null} />
      </section>
      {[...expedition.floors.keys()].map((floor) => (
        <FloorMap key={floor} setting={setting} state={state} floor={floor} />
      ))}
    </div>
  );
}
