// Draws a frame of an expedition: the ground, the dark over it, and then all that stands out of the dark.
import { isWatched } from '../../../../lib/expedition/trip.js';
import { type GameEvent, type GameState, Tile } from '../../../../lib/expedition/types.js';
import type { Point } from '../../../../lib/values/geometry.js';
import { route } from '../../../ui/canvas/marks.js';
import { Darkness, type Veil } from '../darkness.js';
import { cameraOn, type Painter, towards } from '../dungeon-canvas.js';
import { Scenery } from '../scenery.js';
import { Brush } from './brush.js';
import { drawingOfFloor, groundOf } from './ground.js';
import type { Session } from './session.js';
import { drawDanger, drawDraught, drawGlints, drawSentry } from './signs.js';

const [remembered, dimmest] = [0.3, 0.55];
/** Black, but more than 0, so that a lone lit cell is not put out by the unseen floor around it. */
const unlit = 1e-4;
const millisecondsPerEffect = 900;

/** From black, through the cold of what is remembered, to the warmth of the flame. */
const veils: [light: number, colour: number[]][] = [
  [0, [9, 9, 16, 255]],
  [remembered, [12, 16, 38, 178]],
  [dimmest, [44, 22, 6, 122]],
  [0.8, [150, 90, 10, 62]],
  [1, [255, 196, 84, 74]],
];

const torchlight: Veil = (light) => {
  const above = Math.max(
    veils.findIndex(([level]) => level >= light),
    1,
  );
  const [[low, from], [high, to]] = veils.slice(above - 1);
  return from.map((value, i) => value + ((to[i] - value) * (light - low)) / (high - low));
};

const captions: Partial<
  Record<GameEvent['kind'], (value: number) => [text: string, colour: string]>
> = {
  oil: (value) => [`+${value} oil`, '#ffb14d'],
  gold: (value) => [`+${value}`, '#ffd84a'],
  gem: (value) => [`+${value}`, '#7ff5e6'],
  key: () => ['Unlocked', '#ffd84a'],
  secret: () => ['A secret', '#ffe9a0'],
  caught: () => ['Caught!', '#ff6b7a'],
};

/** The ground of the floor on show, which changes when a hollow wall is opened. */
function groundPainter({ setting: { expedition } }: Session, floor: number) {
  const { tiles, map } = expedition.floors[floor];
  const hollows = [...tiles.keys()].filter((cell) => tiles[cell] === Tile.hollow);
  const build = (known: Uint8Array) => {
    const drawing = drawingOfFloor(expedition, floor, (cell) => known[cell] === Tile.door);
    return { drawing, scenery: new Scenery(groundOf(drawing)) };
  };
  let built: ReturnType<typeof build> | undefined;

  return (known: Uint8Array) => {
    const isStale = (cell: number) => known[cell] === Tile.door && !built?.drawing.cells[cell];
    if (!built || hollows.some(isStale)) built = build(known);
    function isKnownNear(left: number, top: number, side: number): boolean {
      for (let y = Math.max(top - 1, 0); y <= Math.min(top + side, map.height - 1); y++) {
        for (let x = Math.max(left - 1, 0); x <= Math.min(left + side, map.width - 1); x++)
          if (known[y * map.width + x] !== Tile.unseen && known[y * map.width + x] !== Tile.rock)
            return true;
      }
      return false;
    }
    return { ...built, isKnownNear };
  };
}

function floorPainter(session: Session, first: GameState): Painter {
  const { floor } = first.hero;
  const { map, tiles } = session.floor;
  const groundFor = groundPainter(session, floor);
  const darkness = new Darkness(tiles.length, torchlight);
  const eased = {
    hero: first.hero as Point,
    camera: first.hero as Point,
    ghost: session.ghostAt as Point | undefined,
  };
  let sentries = new Map<number, Point>();
  let effects: { event: GameEvent; age: number }[] = [];
  let [drawn, seconds] = [first, 0];

  return (context, density, elapsed) => {
    const state = session.state.peek();
    const { hero, visible, light, status } = state;
    const known = state.known[floor];
    const share = (time: number) => 1 - Math.exp(-elapsed / time);
    if (elapsed < Infinity) seconds += elapsed / 1000;
    const happened = state.log.slice(drawn.log.length).map((event) => ({ event, age: 0 }));
    effects = [...effects, ...happened]
      .map(({ event, age }) => ({ event, age: age + elapsed / millisecondsPerEffect }))
      .filter(({ age }) => age < 1);
    drawn = state;
    eased.hero = towards(eased.hero, hero, share(40));
    eased.camera = towards(eased.camera, hero, share(130));
    eased.ghost =
      session.ghostInView &&
      towards(eased.ghost ?? session.ghostInView, session.ghostInView, share(40));
    sentries = new Map(
      state.sentries.map((each) => [
        each.id,
        towards(sentries.get(each.id) ?? each, each, share(50)),
      ]),
    );

    const blow = 1 - (effects.find(({ event }) => event.kind === 'caught')?.age ?? 1);
    const shaken = {
      ...eased.camera,
      x: eased.camera.x + 0.2 * blow ** 3 * Math.sin(50 * seconds),
    };
    const camera = cameraOn(context.canvas, density, shaken, 16);
    const brush = new Brush(context, camera);
    const flicker = 0.5 * Math.sin(7 * seconds) + 0.5 * Math.sin(17 * seconds);

    function lightOn(x: number, y: number): number {
      const cell = y * map.width + x;
      if (known[cell] === Tile.unseen) return unlit;
      if (!visible[cell] || status === 'dark') return remembered;
      const far = Math.hypot(x - eased.hero.x, y - eased.hero.y) / (light + 0.5 + 0.25 * flicker);
      return Math.max(dimmest, 1 - (1 - dimmest) * far ** 1.4);
    }
    const { drawing, scenery, isKnownNear } = groundFor(known);
    scenery.paint(context, camera, isKnownNear);
    darkness.paint(context, camera, drawing, lightOn, share(80));

    const opacityOf = (cell: number) => (visible[cell] ? 1 : 0.62);
    brush.fittings(known, tiles, map.width, opacityOf);
    // A badge must never hide a danger. The draught is too thin to.
    if (status === 'playing') drawGlints(brush, state, eased.hero, seconds);
    drawDanger(brush, state);
    if (status === 'playing') drawDraught(brush, state, eased.hero, seconds);
    route(
      [eased.hero, ...session.trip.peek()].flatMap(({ x, y }) => [x, y]),
      '#ffffff70',
      0.3,
    )(context, camera);
    for (const item of state.items) {
      const bob = 0.04 * Math.sin(2.5 * seconds + item.x);
      brush.figure(
        item.kind,
        { x: item.x, y: item.y + bob },
        { size: 0.9, opacity: opacityOf(item.y * map.width + item.x) },
      );
    }
    if (eased.ghost) brush.figure('ghost', eased.ghost, { opacity: 0.65 });
    for (const sentry of state.sentries)
      drawSentry(brush, sentry, sentries.get(sentry.id) ?? sentry, seconds);
    const { facing } = session;
    brush.figure('hero', eased.hero, { facing, size: 0.95 });
    const flame = { x: eased.hero.x + 0.41 * facing, y: eased.hero.y - 0.26 };
    if (status !== 'dark')
      brush.figure('flame', flame, {
        size: 0.2 + 0.045 * light + 0.03 * flicker,
        angle: 0.12 * flicker,
      });

    if (status === 'playing' && isWatched(state, hero))
      brush.text('!', { x: eased.hero.x, y: eased.hero.y - 0.85 }, '#fff', { size: 0.85 });

    for (const { event, age } of effects) {
      const [text, colour] = captions[event.kind]?.(event.value) ?? [];
      const above = { x: event.x, y: event.y - 0.7 - age };
      if (text && colour) brush.text(text, above, colour, { size: 0.55, opacity: 1 - age ** 3 });
    }
    if (blow > 0) {
      context.fillStyle = `rgb(224 36 60 / ${0.3 * blow ** 2})`;
      context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    }
    return camera;
  };
}

export function painterFor(session: Session): Painter {
  let shown: { floor: number; paint: Painter } | undefined;
  return (...frame) => {
    const state = session.state.peek();
    const { floor } = state.hero;
    if (shown?.floor !== floor) shown = { floor, paint: floorPainter(session, state) };
    return shown.paint(...frame);
  };
}
