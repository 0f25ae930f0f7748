// Decides each column's type and how its cells are written, and says whatever was not obvious.
import { type Notice, notice } from '../../text/notice.ts';
import { textAt, wordCounts } from '../cells.ts';
import type { Column, Conventions, NamedCells, ReadOptions } from '../types.ts';
import { spellingGroups } from './aliases.ts';
import { numbersOf } from './convert.ts';
import { isDoubtfulMarker, markersAmongCategories, markerTest } from './markers.ts';
import { type Notation, notationOf } from './notation.ts';
import { isCode, parseNumber } from './numbers.ts';
import { FEW_VALUES, isVaried, NUMERIC_SHARE, refined } from './refine.ts';

type Given = Conventions & Pick<ReadOptions, 'separator' | 'edition'>;

/** Each column's notation; where its own cells leave a doubt, the rest of the table settles it. */
function notationsOf(named: NamedCells[], given: Given, others: Column[]): Notation[] {
  const find = (european: boolean) => named.map(({ cells }) => notationOf(cells, given, european));
  const first = find(given.separator === ';');
  const sure = [...first, ...others.map(({ format }) => format)].filter(({ guessed }) => !guessed);
  const commas = sure.some(({ decimal }) => decimal === ',');
  const order = sure.find(({ dateOrder }) => dateOrder)?.dateOrder;
  return (commas && given.separator !== ';' ? find(true) : first).map((notation) => {
    if (!notation.guessed) return notation;
    if (notation.dateOrder) return { ...notation, dateOrder: order ?? notation.dateOrder };
    return commas ? { ...notation, decimal: ',' } : notation;
  });
}

function asNumbers(
  named: NamedCells,
  { decimal, dateOrder, guessed }: Notation,
  given: Given,
): Column {
  const missingMarkers =
    given.missingMarkers ?? named.cells.words.filter(markerTest(given.edition));
  const format = { missingMarkers, decimal, dateOrder, guessed };
  return { ...named, type: 'numeric', format, notices: [] };
}

/** `others`: the table's remaining columns, whose habits count too. */
export function inferColumns(named: NamedCells[], given: Given, others: Column[] = []): Column[] {
  const notations = notationsOf(named, given, others);
  const columns = named.map((column, at) => {
    const tried = asNumbers(column, notations[at]!, given);
    const typed: Column = holdsNumbers(tried, notations[at]!)
      ? tried
      : { ...tried, type: 'categorical' };
    return given.edition === 1 ? typed : refined(typed, notations[at]!);
  });
  const numeric = [...columns, ...others].filter(({ type }) => type === 'numeric');
  const usedAmongNumbers = new Set(numeric.flatMap(({ format }) => format.missingMarkers));

  columns.forEach((column, at) => {
    if (column.type === 'numeric') column.notices = aboutNumbers(column, notations[at]!);
    else {
      const missingMarkers =
        given.missingMarkers ?? markersAmongCategories(column, usedAmongNumbers, given.edition);
      column.format = { ...column.format, missingMarkers };
      column.notices = aboutCategories(column, notations[at]!, given);
    }
  });
  return columns;
}

function holdsNumbers(column: Column, { readable, filled }: Notation): boolean {
  if (column.declared) return column.declared === 'numeric';
  if (readable === 0 || readable < NUMERIC_SHARE * filled) return false;
  if (column.cells.words.some(isCode)) return false;
  return readable === filled || isVaried(column);
}

function aboutMarkers({ name, cells, format }: Column): Notice[] {
  const counts = wordCounts(cells);
  const holding = (marker: string) => {
    const value = parseNumber(marker, format.decimal);
    const plain = Number.isNaN(value) ? 0 : cells.numbers?.filter((each) => each === value).length;
    return (plain ?? 0) + (counts[cells.words.indexOf(marker)] ?? 0);
  };
  const held = format.missingMarkers.map(holding);
  const found = format.missingMarkers.filter((_, at) => held[at]);
  const count = held.reduce((sum, each) => sum + each, 0);
  return count > 0 ? [notice('markersAreMissing', name, found, count)] : [];
}

/** A spreadsheet counts days from 1900, and saves them so where a date has lost its format. */
function isDayNumbers(column: Column): boolean {
  if (!/(^|[^a-z])(date|day)$|日期/i.test(column.name)) return false;
  return (
    numbersOf(column).every((day) => !(day < 10_000 || day > 60_000)) &&
    column.cells.numbers !== undefined
  );
}

function aboutNumbers(column: Column, { example }: Notation): Notice[] {
  const notices = aboutMarkers(column);
  if (column.format.time) return [...notices, notice('timesAsNumbers', column.name)];
  if (isDayNumbers(column)) notices.push(notice('dayNumbers', column.name));
  if (example === undefined) return notices;
  const { name, cells, format } = column;
  const [text, value] = [textAt(cells, example), numbersOf(column)[example]!];
  if (format.guessed)
    notices.push(
      notice(format.dateOrder ? 'dateOrderGuessed' : 'decimalGuessed', name, text, value),
    );
  else if (format.dateOrder) notices.push(notice('datesAsNumbers', name, text, value));
  else notices.push(notice('numberReadAs', name, text, value));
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
  if (!declared && shareUnit(values)) notices.push(notice('numbersWithUnit', name, values[0]!));
  const [twins] = spellingGroups(values);
  if (twins) notices.push(notice('nearlySameValues', name, twins[0]!, twins[1]!));
  return notices;
}

/** As `5 kg`, `7 kg`, … do, where there are too many to be a few named steps. */
function shareUnit(values: string[]): boolean {
  const unitOf = (value: string) => /^-?\d[\d.,]*\s?(\D{1,6})$/.exec(value)?.[1];
  const unit = values.length > FEW_VALUES && unitOf(values[0]!);
  return Boolean(unit) && values.every((value) => unitOf(value) === unit);
}
