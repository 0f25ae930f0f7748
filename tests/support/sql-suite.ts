// What plain SQL must do in every database that the tests can run.
import { expect, test } from 'vitest';
import { readTable } from '../../web/core/table/index.ts';
import { expectPlainSqlAgrees } from './databases.ts';
import { base, manyValues, methods, recipes, rows } from './export-cases.ts';
import { csv, reopened } from './exports.ts';
import { tableFrom, train, trainTable } from './train.ts';

const types = { a: 'real', b: 'double', c: 'decimal(9, 2)', size: 'integer', amount: 'double' };

/** A table in which each cell has a class of its own, so that the tree must tell them all apart. */
export const eachItsOwn = (cells) => csv(['x', 'y'], ...cells.map((cell, at) => [cell, `c${at}`]));

export const TENTHS = Array.from({ length: 30 }, (_, at) => (at / 10 - 0.7).toFixed(1));
export const MOMENTS = [
  '2024-11-20 9:30',
  '2024-11-20 14:30',
  '2024-11-20 23:59:59.750',
  '2024-11-21 00:00',
  '2024-11-21 00:00:01',
  '2024-12-31 18:00',
  '2025-01-01 06:00',
];

export function plainSqlSuite(python, database) {
  const agrees = (bench, table, options) =>
    expectPlainSqlAgrees(python, database, bench, table, options);

  test.for(methods)('with %s', async ([, settings]) => {
    const { workbench } = await train(rows(1), { ...base, ...settings });
    await agrees(workbench, await tableFrom(rows(2, { fresh: true })), { types });
  });

  test.for(['surrogate', 'impute'])('with recipes and missing values by %s', async (missing) => {
    const features = recipes.map(({ name }) => name);
    const { workbench } = await train(rows(1), { target: 'label', features, missing }, { recipes });
    await agrees(workbench, await tableFrom(rows(2, { fresh: true })), { types });
    const whole = { a: 'integer', b: 'integer', c: 'integer' };
    await agrees(workbench, workbench.table, { types: whole });
  });

  test.for([
    ['real', { thresholdAt: 'lower-value' }],
    ['real', { thresholdAt: 'raw-midpoint' }],
    ['real', { onThreshold: 'second' }],
    ['real', { missing: 'impute' }],
    ['double', { thresholdAt: 'raw-midpoint' }],
    ['decimal(9, 2)', { thresholdAt: 'raw-midpoint', onThreshold: 'second' }],
  ])('with values of type %s on the thresholds, under %o', async ([type, settings]) => {
    const { workbench } = await train(eachItsOwn([...TENTHS, '']), { target: 'y', ...settings });
    const twentieths = Array.from({ length: 60 }, (_, at) => (at / 20 - 0.7).toFixed(2));
    await agrees(workbench, await tableFrom(eachItsOwn([...twentieths, ''])), {
      types: { x: type },
    });
  });

  const DAYS = ['2023-04-29', '2023-05-01', '2023-05-03', '2023-12-31', '2024-02-29', '2024-03-01'];
  const IN_UTC = ['2025-01-01T02:00:00Z', '2025-01-01T04:00:00Z', '2025-01-01T23:00:00Z'];
  test.for([
    ['date', DAYS, [...DAYS, '2023-04-30', '2023-05-02', '2024-01-01']],
    ['timestamp', DAYS, ['2023-05-02 00:00', '2023-05-02 10:00', '2023-04-30 23:59:59']],
    ['time', ['0:00:00', '8:05:00', '8:05:01', '12:59:59', '13:00:00', '23:15:00']],
    ['timestamp', MOMENTS],
    ['timestamptz', MOMENTS],
    ['timestamptz', IN_UTC],
    ['timestamp', IN_UTC],
    ['timestamptz', IN_UTC.map((text) => text.replace('Z', '+08:00'))],
  ])('with dates of type %s such as %j', async ([type, cells, fresh = cells]) => {
    for (const thresholds of [{}, { onThreshold: 'second' }, { thresholdAt: 'lower-value' }]) {
      const { workbench } = await train(eachItsOwn(cells), {
        target: 'y',
        numeric: ['x'],
        ...thresholds,
      });
      await agrees(workbench, await tableFrom(eachItsOwn([...fresh, ''])), { types: { x: type } });
    }
  });

  test('with dates in a bin, and in a split on several features', async () => {
    const body = Array.from({ length: 64 }, (_, at) => {
      const [day, n] = [1 + (at % 8), at >> 3];
      return [`2024-03-0${day}`, n, day > n ? 'p' : 'q'];
    });
    const text = csv(['d', 'n', 'y'], ...body);
    const era = { kind: 'bin', name: 'era', column: 'd', cuts: [20240302, 20240305] };
    const binned = await train(text, { features: ['era', 'n'] }, { recipes: [era] });
    const slanted = await train(text, { features: ['d', 'n'], oblique: 'linear' });
    expect(slanted.tree.split(0).test.op).toBe('oblique');
    for (const { workbench, table } of [binned, slanted]) {
      await agrees(workbench, table, { types: { d: 'date', n: 'integer' } });
    }
  });

  test.for([
    ['boolean', ['TRUE', 'FALSE']],
    ['boolean', ['yes', 'no']],
    ['text', ['yes', 'no']],
    ['integer', ['1', '2', '30']],
    ['double', ['1', '2', '30']],
    ['text', ['007', '7', '07']],
    ['char', ['a', 'bb', 'None']],
    ['text', ['red', 'Red', 'RED', 'réd', '好', '🍉', '🍈']],
    ['nocase', ['red', 'Red', 'RED', 'réd']],
  ])('with categories of type %s such as %j', async ([type, cells]) => {
    for (const branching of ['subset', 'multiway']) {
      const settings = { target: 'y', categorical: ['x'], features: ['x'], branching };
      const { workbench, tree } = await train(eachItsOwn(cells), settings);
      expect(tree.leaves()).toBe(cells.length);
      const table = await tableFrom(eachItsOwn([...cells, '']));
      await agrees(await reopened(workbench), table, { types: { x: type } });
    }
  });

  test('with a blank after a name', async () => {
    const { workbench, table } = await train('n,x ,y\n1,a,p\n1,b,q\n1,b,q');
    // DuckDB's reader drops it, and MySQL allows none.
    const headings = ['sqlite', 'postgres'].includes(database) ? { x: 'x ' } : {};
    await agrees(await reopened(workbench), table, { headings });
  });

  test('with blanks before the values', async () => {
    const { workbench, table } = await train('n,x,y\n1, a, p\n1, b, q\n1, b, q');
    await agrees(await reopened(workbench), table, { types: { n: 'integer' }, padding: ' ' });
  });

  test('with a number that stands for a missing value', async () => {
    const text = 'x,y\n1,a\n2,a\n8,b\n9,b\n9,b\n-999,b';
    const table = await readTable({ kind: 'text', name: '', text }, { missingMarkers: ['-999'] });
    const workbench = await trainTable(table, { settings: {} });
    const { prediction } = await agrees(workbench, table, { types: { x: 'integer' } });
    expect(prediction.at(-1)).toBe('b');
  });

  test.for([false, true])('with awkward names and values, exact: %s', async (exactNames) => {
    const header = ['Age', 'order', '纹理', 'x"`; --', 'Rate', 'leaf', 'Prediction'];
    const labels = ["'); --", '"""\\', '好 {x} %s', 'two\nlines', 'a\\', "it's", 'None'];
    const body = labels.map((label, row) => [
      ...header.slice(0, -1).map((_, at) => (at === row ? label : 'k')),
      label,
    ]);
    const settings = { target: 'Prediction', features: header.slice(0, -1) };
    const { workbench, table } = await train(csv(header, ...body), settings);
    const name = database === 'postgres' && !exactNames ? 'user' : 'User';
    const options = { exactNames, name, given: 'User', prefix: 'tree_' };
    expect((await agrees(workbench, table, options)).tree_prediction).toEqual(labels);
  });

  test('with surrogates on a split of many branches', async () => {
    const settings = { target: 'y', features: ['town', 'zip', 'x'], branching: 'multiway' };
    const choices = [{ path: [], split: { feature: 'town' } }];
    const { workbench } = await train(manyValues(400, 30), settings, { choices });
    await agrees(workbench, await tableFrom(manyValues(200, 35)), { types: { x: 'integer' } });
  });

  test('in trees deeper and bushier than a CASE can nest', async () => {
    const chain = Array.from({ length: 300 }, (_, x) => [x + 0.25, 'ab'[x % 2]]);
    const bush = Array.from({ length: 1024 }, (_, x) => [x + 0.25, x]);
    for (const body of [chain, bush]) {
      const { workbench, tree } = await train(csv(['x', 'y'], ...body), { features: ['x'] });
      expect(tree.leaves()).toBe(body.length);
      await agrees(workbench, workbench.table, { types: { x: 'double' } });
    }
  });

  test('with the rate of a rare class', async () => {
    const { workbench, table } = await train(
      `x,y\n${'a,no\n'.repeat(8)}${'b,no\n'.repeat(3)}b,yes`,
    );
    const { positive_rate: rates } = await agrees(workbench, table);
    expect(rates).toEqual([...Array(8).fill(0), ...Array(4).fill(0.25)]);
  });
}
