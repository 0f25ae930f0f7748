// The query that an analyst would write: find each row's leaf, then say what the leaf answers.

import { inputsOf } from '../../table/schema.ts';
import { type Notice, notice } from '../../text/notice.ts';
import { askedFeatures } from '../../tree/asked.ts';
import type { Tree } from '../../tree/tree.ts';
import { predictionText } from '../../wording/labels.ts';
import { isIso } from '../code/numbers.ts';
import { blockOf, leafRates } from '../code/program.ts';
import { Readings } from '../code/reading.ts';
import { rateClass } from '../rate-class.ts';
import type { ExportSource } from '../source.ts';
import { caseOf } from './case.ts';
import { type Dialect, databaseNames, untriedDialects } from './dialects.ts';
import { columnName, freeName, tableName } from './names.ts';
import { comment, type Query } from './query.ts';
import { TypedColumns } from './typed-columns.ts';
import { recipeCode, typedSyntax } from './typed-syntax.ts';

/** Leaves are numbered as the rules are. Splits at which a row can stay come after them. */
function numbered(tree: Tree): Map<number, number> {
  const ids = [...tree.walk()];
  const stays = ids.filter((id) => !tree.isLeaf(id) && tree.split(id)!.fallback === null);
  return new Map([...ids.filter((id) => tree.isLeaf(id)), ...stays].map((id, at) => [id, at + 1]));
}

/** The leaf is named once, because a database puts its whole CASE wherever it is named. */
function byLeaf(leaf: string, ends: Map<number, number>, valueAt: (id: number) => string): string {
  const values = Array.from(ends.keys(), valueAt);
  if (new Set(values).size === 1) return `  ${values[0]}`;
  const arms = values.map((value, at) => `    WHEN ${at + 1} THEN ${value}`);
  return [`  CASE ${leaf}`, ...arms, '  END'].join('\n');
}

/** Columns that a loader is likely to leave as text, which plain SQL would compare wrongly. */
function untyped(readings: Readings, columns: string[], dialect: Dialect): Notice[] {
  return columns.flatMap((column) => {
    const { samples, decimalCommas, dated, time } = readings.habits(column);
    const isUsual = (text: string) =>
      time ? /^[\d:]+$/.test(text) : isIso(text.replace(/ (?=\d:)/, ' 1')) && !/m$/i.test(text);
    const unusual = samples.find((text) => !dated || !isUsual(text));
    const example = unusual ?? (decimalCommas ? '1,1' : undefined);
    if (example === undefined) return [];
    if (!dated) return notice('sqlNeedsNumbers', column, example);
    return notice(dialect === 'sqlite' ? 'sqlNeedsIsoDates' : 'sqlNeedsDates', column, example);
  });
}

export function plainQuery(source: ExportSource, tree: Tree, dialect: Dialect): Query {
  const { handle, model, texts, options } = source;
  const { schema } = model;
  const { table = 'data', exactNames = false } = options;
  const words = texts.output.code;
  const rows = handle.prepared && handle.table;
  const readings = new Readings(schema, rows);
  const columns = new TypedColumns(dialect, readings, exactNames);
  const { database } = columns;
  const asked = askedFeatures(tree, schema.features);

  const known = rows?.columns.map(({ name }) => name) ?? schema.features.flatMap(inputsOf);
  const taken = new Set([...known, schema.target].map((name) => name.toLowerCase()));
  const [leaf, prediction, rate, positiveRate] = [
    'leaf',
    'prediction',
    'rate',
    'positive_rate',
  ].map((name) => freeName(name, 'tree_', taken)) as [string, string, string, string];
  const recipes = asked.flatMap(({ recipe }) => recipe ?? []);
  const recipeNames = new Map(recipes.map(({ name }) => [name, freeName(name, 'tree_', taken)]));

  const ends = numbered(tree);
  const toLeaf = caseOf(
    blockOf(tree, typedSyntax(tree, asked, columns, recipeNames)),
    (id) => `${ends.get(id)}  ${comment(predictionText(schema, tree.value(id)))}`,
    '    ',
  );
  const made = recipes.map((recipe) => {
    const name = columnName({ quote: database.quote }, recipeNames.get(recipe.name)!, true);
    return `    ${recipeCode(recipe, columns)} AS ${name}`;
  });
  const from = `${tableName(database, table, exactNames)} AS t`;
  const inner =
    made.length > 0 ? `(\n    SELECT t.*,\n${made.join(',\n')}\n    FROM ${from}\n  ) AS t` : from;

  const { classes } = schema;
  const positive = rateClass(tree);
  const rateOf = (id: number, label: number) => database.number(leafRates(tree, id)[label]!);
  const results = new Map<string, (id: number) => string>();
  results.set(prediction, (id) =>
    classes ? database.text(classes[tree.value(id)]!) : database.number(tree.value(id)),
  );
  if (classes) results.set(rate, (id) => rateOf(id, tree.value(id)));
  if (positive !== undefined) results.set(positiveRate, (id) => rateOf(id, positive));
  const selected = Array.from(
    results,
    ([name, valueAt]) => `${byLeaf(leaf, ends, valueAt)} AS ${name}`,
  );

  const numeric = asked.filter(({ type, recipe }) => type === 'numeric' || recipe?.kind === 'bin');
  return {
    comments: [
      words.sqlTyped(databaseNames[dialect]),
      ...(untriedDialects.includes(dialect) ? [words.sqlUntried] : []),
      ...(database.fold && !exactNames ? [words.sqlFolded] : []),
      words.sqlLeaf(leaf, ends.size > tree.leaves() ? tree.leaves() : undefined),
      ...(classes ? [words.sqlOwnRate(rate)] : []),
      ...(positive === undefined ? [] : [words.sqlRate(positiveRate, classes![positive]!)]),
      ...Array.from(columns.caveats, (caveat) => words.sqlCaveats[caveat]),
    ],
    notices: untyped(readings, [...new Set(numeric.flatMap(inputsOf))], dialect),
    text: [
      `SELECT\n${['  t.*', ...selected].join(',\n')}`,
      'FROM (\n  SELECT\n    t.*,',
      // A bare root's number ends in a comment.
      `${toLeaf}${asked.length > 0 ? ' ' : '\n    '}AS ${leaf}`,
      `  FROM ${inner}\n) AS t;`,
    ].join('\n'),
  };
}
