import type { Settings } from '../settings/definitions.ts';
import { resolveSettings } from '../settings/presets.ts';
import { type Notice, notice, refuse } from '../text/notice.ts';
import { categoriesAmong, rowsHaving, rowsWithValue, valuesOf } from './kept.ts';
import { limits } from './limits.ts';
import { recipeColumn, recipeInputs } from './recipes.ts';
import { defaultTarget, targetType, whyLeftOut } from './roles.ts';
import { conventionsOf } from './schema.ts';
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

/** The table's columns, then the recipes'. */
export function columnsWith(table: Table, recipes: Recipe[]): Column[] {
  const columns = [...table.columns];
  for (const recipe of recipes) {
    if (!recipe.name || columns.some(({ name }) => name === recipe.name))
      refuse('nameTaken', recipe.name);
    const inputs = recipeInputs(recipe).map((name) => columnNamed(table.columns, name));
    if (recipe.kind !== 'has-value') inputs.forEach(requireNumbers);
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

function keepRows(
  name: string,
  target: ColumnValues,
  features: ColumnValues[],
  settings: Settings,
) {
  const labelled = rowsWithValue(target);
  if (labelled.length === 0) refuse('emptyTarget', name);
  const notices: Notice[] = [];
  if (labelled.length < target.length) {
    const first = labelled.findIndex((row, at) => row !== at);
    notices.push(
      notice(
        'rowsWithoutTarget',
        name,
        target.length - labelled.length,
        (first < 0 ? labelled.length : first) + 1,
      ),
    );
  }
  const need = settings.missing === 'drop' ? 'every' : settings.blankRows === 'drop' && 'some';
  const rows = need ? rowsHaving(labelled, need, ...features) : labelled;
  if (rows.length === 0) refuse('noCompleteRows');
  if (rows.length < labelled.length) {
    notices.push(
      notice(
        need === 'every' ? 'incompleteRowsDropped' : 'blankRowsDropped',
        labelled.length - rows.length,
      ),
    );
  }
  return { rows, notices };
}

function aboutColumn(column: Column, type: ColumnType): Notice[] {
  const asInferred = ({ code }: Notice) => type === column.type || code === 'markersAreMissing';
  const own = column.notices.filter(asInferred);
  if (type === 'categorical') return own;
  requireNumbers(column);
  const strays = straysOf(column);

  return strays
    ? [...own, notice('straysAreMissing', column.name, strays.count, strays.row, strays.text)]
    : own;
}

/** Turns a table into the engine's columns. Its notices include the table's own. */
export function prepare(
  table: Table,
  settings: Given = {},
  {
    recipes = [],
    classNames = {},
  }: { recipes?: Recipe[]; classNames?: Record<string, string> } = {},
): Prepared {
  if (table.columns.length < 2) refuse('oneColumn', table.columns[0]?.name ?? '');
  const columns = columnsWith(table, recipes);
  const targetColumn = chooseTarget(table.columns, columns, settings);
  const roles = assignRoles(columns, targetColumn, settings);
  const all = columns.map((column, at) => ({
    ...roles[at]!,
    column,
    recipe: recipes[at - table.columns.length],
  }));
  const target = all.find(({ role }) => role === 'target')!;
  const features = all.filter(({ role }) => role === 'feature');
  const columnNotices = [target, ...features].flatMap(({ column, type }) =>
    aboutColumn(column, type),
  );

  const regression = target.type === 'numeric';
  const { rows, notices: rowNotices } = keepRows(
    target.name,
    valuesOf(target.column, target.type),
    features.map(({ column, type }) => valuesOf(column, type)),
    resolveSettings(settings, regression),
  );
  const encode = ({
    column,
    type,
    recipe,
  }: typeof target): { codes: ColumnValues; levels: string[] } =>
    type === 'numeric'
      ? { codes: numbersOf(column), levels: [] }
      : categoriesAmong(column, rows, recipe?.kind === 'bin');

  const { codes: targetValues, levels: classes } = encode(target);
  if (classes.length > limits.classes)
    refuse('tooManyClasses', target.name, classes.length, limits.classes);
  const encoded = features.map(encode);
  const conventions = conventionsOf(table, features);

  return {
    schema: {
      target: target.name,
      classes: regression ? null : classes,
      classNames: Object.fromEntries(
        Object.entries(classNames).filter(([label, name]) => name && classes.includes(label)),
      ),
      features: features.map(
        ({ name, type, recipe, column }, at): Feature => ({
          name,
          type,
          levels: encoded[at]!.levels,
          ...(recipe && { recipe }),
          ...(type === 'numeric' && column.format.dateOrder && { date: true }),
        }),
      ),
      ...(conventions && { conventions }),
    },
    features: encoded.map(({ codes }) => codes),
    target: targetValues,
    rows,
    columns: roles,
    recipes,
    notices: [
      ...table.notices,
      ...(settings.target == null ? [notice('targetChosen', target.name, regression)] : []),
      ...(settings.features ? [] : roles.flatMap(({ reason }) => reason ?? [])),
      ...columnNotices,
      ...rowNotices,
      ...(classes.length === 1 ? [notice('targetHasOneValue', target.name, classes[0]!)] : []),
    ],
  };
}
