import type { ComponentType, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Camera, cellUnder, unzoomed, type Zoom } from '../../../lib/drawing/camera.js';
import type { Point } from '../../../lib/values/geometry.js';
import { type FrameProps, groundOf, MapCanvas, type Picture } from '../../ui/canvas/map-canvas.js';
import { IconButton } from '../../ui/icon.js';
import { useSize } from '../../ui/use-size.js';
import { attachGestures, type Gestures } from './gestures.js';
import './zoomable-map.css';

export interface LayerProps {
  /** That of the latest drawing. */
  camera: RefObject<Camera | null>;
  gestures?: Gestures;
  /** A new zoom or picture draws the layer again. */
  zoom: Zoom;
  picture?: Picture;
}

interface Props extends FrameProps {
  onPick?(cell: Point): void;
  /** Shown below the map. */
  note?: string;
  /** It lies over the map, and takes the focus in its place. */
  Layer?: ComponentType<LayerProps>;
}

/** In CSS pixels. */
const largestCell = 64;
const panStep = 60;
const zoomStep = 1.5;

export function ZoomableMap({ picture, summary, onPoint, onPick, note, Layer }: Props) {
  const viewport = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | null>(null);
  const [zoom, setZoom] = useState(unzoomed);
  const [gestures, setGestures] = useState<Gestures>();
  const frame = useSize(viewport);
  const { width = 0, height = 0 } = picture ?? {};

  useEffect(() => {
    if (viewport.current) setGestures(attachGestures(viewport.current, setZoom));
  }, []);

  useEffect(() => {
    if (width * frame.width > 0)
      gestures?.limitZoom(largestCell * Math.max(width / frame.width, height / frame.height));
  }, [gestures, width, height, frame]);

  function pickAt(x: number, y: number) {
    if (!camera.current) return;
    const cell = cellUnder(camera.current, x, y);
    const within = (value: number, count: number) => Math.min(Math.max(value, 0), count - 1);
    (onPick ?? onPoint)?.({ x: within(cell.x, width), y: within(cell.y, height) });
  }

  const keys: Record<string, () => void> = {
    ArrowLeft: () => gestures?.panBy(panStep, 0),
    ArrowRight: () => gestures?.panBy(-panStep, 0),
    ArrowUp: () => gestures?.panBy(0, panStep),
    ArrowDown: () => gestures?.panBy(0, -panStep),
    '+': () => gestures?.zoomBy(zoomStep),
    '=': () => gestures?.zoomBy(zoomStep),
    '-': () => gestures?.zoomBy(1 / zoomStep),
    '0': () => gestures?.fit(),
    Enter: () => pickAt(frame.width / 2, frame.height / 2),
  };

  function onKeyDown(event: KeyboardEvent) {
    const action = keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  return (
    <div class="map-frame" {...groundOf(picture)}>
      <div
        ref={viewport}
        class="viewport"
        role="application"
        aria-label="Map. Plus and minus zoom, arrows pan, and 0 fits it. Enter picks the cell in the middle."
        tabIndex={Layer ? -1 : 0}
        data-zoomed={zoom.k > 1}
        data-picking={onPick !== undefined}
        onKeyDown={onKeyDown}
        onClick={({ offsetX, offsetY }) => pickAt(offsetX, offsetY)}
      >
        <MapCanvas
          picture={picture}
          summary={summary}
          onPoint={onPoint}
          zoom={zoom}
          cameraRef={camera}
        />
        {Layer && <Layer camera={camera} gestures={gestures} zoom={zoom} picture={picture} />}
      </div>
      <div class="zoom-bar">
        <p>{note}</p>
        <IconButton repeats icon="plus" label="Zoom in" onClick={keys['+']} />
        <IconButton repeats icon="minus" label="Zoom out" onClick={keys['-']} />
        <IconButton icon="fit" label="Fit the map" onClick={keys[0]} />
      </div>
    </div>
  );
}
