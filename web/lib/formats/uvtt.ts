// Universal VTT has no specification. This is what the importers of Foundry and MapTool read.
import { toBase64 } from '@exodus/bytes/base64.js';
import { isInRow } from '../drawing/symbols.js';
import { toPng } from './picture.js';
import type { Job } from './sheet.js';
import { traceWalls } from './walls.js';

export async function toUvtt(job: Job): Promise<string> {
  const { sheet, cellSize } = job;
  const portals = sheet.doors.map((door) => {
    const [x, y] = [door.x + 0.5, door.y + 0.5];
    const [dx, dy] = isInRow(sheet, door) ? [0, 0.5] : [0.5, 0];
    return {
      position: { x, y },
      bounds: [
        { x: x - dx, y: y - dy },
        { x: x + dx, y: y + dy },
      ],
      rotation: Math.atan2(dy, dx),
      // An open one would be imported as a window.
      closed: true,
      freestanding: false,
    };
  });
  return JSON.stringify({
    format: 0.3,
    link: sheet.link ?? undefined,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: { x: sheet.width, y: sheet.height },
      pixels_per_grid: cellSize,
    },
    line_of_sight: traceWalls(sheet).map((loop) => [...loop, loop[0]]),
    objects_line_of_sight: [],
    portals,
    lights: [],
    environment: { baked_lighting: false, ambient_light: 'ffffffff' },
    image: toBase64(await toPng(job)),
  });
}
