// Paints cells straight into pixels. The cost follows the canvas, never the size of the map.
import type { Grid } from '../values/geometry.js';
import type { Camera } from './camera.js';
import { isPale, looks, mix, patternSide, toPixel } from './palette.js';
import { type Style, screen } from './styles.js';
import { litPixel, tilesFor } from './tiles.js';
import { Tone } from './tones.js';
import { waterPainter } from './water.js';

export interface Terrain extends Grid {
  tones?: Uint8Array;
  /** Of the water in each cell. */
  depths?: Uint8Array;
  /** Whether floor that meets only at a corner is a way, as it is under 8-way movement. */
  joinsCorners?: boolean;
  style?: Style;
}

/** Red, green, blue and alpha, as in a canvas's ImageData. */
export interface Image {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

const tonePixels = Uint32Array.from(looks, ({ colour }) => toPixel(colour));

/** By tone, then row and column of the pattern. */
const patternPixels = Uint32Array.from({ length: looks.length * patternSide ** 2 }, (_, i) => {
  const { colour, pattern, patternColour } = looks[Math.floor(i / patternSide ** 2)];
  const isInked = pattern(i % patternSide, Math.floor(i / patternSide) % patternSide);
  return toPixel(isInked ? patternColour : colour);
});

/** The pixels along one axis that fall on the map. */
function span(start: number, cells: number, cellSize: number, pixels: number): [number, number] {
  return [Math.max(0, start), Math.min(pixels, start + Math.round(cells * cellSize))];
}

/**
 * For each pixel along one axis: its half of a cell, and its place in the tile and the pattern.
 * Half `h` belongs to cell `h >> 1`, and lies under the tile of corner `(h + 1) >> 1`.
 */
function layOut(start: number, cells: number, camera: Camera, pixels: number) {
  const { cellSize, density } = camera;
  const side = Math.ceil(cellSize);
  const [first, end] = span(start, cells, cellSize, pixels);
  const [half, inTile, inPattern] = [0, 1, 2].map(() => new Int32Array(pixels));
  for (let pixel = first; pixel < end; pixel++) {
    const cell = Math.min(Math.floor((pixel - start + 0.5) / cellSize), cells - 1);
    const fromStart = pixel - start - Math.ceil(cell * cellSize - 0.5);
    const toEnd = Math.ceil((cell + 1) * cellSize - 0.5) - (pixel - start);
    // A cell that is a pixel short of the tile loses its middle one, where there is least to see.
    const isLatterHalf = toEnd <= side >> 1;
    half[pixel] = 2 * cell + Number(isLatterHalf);
    inTile[pixel] = (side >> 1) + (isLatterHalf ? -toEnd : fromStart);
    inPattern[pixel] = Math.floor((pixel - start) / Math.round(density)) % patternSide;
  }
  return { first, end, half, inTile, inPattern };
}

type Axis = ReturnType<typeof layOut>;

/** Where each pixel of a row finds its tile, for the corners along the top of the cells of row `y`. */
function findTiles(starts: Int32Array, map: Grid, y: number, columns: Axis, tileArea: number) {
  const { width, height, cells } = map;
  const { first, end, half, inTile } = columns;
  let [tile, next] = [0, Math.max((half[first] >> 1) - 1, 0)];
  for (let x = first; x < end; x++) {
    for (; next <= (half[x] + 1) >> 1; next++) {
      const above = next < width && y > 0 ? cells[(y - 1) * width + next] : 0;
      const below = next < width && y < height ? cells[y * width + next] : 0;
      // The cells on one corner's right are on the next one's left.
      tile = ((tile >> 1) & 5) + 2 * above + 8 * below;
    }
    starts[x] = tile * tileArea + inTile[x];
  }
}

/** Finds the tone of each pixel across the cells of row `y`, and lists the pixels that have one. */
function findTones(found: Uint8Array, map: Grid, tones: Uint8Array, y: number, columns: Axis) {
  const { width, cells } = map;
  const { first, end, half } = columns;
  const toned: number[] = [];
  for (let x = first; x < end; x++) {
    const own = y * width + (half[x] >> 1);
    const beside = (half[x] >> 1) + (half[x] & 1 ? 1 : -1);
    const other = beside >= 0 && beside < width ? y * width + beside : own;
    // A rounded corner lets a little floor into a wall's cell, in its neighbour's tone.
    found[x] = tones[cells[own] < cells[other] && tones[own] !== Tone.filled ? other : own];
    if (found[x] !== Tone.plain) toned.push(x);
  }
  return toned;
}

/** Most of the time goes here, so it is a function of its own, with nothing to decide. */
function copyRow(line: Uint32Array, tiles: Uint32Array, starts: Int32Array, { first, end }: Axis) {
  for (let x = first; x < end; x++) line[x] = tiles[starts[x]];
}

/** Each row is copied from the plain tiles, and then its tones and water are painted over that. */
function paintTiles(pixels: Uint32Array, image: Image, terrain: Terrain, camera: Camera) {
  const { width, height, tones, depths, joinsCorners, style = screen } = terrain;
  const tiles = tilesFor(Math.ceil(camera.cellSize), camera.density, style, joinsCorners);
  const { side, plain } = tiles;
  const columns = layOut(camera.left, width, camera, image.width);
  const rows = layOut(camera.top, height, camera, image.height);
  const { first, end, inTile, inPattern } = columns;
  const paintWater = depths && waterPainter(terrain, depths, style, camera);
  const water = new Uint32Array(image.width);
  const starts = new Int32Array(image.width);
  const toneAt = new Uint8Array(image.width);
  let toned: number[] = [];
  // A cell that was filled shows its tone in place of rock.
  const allFloor = 15 * side * side;

  let [lastCell, lastCorner] = [-1, -1];
  for (let row = rows.first; row < rows.end; row++) {
    const [cell, corner] = [rows.half[row] >> 1, (rows.half[row] + 1) >> 1];
    if (corner !== lastCorner) findTiles(starts, terrain, corner, columns, side * side);
    if (tones && cell !== lastCell) toned = findTones(toneAt, terrain, tones, cell, columns);
    [lastCell, lastCorner] = [cell, corner];

    const line = pixels.subarray(row * image.width);
    const [rowInTile, rowInPattern] = [rows.inTile[row] * side, rows.inPattern[row] * patternSide];
    copyRow(line, plain.subarray(rowInTile), starts, columns);
    for (const x of toned) {
      const start = toneAt[x] === Tone.filled ? allFloor + inTile[x] : starts[x];
      const colour = patternPixels[toneAt[x] * patternSide ** 2 + rowInPattern + inPattern[x]];
      line[x] = litPixel(tiles, start + rowInTile, colour);
    }
    if (!paintWater) continue;
    paintWater(row, water);
    for (let x = first; x < end; x++) {
      if (water[x] && toneAt[x] !== Tone.filled)
        line[x] = litPixel(tiles, starts[x] + rowInTile, water[x]);
    }
  }
}

/** Too far out for walls to have a shape: each pixel is the mean of four points. */
function paintSamples(pixels: Uint32Array, image: Image, terrain: Terrain, camera: Camera) {
  const { width, height, cells, tones, depths, style = screen } = terrain;
  const water = [0, toPixel(style.shallow), toPixel(style.deep)];
  const { left, top, cellSize } = camera;
  // With no line round it, floor would be lost on pale rock.
  const rockPixel = toPixel(isPale(style.rock) ? mix(style.rock, style.wall, 0.6) : style.rock);
  const colours = tonePixels.with(Tone.plain, toPixel(style.floor));
  const quarter = (cell: number) => {
    const tone = tones ? tones[cell] : Tone.plain;
    const dry = cells[cell] || tone ? colours[tone] : rockPixel;
    return (((depths && water[depths[cell]]) || dry) >>> 2) & 0x3f3f3f;
  };
  const cellAt = (offset: number, count: number) => Math.min((offset / cellSize) | 0, count - 1);
  const [firstColumn, endColumn] = span(left, width, cellSize, image.width);
  const [firstRow, endRow] = span(top, height, cellSize, image.height);
  const [lefts, rights] = [0.25, 0.75].map((share) =>
    new Int32Array(image.width).map((_, column) => cellAt(column - left + share, width)),
  );
  // Restores what taking quarters rounds off, so that rock matches the canvas around it.
  const remainder = rockPixel & 0xff030303;

  for (let row = firstRow; row < endRow; row++) {
    const upper = cellAt(row - top + 0.25, height) * width;
    const lower = cellAt(row - top + 0.75, height) * width;
    for (let column = firstColumn; column < endColumn; column++) {
      const above = quarter(upper + lefts[column]) + quarter(upper + rights[column]);
      const below = quarter(lower + lefts[column]) + quarter(lower + rights[column]);
      pixels[row * image.width + column] = above + below + remainder;
    }
  }
}

const smallestTile = 3;

export function paintTerrain(image: Image, terrain: Terrain, camera: Camera): void {
  const pixels = new Uint32Array(image.data.buffer).fill(toPixel((terrain.style ?? screen).rock));
  (camera.cellSize >= smallestTile ? paintTiles : paintSamples)(pixels, image, terrain, camera);
}
