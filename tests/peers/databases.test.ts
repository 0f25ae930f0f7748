// Exports where people run them: in real databases, and in Python with pandas.
import { afterAll, describe, expect, test } from 'vitest';
import { readTable } from '../../web/core/table/index.ts';
import { runSql } from '../support/databases.ts';
import { base, methods, rows } from '../support/export-cases.ts';
import { exported, predicted } from '../support/exports.ts';
import { pythonRunner } from '../support/python.ts';
import { eachItsOwn, MOMENTS, plainSqlSuite, TENTHS } from '../support/sql-suite.ts';
import { tableFrom, train, trainTable } from '../support/train.ts';

const python = pythonRunner('run_databases.py', [process.env.MELONTREE_DATABASE_PYTHON]);
afterAll(python.stop);

describe.for(['postgres', 'duckdb', 'mariadb', 'mysql'])('plain SQL in %s', (database) =>
  plainSqlSuite(python, database),
);

describe.for(['postgres', 'duckdb'])('SQL for columns of any type in %s', (database) => {
  async function agrees(bench, table, types) {
    const sql = await exported(bench, 'sql');
    const { prediction } = await runSql(python, database, sql, table, { types, exactNames: true });
    const near = (value) => (typeof value === 'number' ? expect.closeTo(value, 12) : value);
    expect(prediction).toEqual(predicted(bench, table).map(near));
  }

  test.for(methods)('with %s', async ([, settings]) => {
    const { workbench } = await train(rows(1), { ...base, ...settings });
    const types = { a: 'real', b: 'double', size: 'integer' };
    await agrees(workbench, await tableFrom(rows(2, { fresh: true })), types);
  });

  test.for([
    ['real', TENTHS],
    ['timestamptz', MOMENTS],
    ['timestamp', MOMENTS],
    ['text', MOMENTS],
    ['boolean', ['yes', 'no']],
    ['time', ['8:05:00', '12:00:30', '23:15:00']],
  ])('with a column of type %s', async ([type, cells]) => {
    const settings = { target: 'y', features: ['x'], thresholdAt: 'lower-value' };
    const { workbench, table, tree } = await train(eachItsOwn(cells), settings);
    expect(tree.leaves()).toBe(cells.length);
    await agrees(workbench, table, { x: type });
  });
});

describe('Python gives the engine’s prediction', () => {
  async function run(content, settings = {}, reading = {}) {
    const bytes = Buffer.from(content);
    const table = await readTable(
      { kind: 'file', name: 'rows.csv', blob: new Blob([bytes]) },
      reading,
    );
    const bench = await trainTable(table, { settings });
    const job = { python: await exported(bench, 'python'), content: [...bytes] };
    const engine = predicted(bench, table);
    expect(new Set(engine).size).toBeGreaterThan(1);
    return { engine, ...(await python.run('predictions', job)) };
  }

  test.for([
    ['holes and markers', rows(1), base],
    ['imputation', rows(1), { ...base, missing: 'impute' }],
    ['a byte-order mark', '\ufeff"x",y\na,p\nb,q\nb,q'],
    ['blanks around names and values', 'n, x ,y\n1, a, p\n1, b, q\n1, b, q'],
    ['truth values', 'x,y\nTRUE,p\nFALSE,q\nFALSE,q\n,q'],
    ['hours of one digit', eachItsOwn(MOMENTS), { features: ['x'] }],
  ])('however a file with %s is loaded', async ([, content, settings]) => {
    const { engine, asTold, plain } = await run(content, settings);
    expect([...asTold, ...plain]).toEqual(Array(5).fill(engine));
  });

  test.for([
    ['None and NA as values', 'x,y\nNone,p\nNA,r\nNuts,q\nNuts,q'],
    ['codes', 'x,y\n007,p\n07,r\n008,q\n008,q', { features: ['x'], categorical: ['x'] }],
    ['semicolons and decimal commas', 'x;y\n0,5;p\n1,5;q\n2,5;q'],
    ['a title', 'Sales in March\n\nx,z,y\na,1,p\nb,1,q\nb,1,q'],
    ['no header', '1.5,p\n2.5,q\n3.5,q', {}, { header: false }],
    ['UTF-16', Buffer.from('\ufeff色泽\t好瓜\n青绿\t是\n浅白\t否\n浅白\t否', 'utf16le')],
  ])('on a file with %s, loaded as its header says', async ([, content, settings, reading]) => {
    const { engine, asTold } = await run(content, settings, reading);
    expect(asTold).toEqual([engine, engine]);
  });
});
