// What the canvas shows, in words. It is enough to play by.
import { isHeard, isWatched, placeAfter } from '../../../../lib/expedition/trip.js';
import { Move, Tile } from '../../../../lib/expedition/types.js';
import type { Point } from '../../../../lib/values/geometry.js';
import { compassPoints, offsetInWords } from '../compass.js';
import type { Session } from './session.js';

const tileNames: Record<number, string | undefined> = {
  [Tile.shallow]: 'water',
  [Tile.door]: 'door',
  [Tile.hollow]: 'hollow wall',
  [Tile.stairs]: 'stairs',
};

export function summaryOf(session: Session): string {
  const state = session.state.value;
  const { hero, allowed, sentries, items, glints, draught } = state;
  const ways = allowed.map((move) => {
    const to = placeAfter(hero, move);
    const notes = [
      tileNames[session.tileAt(to)],
      isWatched(state, to) && 'watched',
      isHeard(state, to) && 'heard',
    ].filter(Boolean);
    return (
      (move === Move.wait ? 'wait' : compassPoints[move]) +
      (notes.length > 0 ? ` (${notes.join(', ')})` : '')
    );
  });
  const { width } = session.floor.map;
  const tiles = state.known[hero.floor];
  const distanceTo = ({ x, y }: Point) => Math.hypot(x - hero.x, y - hero.y);
  const nearest = (tile: number) => {
    const places = [];
    for (let cell = tiles.indexOf(tile); cell >= 0; cell = tiles.indexOf(tile, cell + 1))
      places.push({ kind: tileNames[tile], x: cell % width, y: Math.floor(cell / width) });
    return places.sort((a, b) => distanceTo(a) - distanceTo(b)).slice(0, 1);
  };
  const things = [
    ...sentries,
    ...items,
    ...nearest(Tile.stairs),
    ...nearest(Tile.hollow),
    ...glints.map((glint) => ({ ...glint, kind: glint.isKey ? 'glint of a key' : 'glint' })),
    ...(draught ? [{ kind: 'draught', x: hero.x + draught.x, y: hero.y + draught.y }] : []),
  ].map((thing) => `${thing.kind} ${offsetInWords(hero, thing)}`);
  const around = things.length > 0 ? ` Around you: ${things.join('; ')}.` : '';
  return `Floor ${hero.floor + 1}, turn ${state.route.length - 1}. Moves: ${ways.join(', ') || 'none'}.${around}`;
}
