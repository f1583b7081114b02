// The daily expeditions, and the others that this device has played.

import { computed } from '@preact/signals';
import { daysInRow, forgetExpedition, isPractice } from '../../../../lib/expedition/attempts.js';
import { readLink } from '../../../../lib/link/link.js';
import { defaultScene, ownRecipe } from '../../../../lib/link/scene.js';
import { daysBefore } from '../../../../lib/play/daily.js';
import { counted } from '../../../../lib/values/format.js';
import { SceneLink } from '../../../parts/scene-link.js';
import { go } from '../../../state/scene.js';
import { today } from '../../../state/today.js';
import { randomSeed } from '../../../ui/fields/seed-field.js';
import { Icon, IconButton } from '../../../ui/icon.js';
import { offerUndo } from '../../../ui/undo-toast.js';
import { DeviceCard } from '../device-card.js';
import { detailsOf, idOf, nameOf } from '../names.js';
import { records } from '../storage.js';
import '../shelf.css';

const dailyIds = new Map<string, string>();

function dailyId(daily: string): string {
  const id = dailyIds.get(daily) ?? idOf({ ...defaultScene, view: 'expedition', daily });
  dailyIds.set(daily, id);
  return id;
}

/** A line for each, so that it changes only when the list does. A file's records have no link to open. */
const otherIds = computed(() =>
  records
    .list('first')
    .map(({ id }) => id)
    .filter((id) => id.startsWith('#') && !id.includes('&daily='))
    .join('\n'),
);

function resultOf(id: string): string {
  const first = records.get('first', id);
  if (!first) return '';
  if (first.ending === 'playing') return isPractice(records, id) ? 'Given up' : 'Unfinished';
  if (first.ending === 'out') return counted(first.score, 'point');
  return first.ending === 'dark' ? 'Lost in the dark' : 'Caught';
}

export const NewExpedition = () => (
  <button type="button" onClick={() => go({ ...ownRecipe, expedition: randomSeed() })}>
    <Icon name="dice" />
    New expedition
  </button>
);

// Writing a link is slow, so only these two are drawn again at every turn.
const Result = ({ id }: { id: string }) => <span class="help">{resultOf(id)}</span>;

const Streak = () => <p>Your streak: {counted(daysInRow(records, today.value, dailyId), 'day')}</p>;

function Dailies() {
  const days = Array.from({ length: 5 }, (_, ago) => daysBefore(today.value, ago));
  return (
    <section class="card" aria-label="Daily expedition">
      <h2>Daily expedition</h2>
      <Streak />
      <p class="help">
        The same for everyone, and new at midnight UTC. Your first attempt is the one that counts.
        Begin it on the day and see it to an end, good or bad, to keep your streak.
      </p>
      <ul>
        {days.map((daily) => (
          <li key={daily}>
            <SceneLink to={{ ...ownRecipe, daily }} class="record">
              <span>{daily === today.value ? 'Today' : daily}</span>
            </SceneLink>
            <Result id={dailyId(daily)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Row({ id }: { id: string }) {
  const { scene, problems } = readLink(id);
  // A link that cannot be read whole would open some other dungeon.
  if (problems.length > 0) return null;
  const [name, details] = [nameOf(scene), detailsOf(scene)];
  return (
    <li>
      <SceneLink to={scene} class="record">
        <span>{name}</span> <span class="help">{details}</span>
      </SceneLink>
      <Result id={id} />
      <IconButton
        icon="close"
        label={details ? `Forget ${name} (${details})` : `Forget ${name}`}
        onClick={() => offerUndo(`Forgot ${name}.`, forgetExpedition(records, id))}
      />
    </li>
  );
}

function Others() {
  const others = otherIds.value.split('\n').filter(Boolean);
  return (
    <section class="card" aria-label="Other expeditions">
      <h2>Other expeditions</h2>
      <NewExpedition />
      <p class="help">
        Any dungeon can be the first floor: <SceneLink to={{ view: 'map' }}>make one</SceneLink>,
        and then open Play.
      </p>
      <ul>
        {others.map((id) => (
          <Row key={id} id={id} />
        ))}
      </ul>
    </section>
  );
}

export const Shelf = () => (
  <div class="shelf">
    <Dailies />
    <Others />
    <DeviceCard />
  </div>
);
