import { DungeonError } from './error.js';
import { decimal } from './format.js';

const deepestNesting = 64;
const mostContainers = 4_000_000;

/**
 * JSON.parse has no limits of its own, and a file of brackets alone would cost it gigabytes.
 * Gives how many items the outermost list or object has, or 1 if it has none.
 */
export function checkJsonShape(text: string): number {
  const refusal = (limit: string) => new DungeonError('file', `JSON can ${limit}.`);
  let [depth, containers, items, isInString] = [0, 0, 1, false];
  for (let i = 0; i < text.length; i++) {
    const symbol = text[i];
    if (symbol === '"') isInString = !isInString;
    else if (isInString) i += Number(symbol === '\\');
    else if (symbol === ',') items += Number(depth === 1);
    else if (symbol === ']' || symbol === '}') depth--;
    else if (symbol === '[' || symbol === '{') {
      if (++depth > deepestNesting)
        throw refusal(`be nested at most ${deepestNesting} deep, but this goes deeper`);
      if (++containers > mostContainers)
        throw refusal(`hold at most ${decimal(mostContainers)} lists and objects`);
    }
  }
  return items;
}
