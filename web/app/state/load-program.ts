// A reader's code, compiled and loaded in a sandbox.
import { type CustomGenerator, describeGenerator } from '../../lib/recipe/custom/generator.js';
import { DungeonError } from '../../lib/values/error.js';
import { rounded } from '../../lib/values/format.js';
import { cellsIn } from '../../lib/values/geometry.js';
import { Offline } from '../sandbox/add-frame.js';
import { CodeError } from '../sandbox/code-error.js';
import type { Question, Reply } from '../sandbox/messages.js';
import { unpack } from '../sandbox/packing.js';
import { checkReply } from '../sandbox/replies.js';
import { Overdue, Sandbox } from '../sandbox/sandbox.js';
import { compile } from './compiler.js';

export interface Answer extends Omit<Reply, 'error'> {
  error?: CodeError;
}

export interface Program {
  sandbox: Sandbox;
  lines: number;
  /** The id and settings that the code gave, and what it logged meanwhile. */
  generator: CustomGenerator;
  logs: string[];
}

function millisecondsFor(question: Question): number {
  if (question.kind === 'load') return 2000;
  const forMap = 2000 + 1000 * Math.floor(cellsIn(question.request) / 250_000);
  return question.kind === 'time' ? question.milliseconds + question.seeds * forMap : forMap;
}

/** The innermost line of the reader's own. The runtime's lines come after theirs. */
const lineIn = (stack: string, lines: number) =>
  Array.from(stack.matchAll(/:(\d+):\d+\)?$/gm), ([, line]) => Number(line)).find(
    (line) => line <= lines,
  );

export async function answerFrom(
  { sandbox, lines }: Pick<Program, 'sandbox' | 'lines'>,
  question: Question,
): Promise<Answer> {
  const seed = question.kind === 'build' ? question.request.seed : undefined;
  const milliseconds = millisecondsFor(question);
  const sent = await sandbox.ask(question, milliseconds).catch((error) => {
    if (!(error instanceof Overdue)) throw error;
    const reason = `It was stopped after ${rounded(milliseconds / 1000)} seconds. Look for a loop that never ends`;
    throw new CodeError(reason, { seed });
  });
  const { error, ...reply } = checkReply(sent);
  return {
    ...reply,
    error: error && new CodeError(error.message, { seed, line: lineIn(error.stack, lines) }),
  };
}

export async function loadProgram(code: string): Promise<Program> {
  const source = unpack(code);
  if (source === null) throw new CodeError('The code in its link is damaged or cut short');
  const sandbox = new Sandbox(await compile(source, 'script'));
  await sandbox.started.catch((error) => {
    if (error instanceof Offline) {
      throw new DungeonError(
        'build',
        'You are offline, and on this site the sandbox that runs your code needs the network. You can still write it, and run it when you are back online.',
      );
    }
    if (!(error instanceof Overdue)) throw error;
    throw new DungeonError(
      'build',
      'The sandbox for your code did not start. This site may be out of reach, or its host may not let sandbox.html run.',
    );
  });
  const lines = source.split('\n').length;
  const { value, error, logs } = await answerFrom({ sandbox, lines }, { kind: 'load' });
  if (error) throw error;
  return { sandbox, lines, logs, generator: describeGenerator(Object(value)) };
}
