// Each kind of value, as a program passes it and as a person types it in a link or a field.
import { invalid, type Limits, oneOf, wholeNumber, withKeys } from './checks.js';

export interface Codec<Value> {
  check(field: string, value: unknown): Value;
  /** Text that it cannot parse comes back as it is, for `check` to name. */
  parse(text: string): unknown;
  format(value: Value): string;
}

export function read<Value>(codec: Codec<Value>, field: string, text: string): Value {
  return codec.check(field, codec.parse(text));
}

export const integer = (limits: Limits): Codec<number> => ({
  check: (field, value) => wholeNumber(field, value, limits),
  // Thousands may be set apart, as the page itself writes them.
  parse: (text) =>
    /^-?(\d+|[1-9]\d{0,2}([,_ ]\d{3})+)$/.test(text.trim())
      ? Number(text.replace(/[,_ ]/g, ''))
      : text,
  format: String,
});

export const range = (limits: Limits): Codec<Limits> => ({
  check(field, value) {
    if (typeof value === 'string') throw invalid(field, 'two whole numbers, like 35..60', value);
    const { min, max } = withKeys(field, value, ['min', 'max']);
    const ends = [min, max].map((end) => wholeNumber(field, end, limits));
    return { min: Math.min(...ends), max: Math.max(...ends) };
  },
  parse(text) {
    const ends = /^\s*(-?\d+)\s*(?:\.\.|-|–|to)\s*(-?\d+)\s*$/.exec(text);
    return ends ? { min: Number(ends[1]), max: Number(ends[2]) } : text;
  },
  format: ({ min, max }) => `${min}..${max}`,
});

export const choice = <Choice extends string>(choices: readonly Choice[]): Codec<Choice> => ({
  check: (field, value) => oneOf(field, value, choices),
  parse: (text) => choices.find((each) => each.toLowerCase() === text.trim().toLowerCase()) ?? text,
  format: String,
});

export const anyText: Codec<string> = {
  check: (_field, value) => String(value),
  parse: String,
  format: String,
};

const stepCount = integer({ min: 0, max: 1e9 });

/** Infinity is the end, however many steps that takes. */
export const step: Codec<number | null> = {
  check: (field, value) => (value === Infinity ? value : stepCount.check(field, value)),
  parse: (typed) => (/^\s*end\s*$/i.test(typed) ? Infinity : stepCount.parse(typed)),
  format: (value) => (value === Infinity ? 'end' : String(value ?? '')),
};

export const sequenceOf = <Item>(item: Codec<Item>, longest: number): Codec<readonly Item[]> => ({
  check(field, value) {
    const wanted = `a list of 1 to ${longest} items`;
    if (!Array.isArray(value)) throw invalid(field, wanted, value);
    if (value.length === 0 || value.length > longest) throw invalid(field, wanted, value.length);
    return Array.from(value, (each) => item.check(field, each));
  },
  parse: (text) => text.split(',').flatMap((part) => (part.trim() ? [item.parse(part)] : [])),
  format: (items) => items.map(item.format).join(','),
});

/** One or more items, with repeats dropped. */
export function listOf<Item>(item: Codec<Item>): Codec<readonly Item[]> {
  const all = sequenceOf(item, 64);
  const check = (field: string, value: unknown) => [
    ...new Map(all.check(field, value).map((each) => [item.format(each), each])).values(),
  ];
  return { ...all, check };
}
