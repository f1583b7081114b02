import { seedText } from '../../lib/forms.js';
import { seedNumber } from '../../lib/seed.js';
import { change, scene } from '../state/scene.js';
import { IconButton } from './icon.js';
import { TextField } from './text-field.js';

/** A text seed steps from the number that it stands for. */
const step = (by: number) => change({ seed: String((seedNumber(scene.value.seed) + by) >>> 0) });

// Six digits are few enough to read out to a friend.
export const randomSeed = (): string => String(Math.floor(Math.random() * 1e6));

export const SeedField = () => (
  <div class="seed">
    <TextField
      label="Seed"
      help="Any word or number. The same seed always gives the same map."
      form={seedText}
      value={scene.value.seed}
      onValue={(seed) => change({ seed }, 'seed')}
    />
    <IconButton icon="dice" label="Random seed" onClick={() => change({ seed: randomSeed() })} />
    <IconButton icon="previous" label="Previous seed" onClick={() => step(-1)} />
    <IconButton icon="next" label="Next seed" onClick={() => step(1)} />
  </div>
);
