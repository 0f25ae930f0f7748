import type { Settings } from '../settings/definitions.ts';
import { resolveSettings } from '../settings/presets.ts';
import { type Notice, notice, refuse } from '../text/notice.ts';
import { aboutCounts } from './count-hints.ts';
import { categoriesAmong, keepRows, valuesOf } from './kept.ts';
import { limits } from './limits.ts';
import { inOrder, orderOf } from './order.ts';
import { recipeColumn, recipeInputs } from './recipes.ts';
import { defaultTarget, targetType, whyLeftOutOfCounted } from './roles.ts';
import {
  aboutCellsAsNumbers,
  conventionsOf,
  headingsAmong,
  paddedAmong,
  spellingsAmong,
} from './schema.ts';
import { columnNamed } from './table.ts';
import type {
  Column,
  ColumnRole,
  ColumnType,
  ColumnValues,
  Feature,
  Prepared,
  Recipe,
  Table,
} from './types.ts';
import { numbersOf, straysOf } from './values/convert.ts';
import { byClass, meanWeight, weightColumn, weightsOf } from './weights.ts';

type Given = Partial<Settings>;

interface Used extends ColumnRole {
  column: Column;
  recipe?: Recipe;
  order?: string[];
}

/** The table's columns, then the recipes'. */
export function columnsWith(table: Table, recipes: Recipe[]): Column[] {
  const columns = [...table.columns];
  for (const recipe of recipes) {
    if (!recipe.name || columns.some(({ name }) => name === recipe.name))
      refuse('nameTaken', recipe.name);
    const inputs = recipeInputs(recipe).map((name) => columnNamed(table.columns, name));
    if (recipe.kind !== 'has-value') inputs.forEach(requireNumbers);
    const dated = 'left' in recipe && inputs.find(({ format }) => format.dateOrder);
    if (dated) refuse('dateArithmetic', dated.name);
    columns.push(recipeColumn(recipe, inputs));
  }
  return columns;
}

function requireNumbers(column: Column): void {
  const strays = column.type === 'categorical' && straysOf(column);
  if (strays && numbersOf(column).every(Number.isNaN))
    refuse('notNumbers', column.name, strays.text);
}

function chooseTarget(
  { columns: own, reading }: Table,
  columns: Column[],
  settings: Given,
  weight?: Column,
): Column {
  if (settings.target != null) return columnNamed(columns, settings.target);
  const spokenFor = new Set([...(settings.features ?? []), ...(settings.ignore ?? [])]);
  const free = own.filter(
    (column) => !spokenFor.has(column.name) && column !== weight && column.role !== 'left-out',
  );
  const declared = free.find(({ role }) => role === 'target');
  if (declared) return declared;
  const asWeka = settings.like === 'weka' && reading.format === 'arff' && reading.edition !== 1;
  if (asWeka && free.length > 0) return free.at(-1)!;
  return defaultTarget(free.length > 0 ? free : own);
}

function assignRoles(
  columns: Column[],
  target: Column,
  settings: Given,
  weight?: Column,
): ColumnRole[] {
  const repeats = weight ? meanWeight(weight) : 1;
  // Whoever lists a column's values in order means it to be used.
  const whyLeftOut = (column: Column) =>
    orderOf(settings, column.name) ? undefined : whyLeftOutOfCounted(column, repeats);
  const [features, ignore, categorical, numeric] = (
    ['features', 'ignore', 'categorical', 'numeric'] as const
  ).map(
    (setting) =>
      settings[setting] && new Set(settings[setting].map((name) => columnNamed(columns, name))),
  );
  const ordered = Object.keys(settings.ordered ?? {}).map((name) => columnNamed(columns, name));
  const typeOf = (column: Column): ColumnType => {
    const asCategories = categorical?.has(column) || ordered.includes(column);
    if (asCategories && numeric?.has(column)) refuse('twoTypes', column.name);
    if (asCategories) return 'categorical';
    if (numeric?.has(column)) return 'numeric';
    if (column !== target) return column.type;
    return settings.criterion === 'variance' ? column.type : targetType(column, repeats);
  };

  const wanted = columns.filter(
    (column) =>
      column !== target &&
      column !== weight &&
      !ignore?.has(column) &&
      (features?.has(column) ?? true),
  );
  const usable = features ? wanted : wanted.filter((column) => !whyLeftOut(column));
  const lastResort = wanted
    .filter((column) => whyLeftOut(column)?.code !== 'emptyColumn')
    .slice(-1);
  const used = new Set(usable.length > 0 ? usable : lastResort);
  if (used.size === 0) refuse('noFeatures', target.name);

  return columns.map((column): ColumnRole => {
    const [name, type] = [column.name, typeOf(column)];
    if (column === target) return { name, type, role: 'target' };
    if (column === weight) return { name, type: 'numeric', role: 'weight' };
    if (used.has(column)) return { name, type, role: 'feature' };
    const reason = ignore?.has(column) ? undefined : whyLeftOut(column);
    return { name, type, role: 'left-out', ...(reason && { reason }) };
  });
}

function aboutColumn({ column, type }: Used): Notice[] {
  const asInferred = ({ code }: Notice) => type === column.type || code === 'markersAreMissing';
  const own = column.notices.filter(asInferred);
  if (type === 'categorical') return own;
  requireNumbers(column);
  return [...own, ...aboutCellsAsNumbers(column)];
}

/** Amounts that were read as text seldom repeat, and so pass for an identifier. */
function aboutLeftOut({ column, reason }: Used): Notice[] {
  const causes = ['numbersWithUnit', column.cells.mark && 'textAmongNumbers'];
  return reason ? [reason, ...column.notices.filter(({ code }) => causes.includes(code))] : [];
}

function encode(
  { name, type, role, column, recipe, order }: Used,
  rows: Uint32Array,
): [Feature, ColumnValues] {
  const feature = { name, type, levels: [], ...(recipe && { recipe }) };
  if (type === 'numeric') {
    const { dateOrder, time } = column.format;
    return [
      { ...feature, ...(dateOrder && { date: true }), ...(time && { time }) },
      numbersOf(column),
    ];
  }
  const found = categoriesAmong(column, rows, recipe?.kind === 'bin');
  const { codes, levels } = order ? inOrder(name, found, order, role === 'target') : found;
  const aliases = column.aliases?.filter(
    ([from, to]) => levels.includes(to) && !levels.includes(from),
  );
  return [{ ...feature, levels, ...(aliases?.length && { aliases }) }, codes];
}

interface Shaping {
  recipes?: Recipe[];
  classNames?: Record<string, string>;
}

/** With a count for each class, the classes are the target and the counts are the weights. */
function counted(table: Table, settings: Given): [Table, Given] {
  const { classCounts, weight } = settings;
  if (!classCounts?.length) return [table, settings];
  if (weight != null) refuse('weightWithClassCounts');
  const long = byClass(table, ...classCounts);
  const [target, count] = long.columns.slice(-2).map(({ name }) => name);
  if (settings.target != null && settings.target !== target) refuse('targetWithClassCounts');
  const others = (names?: string[] | null) => names?.filter((name) => !classCounts.includes(name));
  const { features, ignore, categorical, numeric } = settings;
  const lists = {
    features: others(features),
    ignore: others(ignore),
    categorical: others(categorical),
    numeric: others(numeric),
  };
  return [
    long,
    {
      ...settings,
      ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list)),
      target,
      weight: count,
    },
  ];
}

/** Turns a table into the engine's columns. Its notices include the table's own. */
export function prepare(read: Table, given: Given = {}, shaping: Shaping = {}): Prepared {
  const [table, settings] = counted(read, given);
  const { recipes = [], classNames = {} } = shaping;
  if (table.columns.length < 2) refuse('oneColumn', table.columns[0]?.name ?? '');
  const columns = columnsWith(table, recipes);
  const weight = weightColumn(table, settings);
  const roles = assignRoles(
    columns,
    chooseTarget(table, columns, settings, weight),
    settings,
    weight,
  );
  const all = columns.map(
    (column, at): Used => ({
      ...roles[at]!,
      column,
      recipe: recipes[at - table.columns.length],
      order: orderOf(settings, column.name),
    }),
  );
  const target = all.find(({ role }) => role === 'target')!;
  const features = all.filter(({ role }) => role === 'feature');
  const aboutColumns = [target, ...features].flatMap(aboutColumn);

  const regression = target.type === 'numeric';
  const kept = keepRows(
    target.name,
    valuesOf(target.column, target.type),
    features.map(({ column, type }) => valuesOf(column, type)),
    resolveSettings(settings, regression),
    weight,
  );
  const [{ levels: classes }, targetValues] = encode(target, kept.rows);
  if (classes.length > limits.classes) {
    refuse('tooManyClasses', target.name, classes.length, limits.classes);
  }
  const encoded = features.map((feature) => encode(feature, kept.rows));
  const named = Object.entries(classNames).filter(([of, name]) => name && classes.includes(of));
  const conventions = conventionsOf(table, features);
  const spellings = spellingsAmong(table, features);
  const padded = paddedAmong(table, features);
  const headings = headingsAmong(table, features);

  return {
    table,
    schema: {
      target: target.name,
      classes: regression ? null : classes,
      classNames: Object.fromEntries(named),
      features: encoded.map(([feature]) => feature),
      ...(conventions && { conventions }),
      ...(spellings.length > 0 && { spellings }),
      ...(headings.length > 0 && { headings }),
      ...(padded.length > 0 && { padded }),
    },
    features: encoded.map(([, values]) => values),
    target: targetValues,
    ...(weight && { weights: weightsOf(weight) }),
    rows: kept.rows,
    columns: roles,
    recipes,
    notices: [
      ...table.notices,
      ...(settings.target == null ? [notice('targetChosen', target.name, regression)] : []),
      ...(weight && settings.weight == null ? [notice('weightsFromFile', weight.name)] : []),
      ...(weight ? [] : aboutCounts(table, settings)),
      ...(settings.features ? [] : all.flatMap(aboutLeftOut)),
      ...aboutColumns,
      ...kept.notices,
      ...(classes.length === 1 ? [notice('targetHasOneValue', target.name, classes[0]!)] : []),
    ],
  };
}
