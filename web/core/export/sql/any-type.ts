// The query for a table whose columns may be of any type: read each cell, then test it.

import type { Tree } from '../../tree/tree.ts';
import { featureExpressions } from '../code/features.ts';
import { blockOf, leafRates } from '../code/program.ts';
import { rateClass } from '../rate-class.ts';
import type { ExportSource } from '../source.ts';
import { literal, syntax, values } from './any-type-syntax.ts';
import { caseOf } from './case.ts';
import { quoted } from './literals.ts';
import { freeName, tableName } from './names.ts';
import type { Query } from './query.ts';

/** A window keeps SQLite from merging the two queries, which would read a cell anew for every WHEN. */
const ROW_NUMBER = 'ROW_NUMBER() OVER () AS "row #"';

export function anyTypeQuery({ handle, model, texts, options }: ExportSource, tree: Tree): Query {
  const { schema } = model;
  const words = texts.output.code;
  const table = handle.prepared && handle.table;
  const { expressions, notices } = featureExpressions(tree, schema, table, values);
  const features = expressions.map(([feature]) => feature);
  const others = (table?.columns ?? schema.features).map(({ name }) => name);
  const taken = new Set([...features, ...others].map((name) => name.toLowerCase()));
  const columns = new Map(features.map((name) => [name, quoted(freeName(`_${name}`, '_', taken))]));
  const column = (feature: string) => columns.get(feature)!;
  const from =
    options.table === undefined
      ? 'data'
      : `${tableName({ quote: (name) => quoted(name) }, options.table)} AS data`;

  const block = blockOf(tree, syntax(column));
  const answerOf = (id: number) => literal(schema.classes?.[tree.value(id)] ?? tree.value(id));
  if (block.arms.length === 0) {
    const text = `SELECT ${answerOf(block.answer)} AS prediction FROM ${from};`;
    return { comments: [], notices, text };
  }
  const results = [`${caseOf(block, answerOf, '  ')} AS prediction`];
  // A rare class wins few leaves or none, so its rate is what ranks the rows.
  const positive = rateClass(tree);
  if (positive !== undefined) {
    results.push(`${caseOf(block, (id) => literal(leafRates(tree, id)[positive]!), '  ')} AS rate`);
  }
  const read = expressions.map(([feature, value]) => `    ${value} AS ${column(feature)}`);
  return {
    comments: [
      words.sqlAnyType,
      words.sqlUse,
      ...(positive === undefined ? [] : [words.sqlRate('rate', schema.classes![positive]!)]),
    ],
    notices,
    text: [
      `SELECT\n${results.join(',\n')}`,
      `FROM (\n  -- ${words.sqlReading}\n  SELECT`,
      ['    data.*', ...read, `    ${ROW_NUMBER}`].join(',\n'),
      `  FROM ${from}\n) AS features;`,
    ].join('\n'),
  };
}
