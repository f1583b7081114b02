// The --chain flag: a link's `chain`, in which a grid may also come from a file.
import type { Command } from 'commander';
import { steps } from '../lib/generated/catalogue.js';
import { choiceIds, type Setting } from '../lib/recipe/setting.js';
import { everySetting } from '../lib/recipe/settings.js';
import { collect } from './collect.js';
import { describeGrids, withFileRead } from './grids.js';

/** By their keys in a chain: a step's own, and those of an algorithm in an inset. */
const settingsByKey = new Map<string, Setting>([
  ...steps.flatMap(({ settings }) => settings.map((each) => [each.key, each] as const)),
  ...everySetting.map(({ id, setting }) => [id, setting] as const),
]);

async function withGridRead(part: string): Promise<string> {
  const [, key, value] = /^\s*([\w.]+)=(.+)/.exec(part) ?? [];
  const setting = settingsByKey.get(key);
  return setting && 'symbols' in setting ? `${key}=${await withFileRead(setting, value)}` : part;
}

function describe(setting: Setting): string {
  const usual = `${setting.key}=${setting.default}`;
  if ('symbols' in setting) return `${usual} (${describeGrids(setting)})`;
  if (!('choices' in setting)) return `${usual} (${setting.min}..${setting.max})`;
  const nested = 'takesSettings' in setting ? ', and its settings, like cave.passes=3' : '';
  return `${usual} (${choiceIds(setting).join('|')})${nested}`;
}

const stepsHelp = steps.flatMap(({ id, summary, settings }) => [
  `  ${id.padEnd(11)}${summary}`,
  ...settings.map((setting) => `${' '.repeat(15)}${describe(setting)}`),
]);

export const addChainFlag = (command: Command): Command =>
  command
    .option(
      '--chain <steps>',
      'steps to run before repair, like smooth:passes=2,mirror or vault:rows=@boss.txt',
      collect,
    )
    .addHelpText('after', `\nSteps, with their settings' defaults:\n${stepsHelp.join('\n')}`)
    .hook('preAction', async () => {
      const given: string[] | undefined = command.getOptionValue('chain');
      if (!given) return;
      const parts = await Promise.all(
        given
          .join()
          .split(/([:,])/)
          .map(withGridRead),
      );
      command.setOptionValue('chain', [parts.join('')]);
    });
