// Reads another table as the training table was read, for prediction.
import { type Notice, notice, refuse } from '../text/notice.ts';
import { recode } from './kept.ts';
import { cook, recipeInputs } from './recipes.ts';
import {
  type Column,
  type ColumnValues,
  type Conventions,
  type Feature,
  MISSING_CODE,
  type Schema,
  type Table,
  UNSEEN_CODE,
} from './types.ts';
import { aliasesOf } from './values/aliases.ts';
import { boundsOf, categoriesOf, numbersOf, straysOf } from './values/convert.ts';
import { isMarkerAmongNumbers } from './values/markers.ts';
import { notationOf } from './values/notation.ts';
import { isBound, isCode, parseNumber } from './values/numbers.ts';
import { spellingsOf } from './values/spellings.ts';

export interface Applied {
  /** One for each of the schema's features; all missing where the table lacks the column. */
  features: ColumnValues[];
  rowCount: number;
  notices: Notice[];
}

/** What a later table cannot be trusted to show of how these columns are written. */
export function conventionsOf(
  table: Table,
  features: Pick<Feature, 'name' | 'recipe'>[],
): Conventions | undefined {
  const readBy = (some: typeof features) => {
    const names = new Set(some.flatMap(inputsOf));
    return table.columns.filter(({ name }) => names.has(name));
  };
  const columns = readBy(features);
  // Elsewhere a feature's levels show that a marker is a value; has-value has no such record.
  const watched = readBy(features.filter(({ recipe }) => recipe?.kind === 'has-value'));
  const isValue = (marker: string) =>
    watched.some(
      ({ cells, format }) =>
        cells.words.includes(marker) && !format.missingMarkers.includes(marker),
    );
  const markers = new Set(columns.flatMap(({ format }) => format.missingMarkers));
  const missingMarkers = [...markers].filter((marker) => !isValue(marker));
  const formats = columns.filter(({ type }) => type === 'numeric').map(({ format }) => format);
  const dateOrder = formats.find((format) => format.dateOrder && !format.time)?.dateOrder;
  const conventions: Conventions = {
    ...(missingMarkers.length > 0 && { missingMarkers }),
    ...(formats.some(({ decimal }) => decimal === ',') && { decimal: ',' }),
    ...(dateOrder && { dateOrder }),
  };
  return Object.keys(conventions).length > 0 ? conventions : undefined;
}

const readsNumbers = ({ type, recipe }: Pick<Feature, 'type' | 'recipe'>) =>
  recipe ? recipe.kind !== 'has-value' : type === 'numeric';

export function spellingsAmong(table: Table, features: Omit<Feature, 'levels'>[]) {
  const names = new Set(features.filter(readsNumbers).flatMap(inputsOf));
  return table.columns
    .filter((column) => names.has(column.name) && spellingsOf(column).length > 0)
    .map((column): [string, string[]] => [column.name, spellingsOf(column)]);
}

export function headingsAmong(table: Table, features: Omit<Feature, 'levels'>[]) {
  const names = new Set(features.flatMap(inputsOf));
  return table.columns.flatMap(({ name, heading }): [string, string][] =>
    heading && names.has(name) ? [[name, heading]] : [],
  );
}

export function paddedAmong(table: Table, features: Omit<Feature, 'levels'>[]): string[] {
  const names = new Set(features.filter((feature) => !readsNumbers(feature)).flatMap(inputsOf));
  return table.columns.flatMap(({ name, padded }) => (padded && names.has(name) ? name : []));
}

/** What is to be said of a column that is read as numbers. */
export function aboutCellsAsNumbers(column: Column): Notice[] {
  const [{ name }, bounds, strays] = [column, boundsOf(column), straysOf(column)];
  return [
    ...(bounds ? [notice('boundsAsNumbers', name, bounds.count, bounds.text, bounds.value)] : []),
    ...(strays ? [notice('straysAreMissing', name, strays.count, strays.row, strays.text)] : []),
  ];
}

export const folded = (name: string) => name.normalize('NFKC').toLowerCase().replace(/[\s_]/g, '');

/** The table's columns that a feature is made from. */
export const inputsOf = ({ name, recipe }: Pick<Feature, 'name' | 'recipe'>) =>
  recipe ? recipeInputs(recipe) : [name];

/** By the exact name, else by one that differs only in case and spacing and is no other's. */
export function findColumn({ columns }: Table, name: string, schema: Schema): Column | undefined {
  const exact = columns.find((column) => column.name === name);
  if (exact) return exact;
  const taken = new Set([schema.target, ...schema.features.flatMap(inputsOf)]);
  const alike = columns.filter(
    (column) => !taken.has(column.name) && folded(column.name) === folded(name),
  );
  return alike.length === 1 ? alike[0] : undefined;
}

/** The column under the schema's conventions, wherever its own cells leave a doubt. */
function reread(
  column: Column,
  given: Conventions,
  feature: Feature,
  { conventions: trained = {}, spellings }: Schema,
): Column {
  const { format, cells } = column;
  const numeric = readsNumbers(feature);
  const levels = new Set(feature.recipe ? [] : feature.levels);
  const markers = [
    ...format.missingMarkers,
    ...(trained.missingMarkers ?? []),
    ...(numeric ? cells.words.filter(isMarkerAmongNumbers) : []),
  ];
  const dated = feature.date || (feature.recipe && format.dateOrder);
  const order = (format.guessed ? undefined : format.dateOrder) ?? trained.dateOrder ?? 'day-first';
  const samples = spellings?.filter(([name]) => inputsOf(feature).includes(name)) ?? [];
  const bounded =
    (format.bounds && column.type === 'numeric') ||
    samples.some(([, texts]) => texts.some(isBound));
  // To one who writes decimal commas, 1.250 may be a thousand and more.
  const own = numeric && trained.decimal === ',' ? notationOf(cells, given, true) : format;
  return {
    ...column,
    type: numeric ? 'numeric' : 'categorical',
    format: {
      missingMarkers: markers.filter(
        (marker) => given.missingMarkers?.includes(marker) || !levels.has(marker),
      ),
      decimal: own.guessed && !dated ? (trained.decimal ?? '.') : own.decimal,
      dateOrder: dated ? order : undefined,
      time: feature.time ?? (feature.recipe && format.time),
      bounds: bounded || undefined,
      guessed: false,
    },
  };
}

function matchLevels(column: Column, feature: Feature, trained: Conventions = {}) {
  const { levels } = feature;
  const byText = new Map(levels.map((level, code) => [level, code]));
  for (const [alias, level] of aliasesOf(feature))
    byText.set(alias, byText.get(level) ?? UNSEEN_CODE);
  // A program that has met a missing value writes the category 1 as 1.0.
  const value = (text: string, decimal = trained.decimal ?? '.') =>
    isCode(text) ? Number.NaN : parseNumber(text, decimal);
  const byValue = new Map(levels.map((level, code) => [value(level), code]));
  byValue.delete(Number.NaN);
  const own = categoriesOf(column);
  const mapping = own.levels.map(
    (text) => byText.get(text) ?? byValue.get(value(text, column.format.decimal)) ?? UNSEEN_CODE,
  );
  return {
    codes: recode(own.codes, mapping),
    unseen: own.levels.filter((_, at) => mapping[at] === UNSEEN_CODE),
  };
}

const SHOWN_VALUES = 5;

/** Matches columns by name, and takes every type from the schema. */
export function applySchema(table: Table, schema: Schema): Applied {
  const { rowCount } = table;
  const notices: Notice[] = [];
  const absent = new Set<string>();
  let found = 0;

  const features = schema.features.map((feature): ColumnValues => {
    const { name, type, recipe } = feature;
    const names = inputsOf(feature);
    const inputs = names.flatMap((wanted) => {
      const column = findColumn(table, wanted, schema);
      if (!column) absent.add(wanted);
      return column ? [reread(column, table.reading, feature, schema)] : [];
    });
    found += inputs.length;
    if (inputs.length < names.length) {
      return type === 'numeric'
        ? new Float64Array(rowCount).fill(Number.NaN)
        : new Int32Array(rowCount).fill(MISSING_CODE);
    }
    notices.push(
      ...inputs.filter((input) => input.type === 'numeric').flatMap(aboutCellsAsNumbers),
    );
    const column = recipe ? cook(recipe, inputs) : inputs[0]!;
    if (type === 'numeric') return numbersOf(column);
    const { codes, unseen } = matchLevels(column, feature, schema.conventions);
    if (unseen.length > 0) {
      const rows = codes.reduce((sum, code) => sum + Number(code === UNSEEN_CODE), 0);
      notices.push(
        notice('neverSeenValues', name, unseen.slice(0, SHOWN_VALUES), unseen.length, rows),
      );
    }
    return codes;
  });

  if (found === 0 && absent.size > 0)
    refuse(
      'noMatchingColumns',
      [...absent],
      table.columns.map(({ name }) => name),
    );
  if (table.blankRows) notices.push(notice('blankRowsNotPredicted', table.blankRows));
  if (absent.size > 0) notices.unshift(notice('columnsAbsent', [...absent]));
  return { features, rowCount, notices: [...table.notices, ...notices] };
}
