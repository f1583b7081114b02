// Left alone, the bundler splits what the first maps need into two dozen files, which compress badly.
import type { Rolldown } from 'vite';

type Graph = Rolldown.ChunkingContext;

/** Whether a module is imported, at any remove, by one whose path ends like this. */
function isNeededBy(ending: RegExp, id: string, graph: Graph): boolean {
  const users = new Set(graph.getModuleInfo(id)?.importers);
  for (const user of users) {
    if (!user.startsWith('\0') && ending.test(user)) return true;
    for (const next of graph.getModuleInfo(user)?.importers ?? []) users.add(next);
  }
  return false;
}

const worker = /workers\/maps\.worker\.ts$/;
const anyWorker = /\.worker\.ts$/;
const playground = /app\/main\.tsx$/;
const otherPage = /(learn|embed)\/main\.tsx$/;

/** Workers cannot load the page's code, and the other pages must not start the playground. */
export function firstLoadChunk(id: string, graph: Graph): string | null {
  const neededBy = (ending: RegExp) => isNeededBy(ending, id, graph);
  if (neededBy(worker) || (neededBy(playground) && neededBy(anyWorker))) return 'library';
  return neededBy(playground) && neededBy(otherPage) ? 'page' : null;
}
