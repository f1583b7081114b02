// Saves files so that a failure or an interruption spoils none of them.
import { renameSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { access, chmod, constants, mkdir, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import { DungeonError } from '../lib/values/error.js';
import { errorAbout } from './errors.js';

/** The place of each unfinished file, by the path of its temporary copy. */
const temporaries = new Map<string, string>();

function removeTemporaries(): void {
  for (const temporary of temporaries.keys()) rmSync(temporary, { force: true });
  temporaries.clear();
}

// Not before the first file, because a handler makes Ctrl-C wait for the map that is being made.
let isWatchingExit = false;

const statIfAny = (path: string): Promise<Stats | null> =>
  stat(path).catch((error) => (error.code === 'ENOENT' ? null : Promise.reject(error)));

async function writeTemporary(path: string, content: Uint8Array | string): Promise<void> {
  const old = await statIfAny(path);
  // A device or a pipe must not be replaced by a file.
  if (old && !old.isFile()) return writeFile(path, content);
  // A rename pays no heed to the permissions of the file that it replaces.
  if (old && (old.mode & 0o222) === 0) throw new DungeonError('out', 'it is read-only.');
  if (old) await access(path, constants.W_OK);

  const target = old ? await realpath(path) : path;
  await mkdir(dirname(target), { recursive: true });
  // Its name is short, since the file's own may be as long as the system allows.
  const temporary = join(dirname(target), `.dungeon-lab-${process.pid}-${temporaries.size}.part`);
  temporaries.set(temporary, target);
  // Synchronous, so that a write under way cannot bring back a file that a signal has removed.
  writeFileSync(temporary, content);
  if (old) await chmod(temporary, old.mode);
}

/** All are written beside their places before any is moved in, which libraries do for one only. */
export async function saveAll(
  files: [path: string, content: Uint8Array | string][],
): Promise<void> {
  if (!isWatchingExit) onExit(removeTemporaries);
  isWatchingExit = true;
  let current = '';
  try {
    for (const [path, content] of files) {
      current = path;
      await writeTemporary(path, content);
    }
    for (const [temporary, target] of temporaries) {
      current = target;
      renameSync(temporary, target);
    }
  } catch (error) {
    throw errorAbout(current, error);
  } finally {
    removeTemporaries();
  }
}
