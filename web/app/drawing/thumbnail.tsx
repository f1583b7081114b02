import { useEffect, useState } from 'preact/hooks';
import type { Recipe } from '../../lib/recipe.js';
import type { OverlayId } from '../../lib/scene.js';
import { startMapWorker } from '../state/threads.js';
import { MapCanvas, type Picture } from './map-canvas.js';

/** One worker draws them all, and lives only while some are waiting. */
let shared: {
  life: AbortController;
  worker: ReturnType<typeof startMapWorker>;
  waiting: number;
} | null = null;

function request(recipe: Recipe, overlay: OverlayId) {
  const life = new AbortController();
  shared ??= { life, worker: startMapWorker(life.signal), waiting: 0 };
  const own = shared;
  own.waiting++;
  let isWaiting = true;
  function withdraw() {
    if (!isWaiting) return;
    isWaiting = false;
    if (--own.waiting > 0) return;
    own.life.abort();
    shared = null;
  }
  const terrain = own.worker.then((maps) => maps.thumbnail(recipe, overlay)).finally(withdraw);
  return { terrain, withdraw };
}

interface Props {
  recipe: Recipe;
  overlay: OverlayId;
  summary: string;
}

export function Thumbnail({ recipe, overlay, summary }: Props) {
  const [picture, setPicture] = useState<Picture>();
  const key = JSON.stringify(recipe);
  useEffect(() => {
    const { terrain, withdraw } = request(JSON.parse(key), overlay);
    // If this fails the frame stays empty, and the link around it still opens the map.
    terrain.then((made) => setPicture({ ...made, marks: [] })).catch(() => {});
    return withdraw;
  }, [key, overlay]);
  return (
    <span class="map-frame thumbnail">
      <MapCanvas picture={picture} summary={summary} />
    </span>
  );
}
