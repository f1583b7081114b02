import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import send from 'send';
import { integer, read } from '../lib/values/codec.js';
import { DungeonError } from '../lib/values/error.js';
import { errorAbout } from './errors.js';

async function run({ host, port }: { host: string; port: string }): Promise<void> {
  // To Node, an empty host means every network.
  if (!host.trim())
    throw new DungeonError('host', '--host must be a name or an address, like localhost.');
  const root = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
  const server = createServer((request, response) => {
    const [path] = (request.url ?? '/').split('?');
    send(request, path, { root, extensions: ['html'] }).pipe(response);
  });
  server.listen(read(integer({ min: 0, max: 65_535 }), '--port', port), host);
  await once(server, 'listening').catch((error) => {
    throw errorAbout(`Cannot serve at --host ${host} --port ${port}`, error);
  });
  const name = host.includes(':') ? `[${host}]` : host;
  console.log(`Dungeon Lab is at http://${name}:${(server.address() as AddressInfo).port}/`);
}

export const serve = new Command('serve')
  .description('serve the playground')
  .option('--port <number>', '0 takes any that is free', '4173')
  .option('--host <address>', '0.0.0.0 lets other devices on your network in', 'localhost')
  .addHelpText('after', '\nExample:\n  dungeon-lab serve --port 8080')
  .action(run);
