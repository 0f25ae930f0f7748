import type { CellFormat } from './types.ts';
import { parseCell } from './values/convert.ts';
import { isCode } from './values/numbers.ts';

/** How a column writes its values, and the range that they cover. */
export interface Scale {
  format: CellFormat;
  least: number;
  most: number;
}

/** A comma with a blank after it is never inside a number, though it is in `Mar 5, 2024`. */
const BETWEEN = /[;；，、]|,\s+(?!\d{4}(?:$|[,;\s]))|,\s*$/;
const BETWEEN_NUMBERS = /[;；，、]|,\s+|,\s*$/;

/**
 * Reads cut points as the column's own cells are read, into rising order. A bare comma is part of a
 * number (`5,000`) unless only a list (`100,200`) fits the column. `stray`: what could not be read.
 */
export function parseCutPoints(typed: string, { format, least, most }: Scale) {
  const read = (text: string) => {
    const value = parseCell(text, format);
    // A point can only be a decimal point where it groups no thousands.
    return Number.isNaN(value) && !format.dateOrder ? Number(text) : value;
  };
  const valuesOf = (part: string): number[] => {
    const whole = read(part);
    const pieces = part.split(/\s/.test(part) ? /\s+/ : ',').filter(Boolean);
    if (pieces.length < 2 || pieces.some(isCode)) return [whole];
    const list = pieces.flatMap(valuesOf);
    const inRange = (value: number) => value >= least && value <= most;
    return Number.isNaN(whole) || (!inRange(whole) && list.some(inRange)) ? list : [whole];
  };
  const parts = typed
    .split(format.dateOrder ? BETWEEN : BETWEEN_NUMBERS)
    .map((part) => part.trim())
    .filter(Boolean);
  const stray = parts.find((part) => !valuesOf(part).every(Number.isFinite));
  const cuts = stray ? [] : [...new Set(parts.flatMap(valuesOf))].sort((a, b) => a - b);
  return { cuts, stray };
}
