// Each kind of value, as a program passes it and as a person types it in a link or a field.
import { invalid, type Limits, oneOf, orDefault, wholeNumber, withKeys } from './checks.js';
import { heightSetting, type Size, widthSetting } from './recipe.js';
import { seedNumber } from './seed.js';

export interface Form<Value> {
  check(field: string, value: unknown): Value;
  /** Text that is not of this form comes back as it is, for `check` to name. */
  parse(text: string): unknown;
  format(value: Value): string;
}

export interface Point {
  x: number;
  y: number;
}

export function read<Value>(form: Form<Value>, field: string, text: string): Value {
  return form.check(field, form.parse(text));
}

export const integer = (limits: Limits): Form<number> => ({
  check: (field, value) => wholeNumber(field, value, limits),
  // Thousands may be set apart, as the page itself writes them.
  parse: (text) =>
    /^-?(\d+|[1-9]\d{0,2}([,_ ]\d{3})+)$/.test(text.trim())
      ? Number(text.replace(/[,_ ]/g, ''))
      : text,
  format: String,
});

export const range = (limits: Limits): Form<Limits> => ({
  check(field, value) {
    if (typeof value === 'string') throw invalid(field, 'two whole numbers, like 35..60', value);
    const { min, max } = withKeys(field, value, ['min', 'max']);
    const ends = [min, max].map((end) => wholeNumber(field, end, limits));
    return { min: Math.min(...ends), max: Math.max(...ends) };
  },
  parse(text) {
    const ends = /^\s*(\d+)\s*(?:\.\.|-|–|to)\s*(\d+)\s*$/.exec(text);
    return ends ? { min: Number(ends[1]), max: Number(ends[2]) } : text;
  },
  format: ({ min, max }) => `${min}..${max}`,
});

export const choice = <Choice extends string>(choices: readonly Choice[]): Form<Choice> => ({
  check: (field, value) => oneOf(field, value, choices),
  parse: (text) => choices.find((each) => each.toLowerCase() === text.trim().toLowerCase()) ?? text,
  format: String,
});

export const seedText: Form<string> = {
  check(_field, value) {
    seedNumber(value);
    return String(value).toWellFormed().trim();
  },
  parse: String,
  format: String,
};

export const anyText: Form<string> = {
  check: (_field, value) => String(value),
  parse: String,
  format: String,
};

const stepCount = integer({ min: 0, max: 1e9 });

/** Infinity is the end, however many steps that takes. */
export const step: Form<number | null> = {
  check: (field, value) => (value === Infinity ? value : stepCount.check(field, value)),
  parse: (typed) => (/^\s*end\s*$/i.test(typed) ? Infinity : stepCount.parse(typed)),
  format: (value) => (value === Infinity ? 'end' : String(value ?? '')),
};

export const size: Form<Size> = {
  check(field, value) {
    if (typeof value === 'string') throw invalid(field, 'a width and a height, like 80x50', value);
    const { width, height } = withKeys(field, value, ['width', 'height']);
    return {
      width: wholeNumber('width', width, widthSetting),
      height: wholeNumber('height', height, heightSetting),
    };
  },
  parse(text) {
    const sides = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(text);
    return sides ? { width: Number(sides[1]), height: Number(sides[2]) } : text;
  },
  format: ({ width, height }) => `${width}x${height}`,
};

export const cell: Form<Point | null> = {
  check(field, value) {
    if (typeof value === 'string') throw invalid(field, 'a column and a row, like 12,30', value);
    const { x, y } = withKeys(field, value, ['x', 'y']);
    const limits = { min: 0, max: widthSetting.max - 1 };
    return { x: wholeNumber(field, x, limits), y: wholeNumber(field, y, limits) };
  },
  parse(text) {
    const parts = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text);
    return parts ? { x: Number(parts[1]), y: Number(parts[2]) } : text;
  },
  format: (point) => (point ? `${point.x},${point.y}` : ''),
};

export const sequenceOf = <Item>(item: Form<Item>, longest: number): Form<readonly Item[]> => ({
  check(field, value) {
    if (!Array.isArray(value) || value.length === 0 || value.length > longest) {
      throw invalid(field, `a list of 1 to ${longest} items`, value);
    }
    return Array.from(value, (each) => item.check(field, each));
  },
  parse: (text) => text.split(',').flatMap((part) => (part.trim() ? [item.parse(part)] : [])),
  format: (items) => items.map(item.format).join(','),
});

/** One or more items, with repeats dropped. */
export function listOf<Item>(item: Form<Item>): Form<readonly Item[]> {
  const all = sequenceOf(item, 64);
  const check = (field: string, value: unknown) => [
    ...new Map(all.check(field, value).map((each) => [item.format(each), each])).values(),
  ];
  return { ...all, check };
}

export interface Option<Value> {
  form: Form<Value>;
  default: Value;
  /** For the command line. */
  help: string;
}

export type Options = Record<string, Option<unknown>>;
export type Values<Table extends Options> = { [Key in keyof Table]: Table[Key]['default'] };

export const option = <Value>(
  form: Form<Value>,
  byDefault: NoInfer<Value>,
  help = '',
): Option<Value> => ({ form, default: byDefault, help });

/** Checks what is given and fills in the rest. */
export function complete<Table extends Options>(table: Table, given?: unknown): Values<Table> {
  const values = withKeys('options', orDefault(given, {}), Object.keys(table));
  const entries = Object.entries(table).map(([key, { form, default: byDefault }]) => [
    key,
    values[key] === undefined ? byDefault : form.check(key, values[key]),
  ]);
  return Object.fromEntries(entries);
}
