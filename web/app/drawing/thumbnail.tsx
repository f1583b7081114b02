import { useEffect, useState } from 'preact/hooks';
import type { Recipe } from '../../lib/recipe.js';
import { startMapWorker } from '../state/threads.js';
import { MapCanvas, type Picture } from './map-canvas.js';

/** One worker draws them all, and lives only while some are waiting. */
let shared: {
  life: AbortController;
  worker: ReturnType<typeof startMapWorker>;
  waiting: number;
} | null = null;

function request(recipe: Recipe) {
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
  const terrain = own.worker.then((maps) => maps.thumbnail(recipe)).finally(withdraw);
  return { terrain, withdraw };
}

export function Thumbnail({ recipe, summary }: { recipe: Recipe; summary: string }) {
  const [picture, setPicture] = useState<Picture>();
  const key = JSON.stringify(recipe);
  useEffect(() => {
    const { terrain, withdraw } = request(JSON.parse(key));
    // If this fails the frame stays empty, and the link around it still opens the map.
    terrain.then((made) => setPicture({ ...made, marks: [] })).catch(() => {});
    return withdraw;
  }, [key]);
  return (
    <span class="map-frame thumbnail">
      <MapCanvas picture={picture} summary={summary} />
    </span>
  );
}
