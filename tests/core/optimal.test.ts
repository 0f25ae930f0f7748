import { expect, test } from 'vitest';
import { Formatter } from '../../web/core/explain/formatter.ts';
import { verdict } from '../../web/core/explain/ranking.ts';
import * as library from '../../web/core/index.ts';
import { coverage } from '../../web/core/optimal/coverage.ts';
import { languages } from '../../web/core/text/index.ts';
import { samples } from '../../web/samples/index.ts';
import { describeShared } from '../support/describe-shared.ts';
import { randomTable } from '../support/random-table.ts';
import { sketch } from '../support/sketch.ts';
import { sample, sharedTable, sharedWorkbench, tableFrom, train } from '../support/train.ts';

const best = (maxDepth, settings = {}) => ({ growth: 'optimal', maxDepth, ...settings });
const errorsOf = ({ scores: { train } }) => Math.round((1 - train.accuracy) * train.rows);
const documentOf = async (tree, options) =>
  JSON.parse((await tree.export('json', options)).content);

/** `y` is a xor b, and `hint` agrees with it three times in four. */
const TRAP = `a,b,hint,y\n${[0, 1, 2, 3]
  .flatMap((n) => [0, 1, 2, 3].map((k) => [n >> 1, n & 1, (n >> 1) ^ (n & 1), k]))
  .map(([a, b, y, k]) => `${a},${b},${k === 0 ? 1 - y : y},${y ? 'yes' : 'no'}`)
  .join('\n')}`;

test('looking ahead beats the greedy tree, and says what it won', async () => {
  expect(errorsOf((await train(TRAP, { maxDepth: 2 })).fit)).toBe(4);
  const { workbench, fit, tree } = await train(TRAP, best(2));
  expect(sketch(tree)).toBe('a≤0.5(b≤0.5(no, yes), b≤0.5(yes, no))');
  expect(fit.search).toEqual({
    proved: true,
    smallest: true,
    errors: 0,
    lowerBound: 0,
    greedyErrors: 4,
  });
  expect(verdict(tree.node(0), workbench.explain(0), new Formatter(fit, languages.en))).toBe(
    'The search for the best tree splits on a here. Greedy growth would ask hint ≤ 0.5. With 4 leaves from here on, it makes 4 errors; looking ahead makes 0.',
  );
  expect(languages.en.optimal.covers(coverage(fit))).toContain('every tree of depth 2 or less');
});

test('of equally good trees the smallest is taken, down to a leaf', async () => {
  expect(sketch((await train(TRAP, best(2, { maxLeaves: 3 }))).tree)).toBe('hint≤0.5(no, yes)');
  expect(sketch((await train(TRAP, best(1, { ignore: ['hint'] }))).tree)).toBe('no');
});

test('the tree makes the errors that the search counted, saved or not', async () => {
  for (let seed = 0; seed < 24; seed++) {
    const { csv, columns } = randomTable(seed, { rows: 60, missing: 0.15 });
    const branching = ['subset', 'multiway', 'one-vs-rest'][seed % 3];
    const tree = await library.train(csv, best(2 + (seed % 2), { ...columns, branching }));
    const { search, nodes } = await documentOf(tree);
    expect(search, `seed ${seed}`).toMatchObject({ proved: true, lowerBound: errorsOf(tree) });
    const { values } = await tree.predict(csv);
    for (const [format, withData] of [
      ['link', false],
      ['link', true],
      ['json', true],
    ]) {
      const again = await library.open((await tree.export(format, { withData })).content);
      expect(again.notices).toEqual([]);
      expect(await documentOf(again)).toMatchObject({ version: 2, search, nodes });
      expect((await again.predict(csv)).values).toEqual(values);
    }
  }
});

test('a stopped search is saved as the tree that it found', async () => {
  const table = await tableFrom(sample('titanic'));
  const workbench = await sharedWorkbench();
  const enough = new AbortController();
  const onProgress = (_, search) => search?.errors < search?.greedyErrors && enough.abort();
  const plan = { settings: best(6, { target: 'Survived' }) };
  const { model } = await workbench.train(table, plan, { onProgress, enough: enough.signal });
  expect(model.search.proved).toBe(false);
  expect(model.search.lowerBound).toBeLessThan(errorsOf(model));
  expect(model.notices.map(({ code }) => code)).toContain('searchStopped');

  // Nothing stops this one, and at depth 6 a search would never end.
  const again = await workbench.train(table, { ...plan, searchResult: model.searchResult });
  expect(again.model.tree).toEqual(model.tree);
  const other = { settings: best(1, { target: 'Survived' }), searchResult: model.searchResult };
  expect((await workbench.train(table, other)).model.search.proved).toBe(true);
});

test('with no time at all, the answer is the greedy tree, unproved', async () => {
  const { fit } = await train(TRAP, best(2, { timeLimit: 0 }));
  expect(fit.search).toMatchObject({ proved: false, errors: 4, lowerBound: 0 });
});

test.each([
  ['tan-xyz', 60, 20],
  ['tan-abc', 20, 0],
])('on %s greedy growth makes %i errors, and the best tree %i', async (id, greedy, least) => {
  const { settings } = samples.find((one) => one.id === id);
  expect(errorsOf((await train(sample(id), settings)).fit)).toBe(greedy);
  const { fit } = await train(sample(id), best(2, settings));
  expect(errorsOf(fit)).toBe(least);
  expect(fit.search).toMatchObject({ proved: true, lowerBound: least, greedyErrors: greedy });
});

const LIGHT = 'x,w,y\n1,0.1,a\n2,0.45,b\n3,0.45,b';
const MANY = `k,y\n${Array.from({ length: 51 }, (_, row) => `v${row % 17},${'ab'[row % 2]}`).join('\n')}`;

test.each([
  ['a,y\n1,1.5\n2,2.5\n3,9.1', best(2, { numeric: ['y'] }), 'needs classes'],
  [TRAP, { growth: 'optimal' }, 'maximum depth'],
  [TRAP, best(2, { prune: 'error-based' }), 'not pruned'],
  [TRAP, best(2, { oblique: 'linear' }), 'one feature at a time'],
  [TRAP, best(2, { minLeaf: 2 }), 'minimum leaf size'],
  [LIGHT, best(1, { weight: 'w', minLeaf: 0.2 }), 'minimum leaf size'],
  [LIGHT, best(1, { weight: 'w', minSplit: 2 }), 'minimum leaf size'],
  [`${TRAP}\n,1,1,no`, best(2, { missing: 'fractional' }), 'whole to one side'],
  [MANY, best(2, { features: ['k'] }), '“k” has 17 values'],
])('what cannot be proved is refused with the reason %#', async (csv, settings, reason) => {
  await expect(library.train(csv, settings)).rejects.toThrow(reason);
});

describeShared('the least errors that ConTree finds', () => {
  test.each([
    ['iris', {}, [6, 1, 0], 4],
    ['wine', {}, [6, 0, 0], 4],
    ['breast-cancer-wisconsin', {}, [22, 9, 0], 12],
    ['votes', { missing: 'drop' }, [7, 5, 1]],
  ])('%s', async (name, settings, least, greedy) => {
    for (const [at, errors] of least.entries()) {
      const { fit } = await train(sharedTable(`data/public/${name}.csv`), best(at + 2, settings));
      expect(errorsOf(fit)).toBe(errors);
      expect(fit.search).toMatchObject({ proved: true, lowerBound: errors });
      if (at === 1 && greedy) expect(fit.search.greedyErrors).toBe(greedy);
    }
  });
});
