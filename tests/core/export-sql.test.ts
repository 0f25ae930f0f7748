import { afterAll, describe, expect, test } from 'vitest';
import { exportTree } from '../../web/core/export/index.ts';
import { dialects } from '../../web/core/export/sql/dialects.ts';
import { languages } from '../../web/core/text/index.ts';
import { base, manyValues, rows } from '../support/export-cases.ts';
import { csv, exported } from '../support/exports.ts';
import { pythonRunner } from '../support/python.ts';
import { plainSqlSuite } from '../support/sql-suite.ts';
import { sample, train } from '../support/train.ts';

const python = pythonRunner('run_databases.py');
afterAll(python.stop);

// `npm run peers` runs the same in the other databases.
describe('plain SQL gives the engine’s answers in SQLite', () => plainSqlSuite(python, 'sqlite'));

const withoutComments = (sql) => sql.replace(/^--.*\n/gm, '');

test('plain SQL reads as one would write it', async () => {
  const { workbench } = await train(sample('play-tennis'), { algorithm: 'id3' });
  const sql = await exported(workbench, 'sql', { dialect: 'postgres', table: 'Club.Days' });
  expect(withoutComments(sql)).toMatchInlineSnapshot(`
    "SELECT
      t.*,
      CASE leaf
        WHEN 1 THEN 'No'
        WHEN 2 THEN 'Yes'
        WHEN 3 THEN 'Yes'
        WHEN 4 THEN 'Yes'
        WHEN 5 THEN 'No'
      END AS prediction,
      1 AS rate
    FROM (
      SELECT
        t.*,
        CASE
          WHEN t.Outlook = 'Overcast' THEN 3  -- Yes
          WHEN t.Outlook = 'Rain' THEN CASE
            WHEN t.Wind = 'Strong' THEN 5  -- No
            ELSE 4  -- Yes
          END
          WHEN t.Humidity = 'Normal' THEN 2  -- Yes
          ELSE 1  -- No
        END AS leaf
      FROM "club"."days" AS t
    ) AS t;
    "
  `);
});

test.for([
  ['sqlserver', 'dbo.[My ]]x', undefined],
  ['sqlserver', 'dbo.[My table]', '[dbo].[My table]'],
  ['bigquery', 'my-project.sales.rows', '`my-project`.`sales`.`rows`'],
  ['postgres', 'Sales."Q1.final"', '"sales"."Q1.final"'],
  ['mysql', 'x; DROP TABLE y', '`x; DROP TABLE y`'],
  [undefined, 'rows', '"rows"'],
  ['spark', 'sales.', undefined],
  ['duckdb', '', undefined],
])('under %s the table %j is written %s', async ([dialect, table, written]) => {
  const { workbench } = await train('x,y\na,p\nb,q');
  const sql = exported(workbench, 'sql', { dialect, table });
  if (written) expect(await sql).toContain(`FROM ${written} AS `);
  else await expect(sql).rejects.toThrow('cannot name a table');
});

test.for([
  ['sqlserver', "t.[it's]]] COLLATE Latin1_General_100_BIN2 = N'o''k\\'"],
  ['bigquery', "t.`it\\'s]` = 'o\\'k\\\\'"],
  ['spark', "t.`it's]` = 'o\\'k\\\\'"],
])('%s, which no test runs, says so and quotes as its manual does', async ([dialect, test]) => {
  const { workbench } = await train(csv(["it's]", 'y'], ["o'k\\", 'p'], ['b', 'q'], ['b', 'q']));
  const sql = await exported(workbench, 'sql', { dialect });
  expect(sql).toContain(test);
  expect(sql).toContain('has not been run');
});

test('SQL Server gets no truth values, and at most ten levels of CASE', async () => {
  const { workbench } = await train(rows(1), base);
  expect(await exported(workbench, 'sql', { dialect: 'sqlserver' })).not.toMatch(/TRUE|FALSE/);

  const body = Array.from({ length: 4096 }, (_, x) => [x + 0.25, x]);
  const { workbench: bushy } = await train(csv(['x', 'y'], ...body), { features: ['x'] });
  let depth = 0;
  const depths = (await exported(bushy, 'sql', { dialect: 'sqlserver' }))
    .match(/\b(CASE|END)\b/g)
    .map((word) => (word === 'CASE' ? ++depth : --depth));
  expect(Math.max(...depths)).toBeLessThan(10);
});

test.for([
  ['$1', ['$900', '$1,200', '$5']],
  ['1,111', ['900', '1,200', '5']],
  ['1,1', ['0,5', '12', '3']],
])('a column that a loader would leave as text is named: %s', async ([example, cells]) => {
  const rows = cells.map((cell, at) => [cell, 'aba'[at]]);
  const { workbench } = await train(csv(['price', 'y'], ...rows));
  const { notices } = await exportTree(workbench, 'sql', languages.en, { dialect: 'mysql' });
  expect(notices).toEqual([{ code: 'sqlNeedsNumbers', args: ['price', example] }]);
});

test.for(['subset', 'multiway'])(
  'SQL grows as the tree does, with %s splits',
  async (branching) => {
    const settings = { target: 'y', features: ['town', 'zip', 'x'], branching };
    const choices = [{ path: [], split: { feature: 'town' } }];
    const { workbench, tree } = await train(manyValues(3000, 300), settings, { choices });
    const splits = [...tree.walk()].map((id) => tree.split(id) ?? 0);
    for (const dialect of [undefined, ...dialects]) {
      const sql = await exported(workbench, 'sql', { dialect });
      expect(sql.length).toBeLessThan(4 * JSON.stringify(splits).length);
    }
  },
);
