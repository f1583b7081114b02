import { getSystemErrorMap } from 'node:util';
import { DungeonError } from '../lib/values/error.js';

/** Bad input or a system error, with the thing that it is about in front. */
export function errorAbout(subject: string, error: unknown): unknown {
  const { errno } = error as NodeJS.ErrnoException;
  const reason =
    error instanceof DungeonError ? error.message : errno && getSystemErrorMap().get(errno)?.[1];
  return reason ? new DungeonError('file', `${subject}: ${reason}`) : error;
}
