// Reads the user's files.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { decodeFile } from '../lib/formats/read/decode.js';
import { checkFileSize } from '../lib/formats/read/file.js';
import { DungeonError } from '../lib/values/error.js';

export const nameOfInput = (path: string): string => (path === '-' ? 'standard input' : path);

export async function readText(path: string): Promise<string> {
  if (path === '-' && process.stdin.isTTY)
    throw new DungeonError('file', 'name a file, or pipe a map in.');
  if (await isFolder(path))
    throw new DungeonError('file', 'it is a directory. Name the files in it.');
  if (path !== '-') checkFileSize((await stat(path)).size);
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    length += chunk.length;
    checkFileSize(length);
    chunks.push(chunk);
  }
  return decodeFile(Buffer.concat(chunks));
}

export const isFolder = async (path: string): Promise<boolean> =>
  /[/\\]$/.test(path) || ((await stat(path).catch(() => null))?.isDirectory() ?? false);
