// Finds the notation under which most of a column's cells are numbers or dates.
import { asWords, provesItsMark, wordCounts } from '../cells.ts';
import type {
  CellFormat,
  Cells,
  Conventions,
  DateOrder,
  DecimalMark,
  ReadOptions,
} from '../types.ts';
import { parseCell } from './convert.ts';
import { markerTest } from './markers.ts';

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

/** A way of reading that falls far behind on this many different texts is given up. */
const PROBE = 200;

/** The likeliest first. */
function decimalsToTry(cells: Cells, european: boolean): DecimalMark[] {
  const { mark, words } = cells;
  const commas = mark === ',' || words.some((word) => /\d,\d/.test(word));
  const points = mark === '.' || words.some((word) => /\d\.\d/.test(word));
  if (mark && !(commas && points) && provesItsMark(cells)) return [mark];
  if (commas) return european ? [',', '.'] : ['.', ','];
  const grouped = (european && mark) || words.some((word) => /\.\d{3}\.\d{3}(?!\d)/.test(word));
  return grouped ? ['.', ','] : ['.'];
}

/** The likeliest first. Where the year always leads, one will do. */
function ordersToTry({ words }: Cells, european: boolean): DateOrder[] {
  const yearLast = words.find((word) => /^\d\d?[-/.]\d/.test(word));
  if (!yearLast) return ['day-first'];
  return european || !yearLast.includes('/')
    ? ['day-first', 'month-first']
    : ['month-first', 'day-first'];
}

/** `european`: the file is of a kind in which a comma is the usual decimal mark. */
export function notationOf(
  stored: Cells,
  given: Conventions & Pick<ReadOptions, 'edition'>,
  european: boolean,
): Notation {
  const decimals = given.decimal ? [given.decimal] : decimalsToTry(stored, european);
  const orders = given.dateOrder ? [given.dateOrder] : ordersToTry(stored, european);
  const ways: Way[] = [
    ...decimals.map((decimal) => ({ decimal })),
    ...orders.map((dateOrder) => ({ decimal: '.' as const, dateOrder })),
  ];
  // Where its mark is in doubt, even a plain 1.250 has to be read again.
  const cells = decimals.every((mark) => mark === (stored.mark ?? mark)) ? stored : asWords(stored);
  const { words, codes } = cells;
  const counts = wordCounts(cells);
  const cellsHolding = (some: number[]) => some.reduce((sum, word) => sum + counts[word]!, 0);
  const plain = codes.length - counts.reduce((sum, count) => sum + count, 0);
  const isUsualMarker = markerTest(given.edition);
  const isMarker = (word: string) => given.missingMarkers?.includes(word) ?? isUsualMarker(word);
  const present = [...words.keys()].filter((word) => words[word] && !isMarker(words[word]));

  const parser = (way: Way) => (word: number) => parseCell(words[word]!, way);
  const probed = ways.map(
    (way) => present.slice(0, PROBE).map(parser(way)).filter(Number.isFinite).length,
  );
  const tried = ways.map((way, index) => {
    const values =
      probed[index]! > Math.max(...probed) / 4 || present.length <= PROBE
        ? present.map(parser(way))
        : [];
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
