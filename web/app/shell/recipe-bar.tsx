import { overlayIds, showsFile } from '../../lib/scene.js';
import { Legend, overlays } from '../controls/legend.js';
import { repairsFor } from '../controls/repair-choice.js';
import { SeedField } from '../controls/seed-field.js';
import { Select } from '../controls/select.js';
import { SizeField } from '../controls/size-field.js';
import { change, changeSeed, scene } from '../state/scene.js';

export function RecipeBar() {
  const { seed, size, repair, overlay } = scene.value;
  const isFile = showsFile(scene.value);
  return (
    <div class="recipe-bar">
      {!isFile && <SeedField value={seed} onValue={changeSeed} />}
      {!isFile && <SizeField value={size} onValue={(size) => change({ size })} />}
      <Select
        label="Repair"
        choices={repairsFor(isFile)}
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
