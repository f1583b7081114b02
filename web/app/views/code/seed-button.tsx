import type { ComponentChildren } from 'preact';
import type { Scene } from '../../../lib/link/scene.js';
import { DungeonError } from '../../../lib/values/error.js';
import { change } from '../../state/scene.js';
import { Notice } from '../../ui/notice.js';

function showSeed(seed: number | string, changes: Partial<Scene> = {}): void {
  change({ ...changes, seed: String(seed) });
  document.querySelector('.code-map')?.scrollIntoView({ block: 'nearest' });
}

interface Props {
  seed: number;
  /** Whatever else the map needs, to be the one that was measured. */
  changes?: Partial<Scene>;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

export const SeedButton = ({ seed, changes, class: className, label, children }: Props) => (
  <button
    type="button"
    class={className}
    aria-label={label}
    title={label}
    onClick={() => showSeed(seed, changes)}
  >
    {children}
  </button>
);

/** For code that runs on the seed on show, and fails on another. */
export function SeedFailure({ error, changes }: { error: Error; changes?: Partial<Scene> }) {
  const seed = error instanceof DungeonError ? error.seed?.toString() : undefined;
  return (
    <Notice action={seed && `Show seed ${seed}`} onAction={() => seed && showSeed(seed, changes)}>
      {error.message}
    </Notice>
  );
}
