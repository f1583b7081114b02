import { batch, signal } from '@preact/signals';
import { readLink, writeLink } from '../../lib/link.js';
import {
  defaultScene,
  type OverlayId,
  recipesIn,
  type Scene,
  type viewOptions,
} from '../../lib/scene.js';
import { remember } from './history.js';

export const scene = signal<Scene>(defaultScene);

/** What was wrong with the link that opened this scene. */
export const linkProblems = signal<string[]>([]);

/** The fingerprint of the maps that the link's sender saw, until the recipe is changed. */
export const sendersFingerprint = signal<string | null>(null);

/** Shown in place of the scene's overlay while a metric is pointed at. */
export const previewedOverlay = signal<OverlayId | null>(null);

function openAddress(): void {
  const opened = readLink(location.href);
  batch(() => {
    scene.value = opened.scene;
    linkProblems.value = opened.problems.map(({ message }) => message);
    sendersFingerprint.value = opened.check;
    previewedOverlay.value = null;
  });
}

openAddress();
addEventListener('popstate', openAddress);

export const linkTo = (changes: Partial<Scene>): string =>
  writeLink({ ...scene.value, ...changes });

/** Name the `control` if it changes continuously, so that Back undoes a whole drag. */
export function change(changes: Partial<Scene>, control?: string): void {
  const [before, after] = [scene.value, { ...scene.value, ...changes }];
  if (writeLink(after) === writeLink(before)) return;
  batch(() => {
    scene.value = after;
    if (after.view !== before.view) previewedOverlay.value = null;
    if (JSON.stringify(recipesIn(after)) !== JSON.stringify(recipesIn(before))) {
      sendersFingerprint.value = null;
      linkProblems.value = [];
    }
  });
  remember(writeLink(after), control);
}

/** Gives a function that changes some of one view's options. */
export const changerOf =
  <Name extends keyof typeof viewOptions>(view: Name) =>
  (changes: Partial<Scene[Name]>, control?: string): void =>
    change({ [view]: { ...scene.value[view], ...changes } }, control);
