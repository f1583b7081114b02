// Lines and symbols drawn over the terrain.
import type { Point } from '../../lib/forms.js';
import type { Layer } from '../workers/layers.js';
import { type Camera, centreOf } from './camera.js';
import { accent, ink, toCss } from './palette.js';

export type Mark = (context: CanvasRenderingContext2D, camera: Camera) => void;

/** A share of a cell, but at least so many CSS pixels. */
const sized = ({ cellSize, density }: Camera, share: number, least: number) =>
  Math.max(share * cellSize, least * density);

const route =
  (cells: Int32Array): Mark =>
  (context, camera) => {
    context.beginPath();
    for (let i = 0; i < cells.length; i += 2) {
      context.lineTo(...centreOf(camera, cells[i], cells[i + 1]));
    }
    context.lineJoin = 'round';
    context.lineWidth = sized(camera, 0.3, 1.5);
    context.strokeStyle = toCss(accent);
    context.stroke();
  };

const dot =
  (x: number, y: number, fill: string): Mark =>
  (context, camera) => {
    context.beginPath();
    context.arc(...centreOf(camera, x, y), sized(camera, 0.45, 3.5), 0, 2 * Math.PI);
    context.fillStyle = fill;
    context.strokeStyle = toCss(ink);
    context.lineWidth = sized(camera, 0.1, 1.25);
    context.fill();
    context.stroke();
  };

const ring =
  ({ x, y }: Point): Mark =>
  (context, camera) => {
    context.beginPath();
    context.arc(...centreOf(camera, x, y), sized(camera, 1.1, 5), 0, 2 * Math.PI);
    context.strokeStyle = toCss(accent);
    context.lineWidth = sized(camera, 0.12, 1.5);
    context.stroke();
  };

export function marksOf({ routes = [], ringed = [], origin }: Layer): Mark[] {
  return [
    ...routes.map(route),
    ...routes.flatMap((cells) => [
      dot(cells[cells.length - 2], cells[cells.length - 1], 'white'),
      dot(cells[0], cells[1], toCss(accent)),
    ]),
    ...ringed.map(ring),
    ...(origin ? [dot(origin.x, origin.y, 'white')] : []),
  ];
}
