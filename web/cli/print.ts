import { toJsonText } from '../lib/formats/text-forms.js';

export type PrintFormat = 'text' | 'json' | 'csv';

/** `text` is left out by a command that has printed it as it went. */
interface Renderings {
  json: unknown;
  csv(): string;
  text?(): string;
}

export function print(format: PrintFormat, renderings: Renderings): void {
  const text = format === 'json' ? toJsonText(renderings.json, 2) : renderings[format]?.();
  if (text !== undefined) process.stdout.write(`${text.trimEnd()}\n`);
}
