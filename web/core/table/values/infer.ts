// Decides each column's type and how its cells are written, and says whatever was not obvious.
import { type Notice, notice } from '../../text/notice.ts';
import { textAt, wordCounts } from '../cells.ts';
import type { CellFormat, Column, Conventions, NamedCells } from '../types.ts';
import { numbersOf } from './convert.ts';
import { isDoubtfulMarker, isMarkerAmongNumbers, markersAmongCategories } from './markers.ts';
import { type Notation, notationOf } from './notation.ts';
import { isCode } from './numbers.ts';

/** Numbers with a few stray texts are still numbers, unless they are as few as categories are. */
const NUMERIC_SHARE = 0.8;
const FEW_VALUES = 5;

/** `others`: the table's remaining columns, whose habits settle what these leave open. */
export function inferColumns(
  named: NamedCells[],
  given: Conventions & { separator?: string },
  others: Column[] = [],
): Column[] {
  const isMarker = (word: string) =>
    given.missingMarkers?.includes(word) ?? isMarkerAmongNumbers(word);
  const notations = named.map(({ cells }) => notationOf(cells, isMarker, given));
  const settled = [...notations, ...others.map(({ format }) => format)].filter((n) => !n.guessed);
  const usual = {
    decimal: settled.some(({ decimal }) => decimal === ',') ? ',' : '.',
    dateOrder: settled.find(({ dateOrder }) => dateOrder)?.dateOrder,
  } as const;

  const numeric = named.map((column, at) => {
    const notation = notations[at]!;
    const format: CellFormat = {
      missingMarkers: given.missingMarkers ?? column.cells.words.filter(isMarker),
      decimal: notation.guessed && usual.decimal === ',' ? ',' : notation.decimal,
      dateOrder:
        notation.guessed && notation.dateOrder
          ? (usual.dateOrder ?? notation.dateOrder)
          : notation.dateOrder,
      guessed: notation.guessed,
    };
    return { ...column, type: 'numeric', format, notices: [] } as Column;
  });
  const numbers = numeric.map((column, at) => holdsNumbers(column, notations[at]!));
  const markersOfNumbers = new Set(
    [...numeric.filter((_, at) => numbers[at]), ...others.filter(({ type }) => type === 'numeric')] //
      .flatMap(({ format }) => format.missingMarkers),
  );

  return numeric.map((column, at) => {
    if (numbers[at])
      return Object.assign(column, { notices: aboutNumbers(column, notations[at]!) });
    const missingMarkers =
      given.missingMarkers ?? markersAmongCategories(column.cells.words, markersOfNumbers);
    const text: Column = {
      ...column,
      type: 'categorical',
      format: { ...column.format, missingMarkers },
    };
    return Object.assign(text, { notices: aboutCategories(text, notations[at]!, given) });
  });
}

function holdsNumbers(column: Column, { readable, filled }: Notation): boolean {
  if (column.declared) return column.declared === 'numeric';
  if (readable === 0 || readable < NUMERIC_SHARE * filled) return false;
  if (column.cells.words.some(isCode)) return false;
  if (readable === filled) return true;
  const distinct = new Set<number>();
  return numbersOf(column).some(
    (value) =>
      !Number.isNaN(value) && (!Number.isInteger(value) || distinct.add(value).size > FEW_VALUES),
  );
}

function aboutMarkers({ name, cells, format }: Column): Notice[] {
  const counts = wordCounts(cells);
  const found = format.missingMarkers.filter((marker) => cells.words.includes(marker));
  const count = found.reduce((sum, marker) => sum + counts[cells.words.indexOf(marker)]!, 0);
  return count > 0 ? [notice('markersAreMissing', name, found, count)] : [];
}

function aboutNumbers(column: Column, { example }: Notation): Notice[] {
  const notices = aboutMarkers(column);
  if (example === undefined) return notices;
  const { name, cells, format } = column;
  const [text, value] = [textAt(cells, example), numbersOf(column)[example]!];
  if (format.guessed)
    notices.push(
      notice(format.dateOrder ? 'dateOrderGuessed' : 'decimalGuessed', name, text, value),
    );
  else if (format.dateOrder) notices.push(notice('datesAsNumbers', name, text, value));
  else if (Number(text.replace(',', '.')) !== value)
    notices.push(notice('numberReadAs', name, text, value));
  return notices;
}

function aboutCategories(column: Column, notation: Notation, given: Conventions): Notice[] {
  const { name, cells, format, declared } = column;
  const notices = aboutMarkers(column);
  const values = cells.words.filter((word) => word && !format.missingMarkers.includes(word));
  const doubtful = values.find(isDoubtfulMarker);
  if (doubtful && !given.missingMarkers && !values.includes('+')) {
    notices.push(notice('markerIsCategory', name, doubtful));
  }
  const code = values.find(isCode);
  if (!declared && notation.readable > notation.filled / 2) {
    if (notation.stray !== undefined) {
      notices.push(
        notice('textAmongNumbers', name, notation.stray + 1, textAt(cells, notation.stray)),
      );
    } else if (code) notices.push(notice('codesAsCategories', name, code));
  }
  const twins = findTwins(values);
  if (twins) notices.push(notice('nearlySameValues', name, ...twins));
  return notices;
}

/** Two values that differ only in case or spacing. Single letters often differ so on purpose. */
function findTwins(values: string[]): [string, string] | undefined {
  const seen = new Map<string, string>();
  for (const value of values.slice(0, 1000)) {
    const key = value.normalize('NFKC').toLowerCase().replace(/\s/g, '');
    if (seen.has(key) && key.length > 1) return [seen.get(key)!, value];
    seen.set(key, value);
  }
  return undefined;
}
