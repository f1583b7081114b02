// Which code may run: what was typed here, and what the user has seen and agreed to.
import { signal } from '@preact/signals';
import { generatorsRunBy } from '../../lib/link/custom-generator.js';
import type { Scene } from '../../lib/link/scene.js';
import type { CustomGenerator } from '../../lib/recipe/custom/generator.js';
import { keptSignal } from '../ui/kept.js';

/** The latest few outlive a reload. They are whole texts, since a stranger could match a quick hash. */
const remembered = keptSignal<string[]>('allowed code', []);
const allowed = signal(new Set(remembered.value));
const mostKept = 20;

export function allow(code: string): void {
  remembered.value = [...remembered.value.filter((each) => each !== code), code].slice(-mostKept);
  allowed.value = new Set(allowed.value).add(code);
}

export const isAllowed = (code: string): boolean => allowed.value.has(code);

/** The generator's code, if the user has yet to agree to it. */
export const unapprovedCodeOf = (generator?: CustomGenerator): string | undefined =>
  generator?.code && !isAllowed(generator.code) ? generator.code : undefined;

/** A link may hold code that its view has no use for, and then nothing is asked. */
export const unapprovedCodeIn = (scene: Scene): string | undefined =>
  unapprovedCodeOf(generatorsRunBy(scene)[0]);
