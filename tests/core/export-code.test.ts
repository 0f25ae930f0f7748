import { describe, expect, test } from 'vitest';
import { exportTree } from '../../web/core/export/index.ts';
import { languages } from '../../web/core/text/index.ts';
import { base, manyValues, methods, recipes, rows } from '../support/export-cases.ts';
import {
  csv,
  expectCodeAgrees,
  exported,
  predicted,
  reopened,
  runCode,
} from '../support/exports.ts';
import { everyWay, runPrograms } from '../support/programs.ts';
import { tableFrom, train } from '../support/train.ts';

const fresh = await tableFrom(rows(2, { fresh: true }));

describe('SQL and Python give the engine’s prediction on every row', () => {
  test.for(methods)('with %s', async ([, settings]) => {
    const { workbench } = await train(rows(1), { ...base, ...settings });
    await expectCodeAgrees(workbench, fresh);
  });

  test.for(['surrogate', 'impute'])('with recipes and missing values by %s', async (missing) => {
    const features = recipes.map(({ name }) => name);
    const { workbench } = await train(rows(1), { target: 'label', features, missing }, { recipes });
    for (const name of features) expect(await exported(workbench, 'sql')).toContain(`"_${name}"`);
    await expectCodeAgrees(workbench, fresh);
  });

  test.for([
    ['percentages', ['8.8%', '9%', '31%', '140%']],
    ['money', ['$950', '$999.50', '$1,200', '$12,000']],
    ['thousands', ['950', '1,200', '1,300', '12,000']],
    ['decimal commas', ['0,5', '1,25', '1,3', '10']],
    ['dates and times', ['2024-12-31', '2025-01-01 08:00', '2025-01-01 09:30:15', '2025-02-01']],
    [
      'dates as Chinese Excel writes them',
      ['2024/2/9', '2024/2/10', '2024/11/1 8:05', '2024/11/1 10:00:30'],
    ],
    ['dates in Chinese', ['2024年2月9日', '2024年2月10日', '2024年11月1日', '2025年1月1日']],
    ['dates that begin with the month', ['2/9/2024', '2/13/2024', '11/1/2024', '1/1/2025']],
    [
      'hours of one digit',
      ['2024-11-20 9:30', '2024-11-20 9:45', '2024-11-20 14:30', '2024-11-21 8:00'],
    ],
    [
      'times with a fraction or a zone',
      ['2025-01-01T08:00:00Z', '2025-01-01T08:00:01.5Z', '2025-01-01 08:00:02+08:00', '2025-01-02'],
    ],
    ['times of day', ['0:00:00', '8:05:00', '8:05:30', '14:30:00']],
    ['bounds', ['<1', '2', '>20', '65+']],
    ['bounds in words', ['Less than 1', '2.5', '大于20', '65 or more']],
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
    expect(await exported(workbench, 'sql')).toMatch(/THEN 0.25\s+ELSE 0\s+END AS rate/);
    await expectCodeAgrees(workbench);
  });

  test('where a database has turned yes and no into truth values', async () => {
    const { workbench } = await train('member,y\nyes,p\nno,q\nno,q');
    expect(await runCode(workbench, await tableFrom('member\nfalse\nTrue\nTRUE'))).toEqual(
      everyWay(['q', 'p', 'p']),
    );
  });

  test('where a name keeps the blank that it has in the file', async () => {
    const { workbench } = await train('x ,y\n1,p\n5,q\n6,q');
    const [sql, python] = [await exported(workbench, 'sql'), await exported(workbench, 'python')];
    const job = { sql, python, columns: ['x '], text: [['1'], ['5']] };
    expect(await runPrograms(job)).toEqual(everyWay(['p', 'q']));
  });

  test('in a tree far deeper than either language can nest', async () => {
    const alternating = Array.from({ length: 300 }, (_, x) => [x + 0.25, 'ab'[x % 2]]);
    const { workbench, tree } = await train(csv(['x', 'side'], ...alternating));
    expect(Math.max(...[...tree.walk()].map((id) => tree.depth(id)))).toBe(299);
    expect(await expectCodeAgrees(workbench)).toEqual(alternating.map(([, side]) => side));
  });

  test('with surrogates on a split of many branches', async () => {
    const settings = { target: 'y', features: ['town', 'zip', 'x'], branching: 'multiway' };
    const choices = [{ path: [], split: { feature: 'town' } }];
    const { workbench, tree } = await train(manyValues(400, 30), settings, { choices });
    expect(tree.split(0).surrogates).not.toEqual([]);
    await expectCodeAgrees(workbench, await tableFrom(manyValues(200, 35)));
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
