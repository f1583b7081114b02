import { parentPort, workerData } from 'node:worker_threads';
import { startCore } from '../lib/core.js';
import { answerCalls } from '../lib/rpc.js';
import { createTasks } from '../lib/tasks.js';

answerCalls(startCore(workerData).then(createTasks), {
  post: (message) => parentPort?.postMessage(message),
  on: (receive) => parentPort?.on('message', receive),
});
