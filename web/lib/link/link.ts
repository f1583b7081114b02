// A scene as the fragment of an address. docs/links.md gives the grammar and its guarantee.

import { show } from '../values/checks.js';
import { read } from '../values/codec.js';
import { DungeonError } from '../values/error.js';
import { type Field, fields, fieldsOf } from './fields.js';
import { defaultScene, type Scene, sceneOptions, usualOverlay } from './scene.js';

const version = '1';
/** Several times as many as there are. */
const mostKeys = 500;

// These are long, so they go last. A link that is cut short in one keeps all that comes before it.
const lastKeys = ['generator', 'edits', 'run'];

// These are safe in a value, and easier to read. In free text a slash stays encoded, because records
// on the device are kept under their links.
const encode = (key: string, text: string) =>
  encodeURIComponent(text).replace(
    key === 'seed' || key === 'run' ? /%2C|%3A|%3D/g : /%2C|%3A|%3D|%2F/g,
    decodeURIComponent,
  );

function linkOf(scene: Scene, chosen: Field[]): string {
  const { style } = chosen.some(({ key }) => key === 'style') ? scene : defaultScene;
  const stated = chosen.filter(({ key, codec, get, matters, default: byDefault }) => {
    // Naming the algorithm, size and seed lets a reader see what a link is, and edit it.
    if (['algorithm', 'size', 'seed'].includes(key) && matters(scene)) return true;
    // Any key of a level asks for one, so a level with every default still needs this key.
    if (key === 'locks' && scene.settings.plan) return true;
    if (key === 'overlay') return scene.overlay !== usualOverlay(style);
    const value = get(scene);
    if (key === 'view' || value === byDefault) return false;
    return codec.format(value) !== codec.format(byDefault);
  });
  stated.sort((a, b) => lastKeys.indexOf(a.key) - lastKeys.indexOf(b.key));
  const impliedView = stated.some(({ key }) => key === 'algorithm') ? 'map' : 'compare';
  return [
    `#v=${version}`,
    ...(scene.view === impliedView ? [] : [`view=${scene.view}`]),
    ...stated.map(({ key, codec, get }) => `${key}=${encode(key, codec.format(get(scene)))}`),
  ].join('&');
}

/** The whole scene, for the address bar. */
export const writeLink = (scene: Scene): string => linkOf(scene, fieldsOf(scene));

/** Only what the view shows. The fingerprint goes last, where a stray full stop does no harm. */
export function writeSharedLink(scene: Scene, check?: string): string {
  const link = linkOf(
    scene,
    fieldsOf(scene).filter(({ matters }) => matters(scene)),
  );
  return check ? `${link}&check=${check}` : link;
}

export interface OpenedLink {
  scene: Scene;
  /** The fingerprint of the maps that its sender saw. */
  check: string | null;
  /** Parts that could not be used. The scene has defaults in their place. */
  problems: DungeonError[];
}

/** Takes a whole address or just its fragment. */
export function readLink(link: string): OpenedLink {
  const opened: OpenedLink = { scene: defaultScene, check: null, problems: [] };
  const pairs = pairsIn(link);
  if (pairs.length > mostKeys)
    opened.problems.push(new DungeonError('link', `A link can have at most ${mostKeys} keys.`));
  const parts = partsOf(pairs.slice(0, mostKeys));
  const keys = [...parts.keys()].sort(
    (a, b) => Number(b === 'generator') - Number(a === 'generator'),
  );
  for (const key of keys) {
    try {
      readPart(opened, key, parts.get(key) ?? []);
    } catch (error) {
      if (!(error instanceof DungeonError)) throw error;
      opened.problems.push(error);
    }
  }
  if (parts.size === 0) opened.scene = { ...opened.scene, view: 'home' };
  const namesAlgorithm = parts.has('algorithm') && !parts.has('view');
  if (namesAlgorithm && !opened.problems.some(({ field }) => field === 'algorithm')) {
    opened.scene = { ...opened.scene, view: 'map' };
  }
  const { floors, settings, style } = opened.scene;
  if (!parts.has('overlay')) opened.scene = { ...opened.scene, overlay: usualOverlay(style) };
  if (floors > 1) opened.scene = { ...opened.scene, settings: { plan: {}, ...settings } };
  return opened;
}

const keysOf = (known: Field[]) => ['v', 'check', ...known.map(({ key }) => key)];
const usualKeys = keysOf(fields);

const properKey = (typed: string, keys = usualKeys) =>
  keys.find((key) => key.toLowerCase() === typed.trim().toLowerCase()) ?? typed;

/** Keys and values as they were typed. Mail and chat programs escape ampersands. */
function pairsIn(link: string): [string, string][] {
  const [address, ...fragment] = link
    .trim()
    .replace(/&(amp;|#0*38;|#x0*26;)+/gi, '&')
    .split('#');
  // People type ? for # by habit, but sites add query keys of their own, which are not errors.
  const query = [...new URLSearchParams(address.split('?')[1])].filter(([key]) =>
    usualKeys.includes(properKey(key)),
  );
  const inFragment = [...new URLSearchParams(fragment.join('#'))];
  return inFragment.length > 0 ? inFragment : query;
}

/** Each key's values, without the punctuation that a sentence adds. */
function partsOf(pairs: [string, string][]): Map<string, string[]> {
  const parts = new Map<string, string[]>();
  for (const [typed, text] of pairs) {
    const key = properKey(typed);
    const value =
      key === 'seed' || key === 'sheet.title' ? text : text.replace(/[\s.,;:!?)\]>"']{1,8}$/, '');
    parts.set(key, [...(parts.get(key) ?? []), value]);
  }
  return parts;
}

function readPart(opened: OpenedLink, typed: string, texts: string[]): void {
  const known = fieldsOf(opened.scene);
  const knownKeys = keysOf(known);
  const key = properKey(typed, knownKeys);
  const [text] = texts;
  const other = texts.find((each) => each !== text);
  if (!knownKeys.includes(key)) throw unknownKey(key, knownKeys);
  if (other !== undefined) {
    throw new DungeonError(key, `${key} is given twice, as ${show(text)} and ${show(other)}.`);
  }

  const field = known.find((each) => each.key === key);
  if (field) {
    opened.scene = field.set(opened.scene, read(field.codec, key, text));
  } else if (key === 'check') {
    if (!/^[0-9a-f]{8}$/i.test(text)) {
      throw new DungeonError(key, 'check must be 8 hex digits. The link may have been cut short.');
    }
    opened.check = text.toLowerCase();
  } else if (text !== version) {
    const message = `v is ${show(text)}, but this Dungeon Lab reads only version ${version}.`;
    throw new DungeonError(key, message);
  }
}

function unknownKey(key: string, knownKeys: string[]): DungeonError {
  const [first, last] = [key.split('.')[0].toLowerCase(), key.split('.').at(-1)?.toLowerCase()];
  const sameName = knownKeys.filter((known) => known.toLowerCase().endsWith(`.${last}`));
  const sameGroup = knownKeys.filter((known) => known.startsWith(`${first}.`));
  const near = [sameGroup, sameName].find((keys) => keys.length > 0) ?? Object.keys(sceneOptions);
  return new DungeonError(key, `${show(key)} is not a key of links. Try ${near.join(', ')}.`);
}
