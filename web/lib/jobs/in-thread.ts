// Runs a job in the caller's thread, which it gives up between batches. Each "worker" is a
// WebAssembly instance of its own.
import { loadCore } from '../core/load-core.js';
import { withKeys } from '../values/checks.js';
import { createTasks, type TaskPool, type TaskWorker } from './tasks.js';

export interface Controls {
  /** Aborting it rejects the job with its reason. */
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(progress: number): void;
}

async function spawn(until: AbortSignal): Promise<TaskWorker> {
  const tasks = Object.entries(createTasks(await loadCore()));
  const later =
    (task: (...given: never[]) => unknown) =>
    async (...given: never[]) => {
      await new Promise((turn) => setTimeout(turn));
      until.throwIfAborted();
      return task(...given);
    };
  return Object.fromEntries(tasks.map(([name, task]) => [name, later(task)])) as TaskWorker;
}

export async function lastReport<Report extends { progress: number }>(
  job: (pool: TaskPool) => AsyncGenerator<Report>,
  controls: Controls = {},
): Promise<Report> {
  withKeys('controls', controls, ['signal', 'onProgress']);
  let last: Report | undefined;
  for await (last of job({ spawn, size: 1, signal: controls.signal })) {
    controls.onProgress?.(last.progress);
  }
  return last as Report;
}
