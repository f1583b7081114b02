// The programs in tests/consumer take the same numbers in the same order.
import { eventKinds } from '../../web/lib/expedition/types.js';

const roles = ['start', 'boss', 'treasure', 'key', 'secret', 'room', 'passage'];
const gateKinds = ['open', 'door', 'locked', 'secret'];

/** FNV-1a over numbers, taken whole instead of by bytes. */
const hashOf = (numbers) =>
  (numbers.reduce((sum, number) => Math.imul(sum ^ number, 0x01000193), 0x811c9dc5) >>> 0).toString(
    16,
  );

export function levelFingerprint({
  width,
  terrain,
  areaOf,
  areas,
  gates,
  keys,
  treasures,
  solution,
}) {
  const indexOf = ({ x, y }) => y * width + x;
  const numbers = [
    ...terrain,
    ...areaOf,
    ...areas.flatMap(({ role, depth, zone, centre }) => [
      roles.indexOf(role),
      depth,
      zone,
      indexOf(centre),
    ]),
    ...gates.flatMap((gate) => [
      gateKinds.indexOf(gate.kind),
      gate.key ?? -1,
      gate.areas[0],
      ...gate.cells.map(indexOf),
    ]),
    ...[...keys, ...treasures, ...solution].map(indexOf),
  ];
  return hashOf(numbers).padStart(8, '0');
}

export const expeditionFingerprint = ({ floors }, { log, known }) =>
  hashOf([
    ...floors.flatMap(({ oil, tiles, items, sentries }) => [
      oil,
      ...tiles,
      ...items.flatMap(({ x, y, value }) => [x, y, value]),
      ...sentries.flatMap(({ x, y }) => [x, y]),
    ]),
    ...log.flatMap(({ kind, turn, value }) => [eventKinds.indexOf(kind), turn, value]),
    ...known.flatMap((tiles) => [...tiles]),
  ]);
