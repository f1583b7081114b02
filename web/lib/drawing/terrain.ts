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

/** Where the tile of each corner in view starts, along the top of row `y`. */
function findTiles(starts: Int32Array, map: Grid, y: number, columns: Axis, tileArea: number) {
  const { width, height, cells } = map;
  const [first, last] = [columns.half[columns.first] >> 1, columns.half[columns.end - 1] >> 1];
  let tile = 0;
  for (let x = Math.max(first - 1, 0); x <= last + 1; x++) {
    const above = x < width && y > 0 ? cells[(y - 1) * width + x] : 0;
    const below = x < width && y < height ? cells[y * width + x] : 0;
    // The cells on one corner's right are on the next one's left.
    tile = ((tile >> 1) & 5) + 2 * above + 8 * below;
    starts[x] = tile * tileArea;
  }
}

/** The tone of each half of a cell in view, in row `y`. Says whether any has one. */
function findTones(halves: Uint8Array, map: Grid, tones: Uint8Array, y: number, columns: Axis) {
  const { width, cells } = map;
  let any = 0;
  for (let half = columns.half[columns.first]; half <= columns.half[columns.end - 1]; half++) {
    const beside = (half >> 1) + (half & 1 ? 1 : -1);
    const own = y * width + (half >> 1);
    const other = y * width + Math.min(Math.max(beside, 0), width - 1);
    // A rounded corner lets a little floor into a wall's cell, in its neighbour's tone.
    halves[half] = tones[cells[own] < cells[other] && tones[own] !== Tone.filled ? other : own];
    any |= halves[half];
  }
  return any !== 0;
}

/** Nearly all the time goes here, so it is a function of its own, with nothing to decide. */
function copyRow(line: Uint32Array, tiles: Uint32Array, tileStarts: Int32Array, columns: Axis) {
  const { first, end, half, inTile } = columns;
  for (let x = first; x < end; x++) line[x] = tiles[tileStarts[(half[x] + 1) >> 1] + inTile[x]];
}

function paintTiles(pixels: Uint32Array, image: Image, terrain: Terrain, camera: Camera) {
  const { width, height, tones, depths, joinsCorners, style = screen } = terrain;
  const tiles = tilesFor(Math.ceil(camera.cellSize), camera.density, style, joinsCorners);
  const { side, plain } = tiles;
  const columns = layOut(camera.left, width, camera, image.width);
  const rows = layOut(camera.top, height, camera, image.height);
  const { first, end, half, inTile, inPattern } = columns;
  const paintWater = depths && waterPainter(terrain, depths, style, camera);
  const water = new Uint32Array(image.width);
  const tileStarts = new Int32Array(width + 1);
  const halfTones = new Uint8Array(2 * width);
  // A cell that was filled shows its tone in place of rock.
  const allFloor = 15 * side * side;

  /** Paints again the pixels that have a tone or water. */
  function tintRow(line: Uint32Array, row: number) {
    const rowInTile = rows.inTile[row] * side;
    const rowInPattern = rows.inPattern[row] * patternSide;
    for (let x = first; x < end; x++) {
      const tone = halfTones[half[x]];
      if (tone === Tone.plain && water[x] === 0) continue;
      const tile = tone === Tone.filled ? allFloor : tileStarts[(half[x] + 1) >> 1];
      const inTone = tone * patternSide * patternSide + rowInPattern + inPattern[x];
      line[x] = litPixel(tiles, tile + rowInTile + inTile[x], water[x] || patternPixels[inTone]);
    }
  }

  let [lastCell, lastCorner, hasTones] = [-1, -1, false];
  for (let row = rows.first; row < rows.end; row++) {
    const [cell, corner] = [rows.half[row] >> 1, (rows.half[row] + 1) >> 1];
    if (corner !== lastCorner) findTiles(tileStarts, terrain, corner, columns, side * side);
    if (tones && cell !== lastCell) hasTones = findTones(halfTones, terrain, tones, cell, columns);
    [lastCell, lastCorner] = [cell, corner];
    const line = pixels.subarray(row * image.width);
    copyRow(line, plain.subarray(rows.inTile[row] * side), tileStarts, columns);
    paintWater?.(row, water);
    if (paintWater || hasTones) tintRow(line, row);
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
