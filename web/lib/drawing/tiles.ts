// The look of walls. A tile is centred on a corner where four cells meet, so sixteen tiles cover
// every shape of wall (marching squares). A tile's number has a bit for each cell that is floor:
//
//     1 | 2
//     --+--
//     4 | 8
import { type Colour, mix, toPixel } from './palette.js';
import type { Style } from './styles.js';

/** A pixel is its `base` plus `light` 256ths of its cell's colour, so one tile serves all tones. */
export interface Tiles {
  side: number;
  base: Uint32Array;
  light: Uint16Array;
  /** Finished pixels for the style's own floor, which is what most cells have. */
  plain: Uint32Array;
}

/** A pixel of the tiles, on floor of this colour. */
export function litPixel({ base, light }: Tiles, i: number, colour: number): number {
  // Red and blue lie far enough apart to be scaled by one multiplication.
  const redAndBlue = (Math.imul(colour & 0xff00ff, light[i]) >>> 8) & 0xff00ff;
  const green = (Math.imul(colour & 0xff00, light[i]) >>> 8) & 0xff00;
  return (base[i] | 0) + redAndBlue + green;
}

export const clamp = (share: number) => Math.min(Math.max(share, 0), 1);

/** How far a point is inside the quadrant where x and y are positive, with its corner rounded. */
function insideQuadrant(x: number, y: number, radius: number): number {
  const [dx, dy] = [radius - x, radius - y];
  return radius - Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) - Math.min(Math.max(dx, dy), 0);
}

/** The distance from a point to the wall: positive on floor, and negative in rock. */
function depthIn(
  tile: number,
  x: number,
  y: number,
  radius: number,
  joinsCorners: boolean,
): number {
  const inside = (bit: number) => insideQuadrant(bit & 10 ? x : -x, bit & 12 ? y : -y, radius);
  switch (tile) {
    case 0:
      return -Infinity;
    case 15:
      return Infinity;
    case 3:
      return -y;
    case 12:
      return y;
    case 5:
      return -x;
    case 10:
      return x;
    // Floor that meets only at a corner is drawn apart, unless one can walk through there.
    case 6:
      return joinsCorners ? -Math.max(inside(1), inside(8)) : Math.max(inside(2), inside(4));
    case 9:
      return joinsCorners ? -Math.max(inside(2), inside(4)) : Math.max(inside(1), inside(8));
    default:
      return tile & (tile - 1) ? -inside(15 - tile) : inside(tile);
  }
}

const black: Colour = [0, 0, 0];

/** In cells. Drawings made of lines follow these too. */
export const wallLook = { radius: 0.3, inkWidth: 0.13, shadowShift: 0.11, shadowWidth: 0.36 };

function drawTiles(side: number, density: number, style: Style, joinsCorners: boolean): Tiles {
  const { rock, rim, wall: line, shade, hasGrid } = style;
  const tiles = {
    side,
    base: new Uint32Array(16 * side ** 2),
    light: new Uint16Array(16 * side ** 2),
    plain: new Uint32Array(16 * side ** 2),
  };
  const radius = wallLook.radius * side;
  const inkWidth = Math.max(1, wallLook.inkWidth * side);
  const shadowShift = wallLook.shadowShift * side;
  const shadowWidth = wallLook.shadowWidth * side;
  const gridStrength = hasGrid ? 0.16 * clamp((side / density - 4) / 8) : 0;
  const gridWidth = Math.max(1, Math.floor(side / 32));
  const corner = side >> 1;

  for (let i = 0; i < tiles.base.length; i++) {
    const tile = Math.floor(i / side ** 2);
    const x = (i % side) - corner + 0.5;
    const y = (Math.floor(i / side) % side) - corner + 0.5;
    const depth = depthIn(tile, x, y, radius, joinsCorners);

    const rimShare = clamp(depth + side / 2);
    const wall = mix(mix(rock, rim, rimShare), line, clamp(depth + inkWidth + 0.5));
    // The light comes from the upper left.
    const shadow =
      1 -
      clamp(depthIn(tile, x - shadowShift, y - shadowShift, radius, joinsCorners) / shadowWidth);
    const isGrid = (x > 0 && x < gridWidth) || (y > 0 && y < gridWidth);
    const shaded = 1 - (1 - 0.34 * shadow ** 1.5) * (isGrid ? 1 - gridStrength : 1);

    const floorShare = clamp(depth + 0.5);
    tiles.base[i] = toPixel(mix(wall, mix(black, shade, shaded), floorShare));
    tiles.light[i] = Math.floor(255 * floorShare * (1 - shaded));
    tiles.plain[i] = litPixel(tiles, i, toPixel(style.floor));
  }
  return tiles;
}

let latest: { key: string; tiles: Tiles } | undefined;

export function tilesFor(side: number, density: number, style: Style, joinsCorners = false): Tiles {
  const key = JSON.stringify([side, density, style, joinsCorners]);
  if (latest?.key !== key) latest = { key, tiles: drawTiles(side, density, style, joinsCorners) };
  return latest.tiles;
}
