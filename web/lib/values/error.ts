/** Bad input. `field` names the culprit, and the message says what would be valid. */
export class DungeonError extends Error {
  override readonly name = 'DungeonError';
  readonly field: string;
  /** @internal The most that `field` could be, if other fields are what limit it. */
  declare limit?: number;
  /** @internal The one on which a reader's code failed. */
  declare seed?: number;

  constructor(field: string, message: string) {
    super(message);
    this.field = field;
  }
}

/** An error as plain data, which is how it comes from the core or from another thread. */
export interface ErrorData {
  field: string;
  message: string;
  limit?: number;
  seed?: number;
}

export function errorFrom({ field, message, limit, seed }: ErrorData): DungeonError {
  const error = new DungeonError(field, message);
  if (limit !== undefined) error.limit = limit;
  if (seed !== undefined) error.seed = seed;
  return error;
}
