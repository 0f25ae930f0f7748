// Runs SQL on tables with each database's ordinary column types.
import { expect } from 'vitest';
import { predictTable } from '../../web/core/predict/index.ts';
import { cellText } from '../../web/core/table/index.ts';
import { Tree } from '../../web/core/tree/tree.ts';
import { exported, predicted } from './exports.ts';

const TYPES = {
  sqlite: { double: 'REAL', real: 'REAL', nocase: 'TEXT COLLATE NOCASE', interval: 'TIME' },
  postgres: { double: 'float8', nocase: 'text COLLATE nocase', char: 'char(12)' },
  duckdb: { nocase: 'VARCHAR COLLATE NOCASE' },
  mysql: {
    real: 'FLOAT',
    text: 'VARCHAR(99)',
    nocase: 'VARCHAR(99) CHARACTER SET latin1',
    char: 'CHAR(12)',
    timestamp: 'DATETIME(3)',
    timestamptz: 'TIMESTAMP(3) NULL',
    interval: 'TIME',
  },
};
const PREPARATIONS = {
  postgres: [
    "CREATE COLLATION IF NOT EXISTS nocase (provider = icu, locale = 'und-u-ks-level1', deterministic = false)",
    "SET TIME ZONE 'America/New_York'",
  ],
  duckdb: ["SET TimeZone = 'America/New_York'"],
  mysql: ["SET time_zone = '-05:00'"],
};

export const dialectOf = (database) => (database === 'mariadb' ? 'mysql' : database);

/** As a loader would hand a cell to a column of the type. */
function loaded(text, type, dialect) {
  if (text === '' || (text === '?' && type !== 'text')) return null;
  if (type === 'boolean') return /^(true|yes|t)$/i.test(text);
  if (/^(double|real|integer)/.test(type)) return Number(text);
  return dialect === 'mysql' && type.startsWith('timestamp') ? text.replace(/Z$|\+.*/, '') : text;
}

/** `types`: by column, and text where it has none. Names go without quotes unless `exactNames`. */
export async function runSql(python, database, sql, table, options = {}) {
  const { types = {}, exactNames = false, name = 'data', headings = {}, padding = '' } = options;
  const dialect = dialectOf(database);
  const mark = dialect === 'mysql' ? '`' : '"';
  const quoted = (text) => mark + text.replaceAll(mark, mark + mark) + mark;
  const columns = table.columns.map(({ name }) => {
    const [type, heading] = [types[name] ?? 'text', headings[name] ?? name];
    const bare = !exactNames && /^[\p{L}_][\p{L}\d_]*$/u.test(heading) && heading !== 'order';
    return {
      type,
      definition: `${bare ? heading : quoted(heading)} ${TYPES[dialect][type] ?? type}`,
    };
  });
  const rows = Array.from({ length: table.rowCount }, (_, row) =>
    columns
      .map(({ type }, at) => loaded(cellText(table, row, at), type, dialect))
      .map((cell) => (typeof cell === 'string' ? padding + cell : cell)),
  );
  const before = [
    ...(PREPARATIONS[dialect] ?? []),
    `DROP TABLE IF EXISTS ${quoted(name)}`,
    `CREATE TABLE ${quoted(name)} (${columns.map(({ definition }) => definition).join(', ')})`,
  ];
  return python.run('query', { database, before, table: quoted(name), rows, sql });
}

/** The prediction, its rate and the leaf's number are the engine's on every row. */
export async function expectPlainSqlAgrees(python, database, bench, table, options = {}) {
  const { exactNames, given, prefix = '' } = options;
  const sql = await exported(bench, 'sql', {
    dialect: dialectOf(database),
    table: given,
    exactNames,
  });
  const result = await runSql(python, database, sql, table, options);
  const { classes } = bench.model.schema;
  const tree = new Tree(bench.model.tree);
  const rules = [...tree.walk()].filter((id) => tree.isLeaf(id));
  const { values, leaves, probabilities } = predictTable(bench, table, {
    probabilities: Boolean(classes),
  }).predictions;
  const near = (value) => expect.closeTo(value, 12);

  const answers = predicted(bench, table);
  expect(result[`${prefix}prediction`]).toEqual(classes ? answers : answers.map(near));
  expect(result[`${prefix}leaf`].map((leaf) => rules[leaf - 1] ?? 'stays')).toEqual(
    Array.from(leaves, (id) => (tree.isLeaf(id) ? id : 'stays')),
  );
  expect(result[`${prefix}rate`]).toEqual(
    classes
      ? Array.from(values, (label, row) => near(probabilities[row * classes.length + label]))
      : undefined,
  );
  return result;
}
