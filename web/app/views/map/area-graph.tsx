// Each node lies where its area does, so that the diagram can be read against the map.
import { useMemo } from 'preact/hooks';
import { emblems, levelSymbols } from '../../../lib/drawing/level-symbols.js';
import { toCss } from '../../../lib/drawing/palette.js';
import { type Shape, shapes } from '../../../lib/drawing/symbols.js';
import type { Level, Role } from '../../../lib/level/level.js';
import { counted, decimal } from '../../../lib/values/format.js';
import type { Point } from '../../../lib/values/geometry.js';
import { Polygons } from '../../ui/canvas/marker-icon.js';
import { litArea } from './level-state.js';

/** More would be a smudge. */
const mostAreas = 500;
const [side, margin] = [240, 10];

const roleNames: Record<Role, string> = {
  start: 'Start',
  boss: 'Boss',
  treasure: 'Treasure',
  key: 'Key',
  secret: 'Secret room',
  room: 'Room',
  passage: 'Passage',
};

const keyIn = ({ keys, areaOf, width }: Level, area: number) =>
  keys.findIndex(({ x, y }) => areaOf[y * width + x] === area);

function symbolOf(level: Level, area: number): Shape[] | undefined {
  const { role } = level.areas[area];
  if (role === 'key') return levelSymbols.key(keyIn(level, area));
  if (role === 'treasure' || role === 'secret') return levelSymbols.treasure;
  return role === 'start' ? [shapes.entrance] : role === 'boss' ? levelSymbols.boss : undefined;
}

function describe(level: Level, area: number): string {
  const { role, size, depth, zone } = level.areas[area];
  const name = role === 'key' ? `The ${emblems[keyIn(level, area)].name} key` : roleNames[role];
  const locks = zone > 0 ? `, behind ${counted(zone, 'lock')}` : '';
  return `${name}: ${counted(size, 'cell')}, ${counted(depth, 'gate')} in${locks}.`;
}

function Drawing({ level, place }: { level: Level; place(cell: Point): Point }) {
  const { areas, gates } = level;
  const size = Math.min(0.7, Math.max(0.3, 4.5 / Math.sqrt(areas.length)));
  const at = ({ x, y }: Point) => `translate(${x} ${y}) scale(${size})`;
  const middles = gates.map(({ cells }) => place(cells[cells.length >> 1]));
  return (
    <>
      {gates.map(({ kind, key, areas: ends }, i) => {
        const [from, to] = ends.map((end) => place(areas[end].centre));
        const points = [from, middles[i], to].map(({ x, y }) => `${x},${y}`).join(' ');
        const style = key === undefined ? undefined : { stroke: toCss(emblems[key].colour) };
        return <polyline key={i} class={`${kind}-gate`} style={style} points={points} />;
      })}
      {areas.map(({ role, centre }, i) => {
        const symbol = symbolOf(level, i);
        return (
          <g key={i} transform={at(place(centre))} data-area={i}>
            {symbol ? <Polygons symbol={symbol} /> : <circle r={role === 'room' ? 5.5 : 2.5} />}
          </g>
        );
      })}
      {gates.map(
        ({ key }, i) =>
          key !== undefined && (
            <g key={i} transform={`${at(middles[i])} scale(0.8)`}>
              <Polygons symbol={levelSymbols.lock(key)} />
            </g>
          ),
      )}
    </>
  );
}

export function AreaGraph({ level }: { level: Level }) {
  const { areas, width, height } = level;
  const scale = side / Math.max(width, height);
  const place = ({ x, y }: Point) => ({
    x: margin + (x + 0.5) * scale,
    y: margin + (y + 0.5) * scale,
  });
  const drawing = useMemo(() => <Drawing level={level} place={place} />, [level]);
  if (areas.length > mostAreas)
    return <p class="help">Its {decimal(areas.length)} areas are too many to draw as a graph.</p>;

  const lit = litArea.value !== null && litArea.value < areas.length ? litArea.value : null;
  const light = (area: number | null) => {
    litArea.value = area;
  };

  // The nearest node counts, since few are as large as a fingertip.
  function point({ currentTarget, clientX, clientY }: PointerEvent) {
    const toDiagram = (currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDiagram);
    const gaps = areas.map(({ centre }) => Math.hypot(place(centre).x - x, place(centre).y - y));
    light(gaps.indexOf(Math.min(...gaps)));
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const order = [...areas.keys()].sort((a, b) => areas[a].depth - areas[b].depth);
    light(order.at((order.indexOf(lit ?? -1) + step) % order.length) ?? null);
  }

  const ring = lit === null ? null : place(areas[lit].centre);
  return (
    <figure class="area-graph">
      <svg
        viewBox={`0 0 ${width * scale + 2 * margin} ${height * scale + 2 * margin}`}
        role="application"
        aria-label="Graph of areas. The arrows go through them, from the start."
        tabindex={0}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && light(null)}
        onKeyDown={onKeyDown}
        onBlur={() => light(null)}
      >
        {drawing}
        {ring && <circle class="lit" cx={ring.x} cy={ring.y} r={9} />}
      </svg>
      <figcaption class="help" aria-live="polite">
        {lit === null ? 'Point at a node, or tap it, to light its area.' : describe(level, lit)}
      </figcaption>
    </figure>
  );
}
