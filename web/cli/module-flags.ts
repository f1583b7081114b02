// A module's path in an algorithm's place, and flags for its settings, like `--blobs.count 20`.
import { type Command, Option } from 'commander';
import { everySettingIn } from '../lib/recipe/settings.js';
import { DungeonError } from '../lib/values/error.js';
import { collect } from './collect.js';
import { isModulePath, loadedGenerators, loadModule } from './modules.js';

export const moduleHelp = 'or the path of a module whose default export is a generator';

const idOf = async (name: string) => (isModulePath(name) ? loadModule(name.trim()) : name);

/**
 * A module is loaded only once its place on the command line is known, which is after the flags are
 * read. So any that could be a module's setting is let through, and checked then.
 */
function allowSettings(command: Command, args: string[]): Option[] {
  if (!args.flatMap((arg) => arg.split(',')).some(isModulePath)) return [];
  const named = new Set(args.flatMap((arg) => /^--[\w-]+\.[\w-]+/.exec(arg) ?? []));
  const unknown = [...named].filter((flag) => command.options.every(({ long }) => long !== flag));
  return unknown.map((flag) => {
    const option = new Option(`${flag} <value>`).hideHelp();
    command.addOption(option.argParser(collect));
    return option;
  });
}

export function acceptModules(command: Command): void {
  const options = allowSettings(command, process.argv.slice(2));
  command.hook('preAction', async () => {
    const [name] = command.processedArgs;
    if (name !== undefined) command.processedArgs[0] = await idOf(name);
    const lists: string[] | undefined = command.getOptionValue('algorithms');
    const ids = [];
    for (const each of lists?.join().split(',') ?? []) ids.push(await idOf(each));
    if (lists) command.setOptionValue('algorithms', ids);

    const custom = loadedGenerators();
    const known = everySettingIn({ custom })
      .filter(({ group }) => custom.some(({ id }) => id === group))
      .map(({ id }) => id);
    for (const option of options) {
      const [flag, texts] = [option.name(), command.getOptionValue(option.attributeName())];
      if (!known.includes(flag)) {
        const offered = known.map((id) => `--${id}`).join(', ') || 'no settings';
        throw new DungeonError(flag, `--${flag} is unknown. The modules have ${offered}.`);
      }
      command.setOptionValue(flag, texts);
    }
  });
}
