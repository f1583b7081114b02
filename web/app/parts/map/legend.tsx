import { useLayoutEffect, useRef } from 'preact/hooks';
import { questMarkers } from '../../../lib/drawing/features.js';
import { accent, looks, patternSide, toCss } from '../../../lib/drawing/palette.js';
import { type Style, screen } from '../../../lib/drawing/styles.js';
import { distanceSteps, Tone } from '../../../lib/drawing/tones.js';
import type { OverlayId } from '../../../lib/overlays/index.js';
import { overlayNamed } from '../../../lib/overlays/index.js';
import type { Swatch as Sample } from '../../../lib/overlays/overlay.js';
import { decimal } from '../../../lib/values/format.js';
import { SymbolKey } from './symbol-key.js';

const swatchSide = 12;

function paintSwatch(context: CanvasRenderingContext2D, sample: Sample): void {
  const { width } = context.canvas;
  const tones = sample === 'route' ? [Tone.plain] : sample;
  for (let x = 0; x < width; x++) {
    const { colour, pattern, patternColour } = looks[tones[Math.floor((x * tones.length) / width)]];
    context.fillStyle = toCss(colour);
    context.fillRect(x, 0, 1, swatchSide);
    context.fillStyle = toCss(patternColour);
    for (let y = 0; y < swatchSide; y++) {
      if (pattern(x % patternSide, y % patternSide)) context.fillRect(x, y, 1, 1);
    }
  }
  context.fillStyle = toCss(accent);
  if (sample === 'route') context.fillRect(0, swatchSide / 2 - 1, width, 2);
}

export function Swatch({ sample }: { sample: Sample }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (context) paintSwatch(context, sample);
  }, [sample]);
  const width = swatchSide * Math.min(sample.length, 4);
  return <canvas class="swatch" width={width} height={swatchSide} ref={canvas} />;
}

export const Legend = ({ overlay, farthest }: { overlay: OverlayId; farthest?: number }) => (
  <ul class="legend" aria-label="Legend">
    {Object.entries(overlayNamed(overlay).legend).map(([meaning, sample]) => (
      <li key={overlay + meaning}>
        <Swatch sample={sample} />
        {meaning}
        {sample.length === distanceSteps &&
          (farthest ? `, 0 to ${decimal(farthest)}` : ', near to far')}
      </li>
    ))}
  </ul>
);

const markers = [...questMarkers, 'door' as const].map((name) => ({ name, shows: name }));

export const MarkerLegend = ({ look = screen }: { look?: Style }) => (
  <SymbolKey class="markers" entries={markers} look={look} />
);
