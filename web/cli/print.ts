export type Format = 'text' | 'json' | 'csv';

/** `text` is left out by a command that has printed it as it went. */
interface Spellings {
  json: unknown;
  csv(): string;
  text?(): string;
}

export function print(format: Format, spellings: Spellings): void {
  const text = format === 'json' ? JSON.stringify(spellings.json, null, 2) : spellings[format]?.();
  if (text !== undefined) process.stdout.write(`${text.trimEnd()}\n`);
}
