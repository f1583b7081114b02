import type { DungeonError } from '../../lib/error.js';
import { algorithms } from '../../lib/generated/catalogue.js';
import { algorithmNamed } from '../../lib/recipe.js';
import { describeChanges } from '../../lib/settings.js';
import { Select } from '../controls/select.js';
import { SettingControl } from '../controls/setting-control.js';
import { change, scene } from '../state/scene.js';

export function SettingsColumn({ error }: { error?: DungeonError }) {
  const { algorithm, settings } = scene.value;
  const about = algorithmNamed(algorithm);
  return (
    <section class="column settings-column" aria-label="Settings">
      <div>
        <Select
          label="Algorithm"
          choices={algorithms}
          value={algorithm}
          onValue={(algorithm) => change({ algorithm })}
        />
        <p class="help">{about.summary}</p>
      </div>
      {about.settings.map((setting) => (
        <SettingControl
          key={algorithm + setting.key}
          algorithm={algorithm}
          setting={setting}
          error={error}
        />
      ))}
      <button
        type="button"
        disabled={!describeChanges(settings, algorithm)}
        onClick={() => change({ settings: { ...settings, [algorithm]: {} } })}
      >
        Reset settings
      </button>
    </section>
  );
}
