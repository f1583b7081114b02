import { rules } from '../../../../lib/expedition/state.js';
import { type GameState, Tile } from '../../../../lib/expedition/types.js';
import { counted } from '../../../../lib/values/format.js';
import { DungeonCanvas } from '../dungeon-canvas.js';
import { useSteering } from '../keys.js';
import { type Chart, Minimap } from '../minimap.js';
import { ghostColour } from '../sprites.js';
import { ThumbPad } from '../thumb-pad.js';
import { lowTorch } from './advice.js';
import { FigureIcon } from './art.js';
import { painterFor } from './painter.js';
import { millisecondsPerStep, type Session } from './session.js';
import { summaryOf } from './summary.js';
import '../arena.css';

/** In oil. There is no most, but a floor seldom begins with more. */
const fullGauge = 200;
const millisecondsOfFlicker = 20_000;

function chartOf(session: Session): Chart {
  const { hero, known, visible, items } = session.state.value;
  const [tiles, { map }, ghost] = [known[hero.floor], session.floor, session.ghostInView];
  const stairs = tiles.indexOf(Tile.stairs);
  return {
    size: map,
    hero,
    shadeOf(cell) {
      const tile = tiles[cell];
      if (tile === Tile.unseen) return null;
      if (tile === Tile.rock || tile === Tile.hollow || tile === Tile.locked) return 'wall';
      if (tile === Tile.shallow || tile === Tile.deep) return 'water';
      return visible[cell] ? 'lit' : 'seen';
    },
    blips: [
      ...items.map(({ x, y }) => ({ x, y, colour: '#ffd84a' })),
      ...(stairs < 0
        ? []
        : [{ x: stairs % map.width, y: Math.floor(stairs / map.width), colour: '#fff' }]),
      ...(ghost ? [{ ...ghost, colour: ghostColour }] : []),
    ],
  };
}

function ghostNews({ ghostAt, setting: { ghost } }: Session): string {
  const result = ghost?.status === 'out' ? `${ghost.score} points` : 'lost';
  return `Ghost: ${result}${ghostAt ? `, floor ${ghostAt.floor + 1}` : ''}`;
}

function Gauges({ state: { torch, lives, treasure, hero, known } }: { state: GameState }) {
  return (
    <>
      <p class="torch-gauge" data-low={torch <= lowTorch}>
        <FigureIcon name="flame" />
        <strong>{torch}</strong> <span class="visually-hidden">oil</span>
        <span class="torch-bar" style={{ '--share': Math.min(torch / fullGauge, 1) }} />
      </p>
      <p class="tallies">
        <span class="lives" role="img" aria-label={counted(lives, 'life', 'lives')}>
          {Array.from({ length: rules.lives }, (_, life) => (
            <span key={life} data-lost={life >= lives}>
              <FigureIcon name="life" />
            </span>
          ))}
        </span>
        <span>
          <FigureIcon name="gold" /> {treasure} <span class="visually-hidden">in treasure</span>
        </span>
        <span>
          <FigureIcon name="stairs" /> <span class="visually-hidden">Floor</span> {hero.floor + 1}/
          {known.length}
        </span>
      </p>
    </>
  );
}

const Controls = () => (
  <small>
    <span class="with-keys">
      Walk with the arrows or WASD, or click a place. Space waits a turn.
    </span>
    <span class="with-touch">Tap where you want to go.</span>
  </small>
);

export function Playing({ session }: { session: Session }) {
  const [state, advice] = [session.state.value, session.advice.value];
  const { arena, steering } = useSteering(session, millisecondsPerStep);
  return (
    <>
      <div ref={arena} class="arena expedition-arena" data-status={state.status}>
        <DungeonCanvas
          game={session}
          changes={session.picture}
          painterFor={painterFor}
          summary={summaryOf(session)}
          idleTime={millisecondsOfFlicker}
        />
        <div class="hud">
          <Gauges state={state} />
          {session.setting.ghost && <p class="ghost-news">{ghostNews(session)}</p>}
        </div>
        <Minimap {...chartOf(session)} onTarget={(target) => session.travelTo(target)} />
        <ThumbPad steering={steering} movement="4-way" />
        <button
          type="button"
          class="wait"
          data-repeats
          aria-keyshortcuts="Space ."
          onClick={() => session.wait()}
        >
          Wait
        </button>
      </div>
      <div class="advice" role="status">
        {advice && (
          <p key={advice.text}>
            <FigureIcon name={advice.figure} />
            <span>
              {advice.text} {state.route.length < 4 && <Controls />}
            </span>
          </p>
        )}
      </div>
    </>
  );
}
