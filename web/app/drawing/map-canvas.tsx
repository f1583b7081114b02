import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSize } from '../controls/use-size.js';
import { aim, type Camera, unzoomed, type Zoom } from './camera.js';
import type { Mark } from './marks.js';
import { paintTerrain, type Terrain } from './terrain.js';

export interface Picture extends Terrain {
  marks: Mark[];
}

interface Props {
  /** Redrawn only when this is a new object. */
  picture?: Picture;
  /** What it shows, for those who cannot see it. */
  summary: string;
  zoom?: Zoom;
  /** Receives the camera of the latest drawing. */
  cameraRef?: RefObject<Camera | null>;
}

/** Fills its parent. */
export function MapCanvas({ picture, summary, zoom = unzoomed, cameraRef }: Props) {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const imageRef = useRef<ImageData | null>(null);
  const { width, height, density } = useSize(canvasRef);

  useLayoutEffect(() => {
    const canvas = canvasRef.current;
    const context = canvas?.getContext('2d');
    const pixels = { width: Math.round(width * density), height: Math.round(height * density) };
    if (!canvas || !context || !picture || pixels.width * pixels.height === 0) return;

    let image = imageRef.current;
    if (image?.width !== pixels.width || image.height !== pixels.height) {
      Object.assign(canvas, pixels);
      image = imageRef.current = context.createImageData(pixels.width, pixels.height);
    }
    const camera = aim(picture, pixels, density, zoom);
    paintTerrain(image, picture, camera);
    context.putImageData(image, 0, 0);
    for (const mark of picture.marks) mark(context, camera);
    if (cameraRef) cameraRef.current = camera;
  }, [picture, zoom, width, height, density, cameraRef]);

  return <canvas ref={canvasRef} class="map-canvas" role="img" aria-label={summary} />;
}
