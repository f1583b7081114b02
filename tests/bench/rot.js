// Times the library against rot.js, which is set to do the same work. Each side ends with an array of
// cells, and the table has the share that is floor, to show that the maps are alike.
import ROT from 'rot-js';
import { compared, median } from './timing.js';

const [width, height] = [200, 120];
const seeds = Array.from({ length: 16 }, (_, i) => i + 1);

function cellsFrom(make) {
  const cells = new Uint8Array(width * height);
  make((x, y, wall) => {
    cells[y * width + x] = 1 - wall;
  });
  return cells;
}

const floorShare = (maps) =>
  maps.reduce((sum, cells) => sum + cells.reduce((a, b) => a + b), 0) /
  maps.length /
  width /
  height;

/** Its default rule is ours. Each call of `create` is a pass, so there are five, as in ours. */
function smooth(cave, write) {
  for (let pass = 0; pass < 4; pass++) cave.create();
  cave.create(write);
}

const rotCave = (isConnected) => (write) => {
  const cave = new ROT.Map.Cellular(width, height).randomize(0.45);
  smooth(cave, isConnected ? undefined : write);
  if (isConnected) cave.connect(write, 0);
};

/** From our noise it must make our cave. It has no outer wall, whose effect spreads a cell a pass. */
function checkSameCave(lab) {
  const recipe = { algorithm: 'cave', width, height, seed: 1, repair: 'none' };
  const cave = new ROT.Map.Cellular(width, height);
  for (const [i, floor] of lab.generate({ ...recipe, settings: { passes: 0 } }).cells.entries())
    cave.set(i % width, Math.floor(i / width), 1 - floor);
  const theirs = cellsFrom((write) => smooth(cave, write));
  const isInside = (at, side) => at > 5 && at < side - 6;
  const differs = (floor, i) =>
    isInside(i % width, width) && isInside(Math.floor(i / width), height) && floor !== theirs[i];
  if (lab.generate(recipe).cells.some(differs)) throw new Error('rot.js makes a different cave.');
}

/** Rooms of our sizes, until they cover as much as ours do, or it gives up. By default it digs a tenth. */
function rotRooms(lab) {
  const rooms = seeds.flatMap(
    (seed) => lab.generate({ algorithm: 'rooms', width, height, seed }).rooms,
  );
  const area = rooms.reduce((sum, room) => sum + room.width * room.height, 0) / seeds.length;
  const options = {
    roomWidth: [4, 12],
    roomHeight: [4, 12],
    roomDugPercentage: area / (width - 2) / (height - 2),
    timeLimit: Infinity,
  };
  return (write) => new ROT.Map.Uniform(width, height, options).create(write);
}

/** Whole passes over the seeds, so that both sides average over the same number of maps. */
function timeBatch(make) {
  const start = performance.now();
  let maps = 0;
  for (; performance.now() - start < 200; maps += seeds.length) seeds.forEach(make);
  return (1000 * (performance.now() - start)) / maps;
}

export function againstRot(lab) {
  checkSameCave(lab);
  const ours = (algorithm, repair) => (seed) =>
    lab.generate({ algorithm, width, height, seed, repair }).cells;
  const theirs = (make) => (seed) => {
    ROT.RNG.setSeed(seed);
    return cellsFrom(make);
  };
  const rivals = {
    'cave, against Cellular': [ours('cave', 'none'), theirs(rotCave(false))],
    'connected cave, against `connect`': [ours('cave', 'tunnel'), theirs(rotCave(true))],
    'rooms, against Uniform': [ours('rooms', 'none'), theirs(rotRooms(lab))],
  };
  const rows = Object.entries(rivals).map(([job, lanes]) => {
    const shares = lanes.map((make) => `${Math.round(100 * floorShare(seeds.map(make)))}%`);
    const rounds = Array.from({ length: 6 }, () => lanes.map(timeBatch)).slice(1);
    const times = lanes.map((_, lane) => median(rounds.map((round) => round[lane])));
    return [job, ...compared(...times), shares.join(' and ')];
  });
  return [['Job', 'Library', 'rot.js', 'Ratio', 'Floor in each'], ...rows];
}
