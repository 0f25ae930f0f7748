import { randomLcg } from 'd3-random';
import { describe, expect, test } from 'vitest';
import { exportTree } from '../../web/core/export/index.ts';
import { languages } from '../../web/core/text/index.ts';
import {
  csv,
  expectCodeAgrees,
  exported,
  predicted,
  reopened,
  runCode,
} from '../support/exports.ts';
import { everyWay } from '../support/programs.ts';
import { tableFrom, train } from '../support/train.ts';

const HEADER = ['a', 'b', 'c', 'colour', 'size', 'note', 'label', 'amount'];
const FEATURES = ['a', 'b', 'c', 'colour', 'size'];

/**
 * Related columns with holes. Fresh rows also have new categories and more holes, and their numbers
 * go in halves, so that many lie exactly on a threshold.
 */
function rows(seed, { fresh = false } = {}) {
  const random = randomLcg(seed);
  const below = (limit) => Math.floor(random() * limit);
  const holed = (value) => (random() < (fresh ? 0.3 : 0.12) ? ['', '', '?'][below(3)] : value);
  const number = (limit) => (fresh ? below(2 * limit) / 2 : below(limit));
  return csv(
    HEADER,
    ...Array.from({ length: 240 }, () => {
      const [a, c, shade] = [number(10), number(6), below(fresh ? 6 : 5)];
      const b = 9 - a + below(3);
      const amount = a + c + 2 * (shade % 3) + below(3);
      const colour = ['red', 'green', 'blue', 'grey', 'pink', 'new'][shade];
      const size = (shade + below(2)) % 3;
      const note = amount > 9 && below(4) ? 'x' : '';
      const label = ['low', 'mid', 'high'][Number(amount > 7) + Number(amount > 12)];
      return [...[a, b, c, colour, size].map(holed), note, label, amount];
    }),
  );
}

const base = { target: 'label', features: FEATURES, categorical: ['size'] };
const fresh = await tableFrom(rows(2, { fresh: true }));

describe('SQL and Python give the engine’s prediction on every row', () => {
  test.for([
    ['surrogates', {}],
    ['surrogates on a multiway split', { branching: 'multiway' }],
    ['fractional rows', { algorithm: 'c45' }],
    ['imputation', { missing: 'impute' }],
    ['imputation and empty branches', { algorithm: 'id3', missing: 'impute' }],
    ['dropped rows', { missing: 'drop' }],
    [
      'strict thresholds, and rows that stay at a node',
      { like: 'rpart', cp: 0, minSplit: 2, minLeaf: 1 },
    ],
    ['a learnt side for missing values', { like: 'sklearn' }],
    ['thresholds at a value of the rows', { like: 'weka', unrouted: 'heaviest' }],
    ['pruning', { prune: 'reduced-error' }],
    ['linear splits', { oblique: 'linear', maxDepth: 4 }],
    ['curved splits with imputation', { oblique: 'quadratic', missing: 'impute', maxDepth: 3 }],
    ['regression', { target: 'amount', numeric: ['amount'], maxDepth: 5 }],
    ['a bare root', { maxDepth: 0 }],
  ])('with %s', async ([, settings]) => {
    const { workbench } = await train(rows(1), { ...base, ...settings });
    await expectCodeAgrees(workbench, fresh);
  });

  test.for(['surrogate', 'impute'])('with recipes and missing values by %s', async (missing) => {
    const recipes = [
      { kind: 'bin', name: 'band', column: 'a', cuts: [0, 2, 6.5] },
      { kind: 'has-value', name: 'noted', column: 'note' },
      { kind: 'sum', name: 'a+c', left: 'a', right: 'c' },
      { kind: 'difference', name: 'a-b', left: 'a', right: 'b' },
      { kind: 'ratio', name: 'b/c', left: 'b', right: 'c' },
    ];
    const features = recipes.map(({ name }) => name);
    const { workbench } = await train(rows(1), { target: 'label', features, missing }, { recipes });
    for (const name of features) expect(await exported(workbench, 'sql')).toContain(`"_${name}"`);
    await expectCodeAgrees(workbench, fresh);
  });

  test.for([
    ['percentages', ['8.8%', '9%', '31%', '140%']],
    ['money', ['$950', '$999.50', '$1,200', '$12,000']],
    ['decimal commas', ['0,5', '1,25', '1,3', '10']],
    ['dates and times', ['2024-12-31', '2025-01-01 08:00', '2025-01-01 09:30:15', '2025-02-01']],
    [
      'dates as Chinese Excel writes them',
      ['2024/2/9', '2024/2/10', '2024/11/1 8:05', '2024/11/1 10:00:30'],
    ],
    ['dates in Chinese', ['2024年2月9日', '2024年2月10日', '2024年11月1日', '2025年1月1日']],
    ['dates that begin with the month', ['2/9/2024', '2/13/2024', '11/1/2024', '1/1/2025']],
    ['huge numbers', ['1e20', '2e20', '3e25', '4e300']],
  ])('with %s', async ([, cells]) => {
    const labels = ['p', 'q', 'r', 's'];
    const { workbench } = await train(
      csv(['x', 'y'], ...cells.map((cell, at) => [cell, labels[at]])),
      { target: 'y', numeric: ['x'] },
    );
    expect(await expectCodeAgrees(workbench)).toEqual(labels);
    expect(await expectCodeAgrees(await reopened(workbench), workbench.table)).toEqual(labels);
  });

  test('with ranges among numbers', async () => {
    const { workbench } = await train('x,c,y\n1.5,a,p\n2.5,b,q\n8.5,a,r\n9.5,a,r\n7.5,b,r');
    const text = csv(
      ['x', 'c'],
      ['1-2', 'a'],
      ['2+', 'a'],
      ['1.2.3', 'a'],
      ['0_1', 'a'],
      ['2e-1', 'b'],
    );
    expect(await expectCodeAgrees(workbench, await tableFrom(text))).toEqual([
      'r',
      'r',
      'r',
      'r',
      'p',
    ]);
  });

  test('and SQL adds the rate of a rare class', async () => {
    const { workbench } = await train(`x,y\n${'a,no\n'.repeat(8)}${'b,no\n'.repeat(3)}b,yes`);
    expect(await exported(workbench, 'sql')).toMatch(/THEN 0\s+ELSE 0.25\s+END AS rate/);
    await expectCodeAgrees(workbench);
  });

  test('where a database has turned yes and no into truth values', async () => {
    const { workbench } = await train('member,y\nyes,p\nno,q\nno,q');
    expect(await runCode(workbench, await tableFrom('member\nfalse\nTrue'))).toEqual(
      everyWay(['q', 'p']),
    );
  });

  test('in a tree far deeper than either language can nest', async () => {
    const alternating = Array.from({ length: 300 }, (_, x) => [x + 0.25, 'ab'[x % 2]]);
    const { workbench, tree } = await train(csv(['x', 'side'], ...alternating));
    expect(Math.max(...[...tree.walk()].map((id) => tree.depth(id)))).toBe(299);
    expect(await expectCodeAgrees(workbench)).toEqual(alternating.map(([, side]) => side));
  });

  test('with names that would end a string, a comment or a statement', async () => {
    const header = ['x"; --', '_X"; --', 'prediction', 'coding: latin-1 """'];
    const body = [
      ["it's", 1, 'k', "'); --"],
      ['a\\', 1, 'k', '"""\\'],
      ['two\nlines', 1, 'k', '好 {x} %s'],
      ['two\nlines', 2, 'k', '__proto__'],
      ['two\nlines', 2, 'm', 'None'],
    ];
    const { workbench } = await train(csv(header, ...body), {
      target: header[3],
      features: header.slice(0, 3),
    });
    expect(await expectCodeAgrees(workbench)).toEqual(body.map((row) => row[3]));
  });
});

describe('what the code cannot express', () => {
  test('Python blends as the engine does; SQL says that it cannot, and on how many rows', async () => {
    const { workbench, table } = await train(rows(1), { ...base, like: 'weka', prune: 'none' });
    expect((await runCode(workbench, fresh)).pythonOnText).toEqual(predicted(workbench, fresh));

    const engine = predicted(workbench, table);
    const { sqlOnTyped } = await runCode(workbench, table);
    const differ = engine.filter((label, row) => label !== sqlOnTyped[row]).length;
    const { content, notices } = await exportTree(workbench, 'sql', languages.en);
    expect(differ).toBeGreaterThan(0);
    expect(notices.at(-1)).toEqual({ code: 'rowsDiffer', args: [differ, 240] });
    expect(content).toContain(`-- The predictions differ on ${differ} of`);
  });

  test('Python blends the means of a regression tree', async () => {
    const settings = { target: 'amount', numeric: ['amount'], unrouted: 'blend', maxDepth: 4 };
    const { workbench } = await train(rows(1), { ...base, ...settings });
    const near = predicted(workbench, fresh).map((value) => expect.closeTo(value, 10));
    expect((await runCode(workbench, fresh)).pythonOnTyped).toEqual(near);
  });

  test('cells that only the table’s reader understands are named and counted', async () => {
    const text = csv(['day', 'y'], ['5 Mar 2025', 'a'], ['9 Mar 2025', 'a'], ['2 Apr 2025', 'b']);
    const { workbench } = await train(text);
    const { notices } = await exportTree(workbench, 'python', languages.en);
    expect(notices).toEqual([{ code: 'codeCannotRead', args: ['day', '5 Mar 2025', 3] }]);
    const saved = await exportTree(await reopened(workbench), 'sql', languages.en);
    expect(saved.notices).toEqual([{ code: 'codeCannotRead', args: ['day', '1 Mar 1111'] }]);
  });
});
