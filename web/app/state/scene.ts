// The scene on show, kept in step with the address bar and the history.
import { batch, computed, signal } from '@preact/signals';
import { readLink, writeLink } from '../../lib/link/link.js';
import {
  defaultScene,
  isGame,
  ownRecipe,
  recipesIn,
  type Scene,
  type viewOptions,
} from '../../lib/link/scene.js';
import type { OverlayId } from '../../lib/overlays/index.js';
import { amend, remember } from './history.js';
import { differ, edited, type HistoryEntry, opened } from './history-entry.js';
import { restoreScroll, saveScroll } from './scroll.js';
import { showpieceLink } from './showpiece.js';

/** The address holds the scene, and the history's state holds the rest of the entry. */
interface Saved extends Pick<HistoryEntry, 'panel' | 'file'> {
  other: string | null;
  beforeFile: string | null;
}

const nothingSaved = { other: null, panel: null, file: null, beforeFile: null };

const entry = signal<HistoryEntry>({ scene: defaultScene, ...nothingSaved });

export const scene = computed(() => entry.value.scene);
export const fileId = computed(() => entry.value.file);

/** What was wrong with the link that opened this scene. */
export const linkProblems = signal<string[]>([]);

/** The fingerprint of the maps that the link's sender saw, until the recipe is changed. */
export const sendersFingerprint = signal<string | null>(null);

/** Shown in place of the scene's overlay while a metric is pointed at. */
export const previewedOverlay = signal<OverlayId | null>(null);

function openAddress(): void {
  const { scene, problems, check } = readLink(location.href);
  const saved: Saved = { ...nothingSaved, ...history.state };
  const sceneIn = (link: string | null) => (link === null ? null : readLink(link).scene);
  const isNewVisit = scene.view === 'home' && history.state === null;
  batch(() => {
    entry.value = {
      ...saved,
      scene,
      other: isNewVisit
        ? { ...readLink(showpieceLink).scene, seed: scene.seed }
        : sceneIn(saved.other),
      beforeFile: sceneIn(saved.beforeFile),
    };
    linkProblems.value = problems.map(({ message }) => message);
    sendersFingerprint.value = check;
    previewedOverlay.value = null;
  });
  restoreScroll(writeLink(scene));
}

const leave = () => saveScroll(writeLink(scene.value));

openAddress();
addEventListener('pagehide', leave);
addEventListener('popstate', () => {
  leave();
  openAddress();
});

export function forgetLink(): void {
  sendersFingerprint.value = null;
  linkProblems.value = [];
}

function moveTo(next: HistoryEntry, record: typeof amend): void {
  const [before, { scene: after, other, beforeFile, ...rest }] = [scene.value, next];
  const link = writeLink(after);
  if (link === writeLink(before) && next.file === fileId.value) return;
  batch(() => {
    entry.value = next;
    if (after.view !== before.view) previewedOverlay.value = null;
    if (differ(recipesIn(after), recipesIn(before))) forgetLink();
  });
  const links = {
    other: other && writeLink(other),
    beforeFile: beforeFile && writeLink(beforeFile),
  };
  record(link, { ...rest, ...links } satisfies Saved);
}

/** For a control. Name it if it changes continuously, so that Back undoes a whole drag. */
export function change(changes: Partial<Scene>, control?: string): void {
  if (control === undefined) leave();
  moveTo(edited(entry.value, changes), (link, state) => remember(link, state, control));
}

/** For the editor, which has an undo of its own. It adds nothing to the history. */
export const changeInPlace = (changes: Partial<Scene>): void =>
  moveTo(edited(entry.value, changes), amend);

/** For a link. It may say which panel or file it opens. */
export function go(
  to: Partial<Scene>,
  { panel, file = fileId.value }: Partial<Pick<HistoryEntry, 'panel' | 'file'>> = {},
): void {
  leave();
  const { view = scene.value.view } = to;
  // In Play, every link is below the game that it opens.
  if (view !== scene.value.view || isGame({ view })) scrollTo(0, 0);
  moveTo({ ...opened(entry.value, to, panel), file }, remember);
}

export const linkTo = (to: Partial<Scene>): string => writeLink(opened(entry.value, to).scene);

/** Gives a function that changes some of one view's options. */
export const changerOf =
  <Name extends keyof typeof viewOptions>(view: Name) =>
  (changes: Partial<Scene[Name]>, control?: string): void =>
    change({ [view]: { ...scene.value[view], ...changes } }, control);

export const changeSeed = (seed: string, control?: string): void =>
  change({ ...ownRecipe, seed }, control);
