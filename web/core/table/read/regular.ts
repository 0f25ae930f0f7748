import { tidy } from '../cells.ts';
import { parseNumber } from '../values/numbers.ts';
import { mayBeginAside } from './asides.ts';
import type { Block } from './scanner.ts';

/**
 * Whether each row is surely data: it is full, and its first filled cell begins neither an aside nor
 * a repeated header.
 */
export function isAllData({ width, height, codes, words, numbers, mark }: Block, names: string[]) {
  if (width !== names.length || width < 2) return false;
  const asNumbers: number[] = [];
  /** For each word, one more than the last column in which it was found to begin data. */
  const cleared = new Int32Array(words.length);
  for (let first = 0; first < width * height; first += width) {
    let column = 0;
    while (column < width - 1 && codes[first + column]! >= 0 && !words[codes[first + column]!])
      column++;
    const code = codes[first + column]!;
    if (code < 0) {
      asNumbers[column] ??= parseNumber(names[column]!, mark);
      if (numbers[first + column] === asNumbers[column]) return false;
    } else if (cleared[code] !== column + 1) {
      if (mayBeginAside(words[code]!) || tidy(words[code]!) === names[column]) return false;
      cleared[code] = column + 1;
    }
  }
  return true;
}
