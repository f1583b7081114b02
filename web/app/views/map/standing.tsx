import type { Distribution } from '../../../lib/jobs/study/distribution.js';

/** A figure is unusual once it is beyond this share of the others. */
const usualShare = 0.75;

/** Nothing is said where every map is the same. */
function standingOf(value: number, peers: Distribution): string {
  const below = peers.shareBelow(value) ?? 0;
  const same = peers.shareAt(value) ?? 0;
  const above = 1 - below - same;
  const ofMaps = (share: number) => `${Math.floor(100 * share + 1e-9)}% of maps`;
  if (same === 1) return '';
  if (Math.max(below, above) < usualShare) return 'About usual';
  return below >= above ? `More than ${ofMaps(below)}` : `Less than ${ofMaps(above)}`;
}

const [bars, barWidth, tallestBar] = [16, 4, 14];

/** Where a figure falls among its peers, in words and on a small histogram. */
export function Standing({ value, peers }: { value: number; peers: Distribution }) {
  const least = Math.min(peers.least.value, value);
  const span = Math.max(peers.most.value, value) - least;
  const barOf = (each: number) => Math.max(0, Math.round(((each - least) / span) * (bars - 1)));
  const heights = new Array<number>(bars).fill(0);
  for (const [each, times] of span > 0 ? peers.entries : []) heights[barOf(each)] += times;
  const scale = tallestBar / Math.max(...heights);
  const outline = heights.map(
    (height, bar) =>
      `M${bar * barWidth} ${tallestBar}v${-Math.ceil(height * scale)}h3V${tallestBar}`,
  );
  const x = barOf(value) * barWidth + 1.5;
  return (
    <>
      {standingOf(value, peers)}
      {span > 0 && (
        <svg width={bars * barWidth} height={tallestBar} aria-hidden="true">
          <path d={outline.join('')} />
          <line x1={x} x2={x} y2={tallestBar} />
        </svg>
      )}
    </>
  );
}
