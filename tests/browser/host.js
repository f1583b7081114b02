// Serves the built site as an unhelpful host would: from a sub-path, under a strict policy.
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const base = '/some/path';
const files = sirv(fileURLToPath(new URL('../../dist/site', import.meta.url)));
const policy = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data:",
].join('; ');

createServer((request, response) => {
  if (!request.url.startsWith(`${base}/`)) return response.writeHead(404).end();
  request.url = request.url.slice(base.length);
  response.setHeader('Content-Security-Policy', policy);
  files(request, response);
}).listen(Number(process.argv[2]), 'localhost');
