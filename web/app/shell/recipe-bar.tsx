import * as forms from '../../lib/forms.js';
import { repairs } from '../../lib/generated/catalogue.js';
import { overlayIds } from '../../lib/scene.js';
import { seedNumber } from '../../lib/seed.js';
import { IconButton } from '../controls/icon.js';
import { Legend, overlays } from '../controls/legend.js';
import { Select } from '../controls/select.js';
import { SizeField } from '../controls/size-field.js';
import { TextField } from '../controls/text-field.js';
import { change, scene } from '../state/scene.js';

/** A text seed steps from the number that it stands for. */
const step = (by: number) => change({ seed: String((seedNumber(scene.value.seed) + by) >>> 0) });

// Six digits are few enough to read out to a friend.
const roll = () => change({ seed: String(Math.floor(Math.random() * 1e6)) });

export function RecipeBar() {
  const { seed, size, repair, overlay } = scene.value;
  return (
    <div class="recipe-bar">
      <div class="seed">
        <TextField
          label="Seed"
          help="Any word or number. The same seed always gives the same map."
          form={forms.seedText}
          value={seed}
          onValue={(seed) => change({ seed }, 'seed')}
        />
        <IconButton icon="dice" label="Random seed" onClick={roll} />
        <IconButton icon="previous" label="Previous seed" onClick={() => step(-1)} />
        <IconButton icon="next" label="Next seed" onClick={() => step(1)} />
      </div>
      <SizeField value={size} onValue={(size) => change({ size })} />
      <Select
        label="Repair"
        choices={repairs}
        value={repair}
        onValue={(repair) => change({ repair })}
      />
      <Select
        label="Overlay"
        choices={overlayIds.map((id) => ({ id, name: overlays[id].name }))}
        value={overlay}
        onValue={(overlay) => change({ overlay })}
      />
      <Legend />
    </div>
  );
}
