import { useMemo } from 'preact/hooks';
import type { DungeonError } from '../../lib/error.js';
import { integer } from '../../lib/forms.js';
import { type AlgorithmId, algorithmNamed, type Setting } from '../../lib/recipe.js';
import { settingsFor, withSetting } from '../../lib/settings.js';
import { change, scene } from '../state/scene.js';
import { TextField } from './text-field.js';

/** The values that a slider can take. A wide range gets even ratios, not even steps. */
function stopsOf({ min, max, default: byDefault }: Setting): number[] {
  const steps = 100;
  if (max - min <= steps) return Array.from({ length: max - min + 1 }, (_, i) => min + i);
  const stops = Array.from({ length: steps + 1 }, (_, i) =>
    Math.round((min + 1) * ((max + 1) / (min + 1)) ** (i / steps) - 1),
  );
  return [...new Set([...stops, byDefault])].sort((a, b) => a - b);
}

/** The core names settings by key, and the page by label. */
export function withLabels(algorithm: AlgorithmId, { message }: DungeonError): string {
  const settings: readonly Setting[] = algorithmNamed(algorithm).settings;
  return message.replace(/\b[a-z]+[A-Z]\w*/g, (word) => {
    const label = settings.find(({ key }) => key === word)?.label;
    return label ? `“${label}”` : word;
  });
}

interface Props {
  algorithm: AlgorithmId;
  setting: Setting;
  error?: DungeonError;
}

export function SettingControl({ algorithm, setting, error }: Props) {
  const { key, label, help } = setting;
  const value = settingsFor(scene.value.settings, algorithm)[key];
  const stops = useMemo(() => stopsOf(setting), [setting]);
  const set = (next: number) =>
    change({ settings: withSetting(scene.value.settings, algorithm, key, next) }, algorithm + key);

  return (
    <TextField
      class="setting"
      label={label}
      form={integer(setting)}
      value={value}
      onValue={set}
      error={error?.field === key ? withLabels(algorithm, error) : undefined}
      isNumeric
    >
      <input
        type="range"
        aria-label={label}
        aria-valuetext={String(value)}
        max={stops.length - 1}
        value={stops.findIndex((stop) => stop >= value)}
        onInput={({ currentTarget }) => set(stops[currentTarget.valueAsNumber])}
      />
      <p class="help">{help}</p>
    </TextField>
  );
}
