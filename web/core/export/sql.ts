import { type Notice, notice, say } from '../text/notice.ts';
import { Tree } from '../tree/tree.ts';
import { missingRule } from '../wording/summaries.ts';
import { featureExpressions } from './code/features.ts';
import { statements } from './code/program.ts';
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

export function write(source: ExportSource): Exported {
  const { bench, model, texts } = source;
  const { schema } = model;
  const tree = new Tree(model.tree);
  const table = bench.prepared && bench.table;
  const { expressions, notices: unread } = featureExpressions(tree, schema, table, values);
  const columns = valueColumns(
    expressions.map(([feature]) => feature),
    (table?.columns ?? schema.features).map(({ name }) => name),
  );
  const column = (feature: string) => columns.get(feature)!;

  // One flat CASE, since SQLite refuses 25 nested ones. Earlier arms take the other rows away.
  const arms: string[] = [];
  const guards: string[] = [];
  let otherwise = '';
  for (const statement of statements(tree, dialect(column))) {
    guards.length = statement.level;
    if ('when' in statement) {
      guards.push(statement.when);
      continue;
    }
    const value = tree.value(statement.answer);
    const answer = literal(schema.classes?.[value] ?? value);
    if (guards.length === 0) otherwise = answer;
    else arms.push(`    WHEN ${guards.join('\n      AND ')} THEN ${answer}`);
  }

  const notices = [...aboutBlending(source, tree), ...unread];
  const comments = [
    texts.output.treeTitle(schema.target, tree.leaves()),
    ...(arms.length > 0 ? [texts.output.code.sqlUse] : []),
    ...(arms.length > 0 && !tree.data.blend ? [missingRule(model, texts)] : []),
    ...notices.map((each) => say(each, texts)),
  ];
  const read = expressions.map(([feature, value]) => `    ${value} AS ${column(feature)}`);
  const query =
    arms.length === 0
      ? [`SELECT ${otherwise} AS prediction FROM data;`]
      : [
          'SELECT\n  CASE',
          arms.join('\n'),
          `    ELSE ${otherwise}\n  END AS prediction`,
          `FROM (\n  -- ${texts.output.code.sqlReading}\n  SELECT`,
          ['    data.*', ...read, `    ${ROW_NUMBER}`].join(',\n'),
          '  FROM data\n) AS features;',
        ];
  return {
    content: joinLines([...comments.map((line) => `-- ${oneLine(line)}`), ...query]),
    notices,
  };
}
