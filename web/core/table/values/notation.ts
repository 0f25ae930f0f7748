// Finds the notation under which most of a column's cells are numbers or dates.
import { asWords, wordCounts } from '../cells.ts';
import type { CellFormat, Cells, Conventions } from '../types.ts';
import { parseCell } from './convert.ts';
import { isMarkerAmongNumbers } from './markers.ts';

type Way = Pick<CellFormat, 'decimal' | 'dateOrder'>;

export interface Notation extends Way {
  guessed: boolean;
  /** Cells that are not missing, and those of them that this notation reads. */
  filled: number;
  readable: number;
  /** A row that shows the notation at work, and the first that it cannot read. */
  example?: number;
  stray?: number;
}

/** A way of reading that fails on this many different texts at the start is given up. */
const PROBE = 200;

function inOrder<const T>(given: T | undefined, usual: T, other: T, otherFirst: boolean): T[] {
  if (given) return [given];
  return otherFirst ? [other, usual] : [usual, other];
}

/** Every point could be a European thousands separator. */
function looksGrouped(cells: Cells): boolean {
  const head = { ...cells, codes: cells.codes.subarray(0, PROBE) };
  const dotted = asWords(head).words.filter((word) => /\d\.\d/.test(word));
  return dotted.length > 0 && dotted.every((word) => /^-?[1-9]\d{0,2}\.\d{3}$/.test(word));
}

/** The likeliest first. */
function waysToRead(cells: Cells, given: Conventions, european: boolean): Way[] {
  const commas = cells.words.some((word) => /\d,\d/.test(word));
  const inDoubt =
    commas ||
    cells.words.some((word) => /\.\d{3}\.\d{3}(?!\d)/.test(word)) ||
    (european && looksGrouped(cells));
  const decimals = inOrder(
    given.decimal ?? (inDoubt ? undefined : '.'),
    '.',
    ',',
    european && commas,
  );
  const slashes = cells.words.some((word) => word.includes('/'));
  const orders = inOrder(given.dateOrder, 'month-first', 'day-first', european || !slashes);
  return [
    ...decimals.map((decimal) => ({ decimal })),
    ...orders.map((dateOrder): Way => ({ decimal: '.', dateOrder })),
  ];
}

/** `european`: the file is of a kind in which a comma is the usual decimal mark. */
export function notationOf(stored: Cells, given: Conventions, european: boolean): Notation {
  const ways = waysToRead(stored, given, european);
  // Where the comma may be the decimal mark, even a plain 1.250 has to be read again.
  const cells = ways.some(({ decimal }) => decimal === ',') ? asWords(stored) : stored;
  const { words, codes } = cells;
  const counts = wordCounts(cells);
  const cellsHolding = (some: number[]) => some.reduce((sum, word) => sum + counts[word]!, 0);
  const plain = codes.length - counts.reduce((sum, count) => sum + count, 0);
  const isMarker = (word: string) =>
    given.missingMarkers?.includes(word) ?? isMarkerAmongNumbers(word);
  const present = [...words.keys()].filter((word) => words[word] && !isMarker(words[word]));

  const tried = ways.map((way) => {
    const parse = (word: number) => parseCell(words[word]!, way);
    const hopeless = present.slice(0, PROBE).every((word) => Number.isNaN(parse(word)));
    const values = hopeless ? [] : present.map(parse);
    const read = present.filter((_, at) => Number.isFinite(values[at]));
    return { way, values, read, readable: cellsHolding(read) + (way.dateOrder ? 0 : plain) };
  });
  const [best, next] = tried.toSorted((a, b) => b.readable - a.readable);
  const { way, values, read, readable } = best!;
  const disputed =
    next?.readable === readable
      ? present.find((_, at) => !Object.is(values[at], next.values[at]))
      : undefined;
  const unusual = read.find(
    (word) => Number(words[word]!.replace(',', '.')) !== parseCell(words[word]!, way),
  );
  const rowOf = (word?: number) => (word === undefined ? undefined : codes.indexOf(word));
  return {
    ...(readable > 0 ? way : { decimal: '.' }),
    guessed: disputed !== undefined,
    filled: plain + cellsHolding(present),
    readable,
    example: rowOf(disputed ?? unusual),
    stray: rowOf(present.find((_, at) => !Number.isFinite(values[at]))),
  };
}
