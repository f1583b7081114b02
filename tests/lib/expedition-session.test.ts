import { expect, test } from 'vitest';
import { Session } from '../../web/app/views/play/expedition/session.js';
import { dailyExpedition } from '../../web/lib/expedition/make.js';
import { loadRules } from '../../web/lib/expedition/module.js';
import { isNews, replayRun, stateAfter } from '../../web/lib/expedition/state.js';
import { goldenRows } from '../golden/rows.js';

const referee = await loadRules();
const [{ seed, run }] = goldenRows('expeditions');
const expedition = dailyExpedition(referee, seed);
const { moves } = replayRun(referee, expedition, run);
const after = (turn) => stateAfter(referee, expedition, moves.slice(0, turn));

test('a held key stops for a glint only when it is first seen', () => {
  const turn = moves.findIndex((move, turn) => {
    const [before, next] = [after(turn), after(turn + 1)];
    const isQuiet = before.sentries.length + next.sentries.length === 0 && move < 4;
    return isQuiet && isNews(before, next) && !isNews({ ...before, glints: next.glints }, next);
  });
  const keeper = { isCurrent: () => true, onMove: () => {} };
  const session = new Session({ referee, expedition, ghost: null }, moves.slice(0, turn), keeper);
  const [forth, back] = [moves[turn], moves[turn] ^ 1];

  session.step(forth, false);
  expect(session.step(back, true)).toBe(false);
  session.step(back, false);
  session.step(forth, false);
  expect(session.step(back, true)).toBe(true);
});
