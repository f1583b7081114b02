import { repairs } from '../../lib/generated/catalogue.js';
import { overlayIds } from '../../lib/scene.js';
import { Legend, overlays } from '../controls/legend.js';
import { SeedField } from '../controls/seed-field.js';
import { Select } from '../controls/select.js';
import { SizeField } from '../controls/size-field.js';
import { change, scene } from '../state/scene.js';

export function RecipeBar() {
  const { size, repair, overlay } = scene.value;
  return (
    <div class="recipe-bar">
      <SeedField />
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
