import type { Settings } from '../settings/definitions.ts';
import { resolveSettings } from '../settings/presets.ts';
import { type Notice, notice, refuse } from '../text/notice.ts';
import { categoriesAmong, keepRows, valuesOf } from './kept.ts';
import { limits } from './limits.ts';
import { recipeColumn, recipeInputs } from './recipes.ts';
import { defaultTarget, targetType, whyLeftOut } from './roles.ts';
import { conventionsOf, spellingsAmong } from './schema.ts';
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

type Given = Partial<Settings>;

interface Used extends ColumnRole {
  column: Column;
  recipe?: Recipe;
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

function chooseTarget(own: Column[], columns: Column[], settings: Given): Column {
  if (settings.target != null) return columnNamed(columns, settings.target);
  const spokenFor = new Set([...(settings.features ?? []), ...(settings.ignore ?? [])]);
  const free = own.filter(({ name }) => !spokenFor.has(name));
  return defaultTarget(free.length > 0 ? free : own);
}

function assignRoles(columns: Column[], target: Column, settings: Given): ColumnRole[] {
  const [features, ignore, categorical, numeric] = (
    ['features', 'ignore', 'categorical', 'numeric'] as const
  ).map(
    (setting) =>
      settings[setting] && new Set(settings[setting].map((name) => columnNamed(columns, name))),
  );
  const typeOf = (column: Column): ColumnType => {
    if (categorical?.has(column) && numeric?.has(column)) refuse('twoTypes', column.name);
    if (categorical?.has(column)) return 'categorical';
    if (numeric?.has(column)) return 'numeric';
    if (column !== target) return column.type;
    return settings.criterion === 'variance' ? column.type : targetType(column);
  };

  const wanted = columns.filter(
    (column) => column !== target && !ignore?.has(column) && (features?.has(column) ?? true),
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
  const strays = straysOf(column);

  return strays
    ? [...own, notice('straysAreMissing', column.name, strays.count, strays.row, strays.text)]
    : own;
}

/** Amounts that were read as text seldom repeat, and so pass for an identifier. */
function aboutLeftOut({ column, reason }: Used): Notice[] {
  const causes = ['numbersWithUnit', column.cells.mark && 'textAmongNumbers'];
  return reason ? [reason, ...column.notices.filter(({ code }) => causes.includes(code))] : [];
}

function encode({ name, type, column, recipe }: Used, rows: Uint32Array): [Feature, ColumnValues] {
  const feature = { name, type, levels: [], ...(recipe && { recipe }) };
  if (type === 'numeric') {
    return [column.format.dateOrder ? { ...feature, date: true } : feature, numbersOf(column)];
  }
  const { codes, levels } = categoriesAmong(column, rows, recipe?.kind === 'bin');
  return [{ ...feature, levels }, codes];
}

interface Shaping {
  recipes?: Recipe[];
  classNames?: Record<string, string>;
}

/** Turns a table into the engine's columns. Its notices include the table's own. */
export function prepare(table: Table, settings: Given = {}, shaping: Shaping = {}): Prepared {
  const { recipes = [], classNames = {} } = shaping;
  if (table.columns.length < 2) refuse('oneColumn', table.columns[0]?.name ?? '');
  const columns = columnsWith(table, recipes);
  const roles = assignRoles(columns, chooseTarget(table.columns, columns, settings), settings);
  const all = columns.map(
    (column, at): Used => ({ ...roles[at]!, column, recipe: recipes[at - table.columns.length] }),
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
  );
  const [{ levels: classes }, targetValues] = encode(target, kept.rows);
  if (classes.length > limits.classes) {
    refuse('tooManyClasses', target.name, classes.length, limits.classes);
  }
  const encoded = features.map((feature) => encode(feature, kept.rows));
  const named = Object.entries(classNames).filter(([of, name]) => name && classes.includes(of));
  const conventions = conventionsOf(table, features);
  const spellings = spellingsAmong(table, features);

  return {
    schema: {
      target: target.name,
      classes: regression ? null : classes,
      classNames: Object.fromEntries(named),
      features: encoded.map(([feature]) => feature),
      ...(conventions && { conventions }),
      ...(spellings.length > 0 && { spellings }),
    },
    features: encoded.map(([, values]) => values),
    target: targetValues,
    rows: kept.rows,
    columns: roles,
    recipes,
    notices: [
      ...table.notices,
      ...(settings.target == null ? [notice('targetChosen', target.name, regression)] : []),
      ...(settings.features ? [] : all.flatMap(aboutLeftOut)),
      ...aboutColumns,
      ...kept.notices,
      ...(classes.length === 1 ? [notice('targetHasOneValue', target.name, classes[0]!)] : []),
    ],
  };
}
