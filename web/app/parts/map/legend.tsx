import { questMarkers } from '../../../lib/drawing/features.js';
import { accent, type Look, looks, patternSide, toCss } from '../../../lib/drawing/palette.js';
import { type Style, screen } from '../../../lib/drawing/styles.js';
import { distanceSteps, Tone } from '../../../lib/drawing/tones.js';
import type { OverlayId } from '../../../lib/overlays/index.js';
import { overlayNamed } from '../../../lib/overlays/index.js';
import type { Swatch as Sample } from '../../../lib/overlays/overlay.js';
import { decimal } from '../../../lib/values/format.js';
import { SymbolKey } from './symbol-key.js';

const swatchSide = 12;

/** Of a stripe `width` wide that starts at `left`, the pixels that the tone's pattern inks. */
function patternPath({ pattern }: Look, left: number, width: number): string {
  let path = '';
  for (let x = left; x < left + width; x++) {
    for (let y = 0; y < swatchSide; y++) {
      if (pattern(x % patternSide, y % patternSide)) path += `M${x} ${y}h1v1h-1z`;
    }
  }
  return path;
}

export function Swatch({ sample }: { sample: Sample }) {
  const width = swatchSide * Math.min(sample.length, 4);
  const tones = sample === 'route' ? [Tone.plain] : sample;
  const edgeOf = (stripe: number) => Math.ceil((stripe * width) / tones.length);
  return (
    <svg class="swatch" width={width} height={swatchSide} aria-hidden="true">
      {tones.map((tone, i) => {
        const [look, left, across] = [looks[tone], edgeOf(i), edgeOf(i + 1) - edgeOf(i)];
        return (
          <g key={tone}>
            <rect x={left} width={across} height={swatchSide} fill={toCss(look.colour)} />
            <path d={patternPath(look, left, across)} fill={toCss(look.patternColour)} />
          </g>
        );
      })}
      {sample === 'route' && (
        <rect y={swatchSide / 2 - 1} width={width} height={2} fill={toCss(accent)} />
      )}
    </svg>
  );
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
