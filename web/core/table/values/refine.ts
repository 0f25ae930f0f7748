// The second edition's ways to find numbers in a column: bounds such as `<1`, and times.
import { wordCounts } from '../cells.ts';
import type { Column } from '../types.ts';
import { numbersOf } from './convert.ts';
import type { Notation } from './notation.ts';
import { isBound, isCode } from './numbers.ts';
import { parseTime } from './times.ts';

/** Numbers with a few stray texts are still numbers, unless they are as few as categories are. */
export const NUMERIC_SHARE = 0.8;
export const FEW_VALUES = 5;

/** Whether the column's numbers are more than a few whole values. */
export function isVaried(column: Column): boolean {
  const distinct = new Set<number>();
  return numbersOf(column).some(
    (value) =>
      !Number.isNaN(value) && (!Number.isInteger(value) || distinct.add(value).size > FEW_VALUES),
  );
}

function cellsHolding({ cells }: Column, words: string[]): number {
  const [counts, wanted] = [wordCounts(cells), new Set(words)];
  return cells.words.reduce((sum, word, at) => sum + (wanted.has(word) ? counts[at]! : 0), 0);
}

/** `0, 1, 2, 3+` and `<30, >=30` stay categories, until the user says otherwise. */
function withBounds(column: Column, { readable, filled }: Notation): Column | undefined {
  const { cells, format, declared, type } = column;
  const bounds = format.dateOrder || readable === 0 ? [] : cells.words.filter(isBound);
  if (bounds.length === 0) return undefined;
  const mostly = readable + cellsHolding(column, bounds) >= NUMERIC_SHARE * filled;
  const numeric = !declared && mostly && !cells.words.some(isCode) && isVaried(column);
  return { ...column, type: numeric ? 'numeric' : type, format: { ...format, bounds: true } };
}

/** A few times without seconds, such as `8:00` and `12:00`, are the names of shifts. */
function asTimes(column: Column, { readable, filled }: Notation): Column | undefined {
  const { cells, format, declared } = column;
  if (readable > 0 || declared === 'categorical') return undefined;
  const times = cells.words.filter((word) => !Number.isNaN(parseTime(word)));
  if (times.length === 0 || cellsHolding(column, times) < NUMERIC_SHARE * filled) return undefined;
  const withSeconds = times.filter((time) => /:.*:/.test(time)).length;
  // Beside 1:02:10, 59:30 is minutes and seconds.
  if (withSeconds > 0 && withSeconds < times.length) return undefined;
  if (withSeconds === 0 && times.length <= FEW_VALUES) return undefined;
  return { ...column, type: 'numeric', format: { ...format, dateOrder: 'day-first', time: true } };
}

export const refined = (column: Column, notation: Notation): Column =>
  withBounds(column, notation) ?? asTimes(column, notation) ?? column;
