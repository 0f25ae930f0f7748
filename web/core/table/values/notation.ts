// Finds the notation under which most of a column's cells are numbers or dates.
import { asWords, wordCounts } from '../cells.ts';
import type { CellFormat, Cells, Conventions } from '../types.ts';
import { parseCell } from './convert.ts';

export interface Notation extends Omit<CellFormat, 'missingMarkers'> {
  /** Cells that are not missing, and those of them that this notation reads. */
  filled: number;
  readable: number;
  /** A row that shows the notation at work, and the first that it cannot read. */
  example?: number;
  stray?: number;
}

/** A column that shows no number in this many different texts is taken for text at once. */
const PROBE = 200;

export function notationOf(
  stored: Cells,
  isMarker: (word: string) => boolean,
  given: Conventions & { separator?: string },
): Notation {
  // A plain 1.250 is in doubt only beside other commas, or in a file of the kind that has them.
  const commas =
    given.decimal === ',' ||
    stored.words.some((word) => /\d,\d|\.\d{3}\.\d/.test(word)) ||
    (given.separator === ';' && looksGrouped(stored));
  const cells = commas ? asWords(stored) : stored;
  const counts = wordCounts(cells);
  const plain = cells.codes.length - counts.reduce((sum, count) => sum + count, 0);
  const present = [...cells.words.keys()].filter(
    (at) => cells.words[at] && !isMarker(cells.words[at]),
  );
  const total = (words: number[]) => words.reduce((sum, at) => sum + counts[at]!, 0);
  const rowOf = (word?: number) => (word === undefined ? undefined : cells.codes.indexOf(word));

  const readings = candidates(given, commas, cells.words[present[0] ?? 0] ?? '').map((format) => {
    const parse = (at: number) => parseCell(cells.words[at]!, format);
    const hopeless = present.slice(0, PROBE).every((at) => Number.isNaN(parse(at)));
    const values = present.map((at) => (hopeless ? Number.NaN : parse(at)));
    const read = present.filter((_, at) => !Number.isNaN(values[at]));
    return { format, values, read, readable: total(read) + (format.dateOrder ? 0 : plain) };
  });
  const [best, next] = readings.toSorted((a, b) => b.readable - a.readable);
  const { format, values, read, readable } = best!;
  const disputed =
    next?.readable === readable && readable > 0
      ? present.find((_, at) => !Object.is(values[at], next.values[at]))
      : undefined;
  const unusual = read.find(
    (at) => !Number.isFinite(Number(cells.words[at])) || format.decimal === ',',
  );
  return {
    decimal: format.decimal,
    dateOrder: format.dateOrder,
    guessed: disputed !== undefined,
    filled: plain + total(present),
    readable,
    example: rowOf(disputed ?? unusual),
    stray: rowOf(present.find((_, at) => Number.isNaN(values[at]))),
  };
}

/** The likeliest first. */
function candidates(
  given: Conventions & { separator?: string },
  commas: boolean,
  first: string,
): CellFormat[] {
  const european = given.separator === ';';
  const decimals = either(
    given.decimal ?? (commas ? undefined : '.'),
    '.',
    ',',
    european && first.includes(','),
  );
  const orders = either(
    given.dateOrder,
    'month-first',
    'day-first',
    european || !first.includes('/'),
  );
  const base = { missingMarkers: [], guessed: false };
  return [
    ...decimals.map((decimal) => ({ ...base, decimal })),
    ...orders.map((dateOrder) => ({ ...base, decimal: '.' as const, dateOrder })),
  ];
}

function either<const T>(given: T | undefined, usual: T, other: T, otherFirst: boolean): T[] {
  if (given) return [given];
  return otherFirst ? [other, usual] : [usual, other];
}

function looksGrouped(cells: Cells): boolean {
  const head = { ...cells, codes: cells.codes.subarray(0, PROBE) };
  const dotted = asWords(head).words.filter((word) => /\d\.\d/.test(word));
  return dotted.length > 0 && dotted.every((word) => /^-?[1-9]\d{0,2}\.\d{3}$/.test(word));
}
