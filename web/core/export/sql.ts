import { type Notice, notice, say } from '../text/notice.ts';
import { ROOT, Tree } from '../tree/tree.ts';
import { rareClass } from '../wording/labels.ts';
import { missingRule } from '../wording/summaries.ts';
import { featureExpressions } from './code/features.ts';
import { leafRates, type Statement, statements } from './code/program.ts';
import { dialect, identifier, literal, values } from './code/sql-dialect.ts';
import type { Exported, ExportSource } from './index.ts';
import { joinLines, oneLine } from './lines.ts';

/** A window keeps SQLite from merging the two queries, which would read a cell anew for every WHEN. */
const ROW_NUMBER = 'ROW_NUMBER() OVER () AS "row #"';

/** Names each feature's value `_name`, apart from every other column: SQL ignores case. */
function valueColumns(features: string[], others: string[]): Map<string, string> {
  const taken = new Set([...features, ...others].map((name) => name.toLowerCase()));
  return new Map(
    features.map((feature) => {
      let name = `_${feature}`;
      while (taken.has(name.toLowerCase())) name = `_${name}`;
      taken.add(name.toLowerCase());
      return [feature, identifier(name)];
    }),
  );
}

/** A `CASE` takes one branch, where a blending tree takes them all. */
function aboutBlending({ bench }: ExportSource, tree: Tree): Notice[] {
  if (!tree.data.blend || tree.leaves() === 1) return [];
  if (!bench.prepared) return [notice('sqlCannotBlend')];
  const { values, leaves } = bench.predict(bench.prepared.features);
  const differ = values.filter((value, row) => value !== tree.value(leaves[row]!)).length;
  return [notice('sqlCannotBlend'), notice('rowsDiffer', differ, values.length)];
}

/** One flat CASE, since SQLite refuses 25 nested ones. Earlier arms take the other rows away. */
function flatCase(program: Statement[], answerOf: (id: number) => string): string {
  const guards: string[] = [];
  const arms = program.flatMap((statement) => {
    guards.length = statement.level;
    if ('when' in statement) {
      guards.push(statement.when);
      return [];
    }
    const when = guards.length > 0 ? `WHEN ${guards.join('\n      AND ')} THEN` : 'ELSE';
    return `    ${when} ${answerOf(statement.answer)}`;
  });
  return ['  CASE', ...arms, '  END'].join('\n');
}

export function write(source: ExportSource): Exported {
  const { bench, model, texts } = source;
  const { schema, scores } = model;
  const tree = new Tree(model.tree);
  const table = bench.prepared && bench.table;
  const { expressions, notices: unread } = featureExpressions(tree, schema, table, values);
  const columns = valueColumns(
    expressions.map(([feature]) => feature),
    (table?.columns ?? schema.features).map(({ name }) => name),
  );
  const column = (feature: string) => columns.get(feature)!;

  const program = [...statements(tree, dialect(column))];
  const asks = !tree.isLeaf(ROOT);
  const rare = asks ? rareClass(tree) : undefined;
  const answerOf = (id: number) => literal(schema.classes?.[tree.value(id)] ?? tree.value(id));
  const results = [`${flatCase(program, answerOf)} AS prediction`];
  // A rare class wins few leaves or none, so its rate is what ranks the rows.
  if (rare !== undefined) {
    results.push(`${flatCase(program, (id) => literal(leafRates(tree, id)[rare]!))} AS rate`);
  }

  const notices = [...aboutBlending(source, tree), ...unread];
  const comments = [
    texts.output.treeTitle(schema.target, tree.leaves()),
    ...(asks ? [texts.output.code.sqlUse] : []),
    ...(rare === undefined ? [] : [texts.output.code.sqlRate(schema.classes![rare]!)]),
    ...(scores.test || scores.validation ? [texts.output.code.sqlHeldOut(scores.train.rows)] : []),
    ...(asks && !tree.data.blend ? [missingRule(model, texts)] : []),
    ...notices.map((each) => say(each, texts)),
  ];
  const read = expressions.map(([feature, value]) => `    ${value} AS ${column(feature)}`);
  const query = !asks
    ? [`SELECT ${answerOf(ROOT)} AS prediction FROM data;`]
    : [
        `SELECT\n${results.join(',\n')}`,
        `FROM (\n  -- ${texts.output.code.sqlReading}\n  SELECT`,
        ['    data.*', ...read, `    ${ROW_NUMBER}`].join(',\n'),
        '  FROM data\n) AS features;',
      ];
  return {
    content: joinLines([...comments.map((line) => `-- ${oneLine(line)}`), ...query]),
    notices,
  };
}
