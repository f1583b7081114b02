import { DungeonError } from '../../lib/values/error.js';

/** A fault in a reader's code. Its line does not reach a worker, so its message says where too. */
export class CodeError extends DungeonError {
  readonly reason: string;
  readonly line?: number;

  constructor(reason: string, { line, seed }: { line?: number; seed?: number } = {}) {
    const sentence = /[.?]$/.test(reason) ? reason : `${reason}.`;
    const where = `${seed === undefined ? '' : ` on seed ${seed}`}${line ? ` at line ${line}` : ''}`;
    super('build', `The generator failed${where}. ${sentence}`);
    this.reason = sentence;
    this.line = line;
    this.seed = seed;
  }
}
