import { mean, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { outlineOf } from '../../web/core/document/outline.ts';
import { newWorkbench } from '../../web/core/engine/node.ts';
import { FittedForest } from '../../web/core/forest/fitted-forest.ts';
import { surveyMap } from '../../web/core/map/survey.ts';
import { surveyVote } from '../../web/core/map/vote.ts';
import type { Settings } from '../../web/core/settings/definitions.ts';
import { ROOT, Tree } from '../../web/core/tree/tree.ts';
import type { ClassScore, Model, NumberScore } from '../../web/core/workbench/types.ts';
import { describeShared } from '../support/describe-shared.ts';
import { growForest, plantForest } from '../support/forest.ts';
import { randomTable, toCsv } from '../support/random-table.ts';
import { sample, sharedTable, train } from '../support/train.ts';

const treeOf = ({ model }: { model: Model }) => outlineOf(model).tree;
const refusal = (code: string) => ({ notice: { code } });
const PLAIN = { trees: 1, featuresPerSplit: 'all', bootstrap: 'off' } as const;

const methods: [string, Partial<Settings>][] = [
  ['CART', {}],
  ['ID3', { algorithm: 'id3' }],
  ['J48', { like: 'weka' }],
  ['rpart', { like: 'rpart' }],
  ['imputation', { missing: 'impute', thresholdAt: 'lower-value' }],
  ['costs', { classWeight: 'balanced', minLeaf: 3 }],
  ['cross-validated pruning', { prune: 'cost-complexity', folds: 3 }],
];

describe.each(methods)('under %s', (_, method) => {
  const { csv, header, body, columns } = randomTable(3, { rows: 150, classes: 3, missing: 0.1 });
  const settings = { ...columns, ...method };

  test('one member with all rows and features is the plain tree', async () => {
    const forest = await growForest(csv, { ...settings, ...PLAIN });
    const { workbench: plain } = await train(csv, settings);
    expect(treeOf(forest.tree(1))).toEqual(treeOf(plain));
    expect(forest.scores()).toEqual(plain.model.scores);
  });

  test('a member opens as the tree that voted', async () => {
    const forest = await growForest(csv, { ...settings, trees: 3 });
    const opened = await forest.member(3);
    expect(treeOf(opened)).toEqual(treeOf(forest.tree(3)));
    expect(opened.bag()!.score).toEqual(forest.rounds[2].own.outOfBag);
    expect(treeOf(opened)).not.toEqual(treeOf(forest.tree(2)));
  });

  test('no out-of-bag row reaches its member’s training', async () => {
    const forest = await growForest(csv, { ...settings, trees: 2 });
    const { drawn, outOfBag } = (await forest.member(2)).bag()!;
    expect([...drawn.rows, ...outOfBag.rows].sort((a, b) => a - b)).toEqual([
      ...forest.prepared.rows,
    ]);
    expect(sum(drawn.weights)).toBeLessThanOrEqual(body.length);

    // The last rows keep the order in which values and classes first appear.
    const unseen = [...outOfBag.rows].filter((row) => row > 40);
    const spoilt = body.map((cells, row) =>
      unseen.includes(row)
        ? cells.map((cell, at) =>
            columns.numeric.includes(header[at]) ? 0.01 * row : body[0][at] || cell,
          )
        : cells,
    );
    const again = await growForest(toCsv([header, ...spoilt]), { ...settings, trees: 2 });
    expect(treeOf(again.tree(2))).toEqual(treeOf(forest.tree(2)));
    expect(treeOf(again.tree(1))).not.toEqual(treeOf(forest.tree(1)));
  });
});

describe('the vote', () => {
  test.each([3, 0])(
    'out of bag, with %i classes, is of the members that lack the row',
    async (classes) => {
      const { csv, columns } = randomTable(5, { rows: 90, classes, missing: 0.1 });
      const forest = await growForest(csv, { ...columns, trees: 6 });
      const { features, target } = forest.prepared;
      const answers: number[][] = range(90).map(() => []);
      for (const member of range(1, 7)) {
        const tree = await forest.member(member);
        const { values } = tree.predict(features);
        for (const row of tree.bag()!.outOfBag.rows) answers[row].push(values[row]);
        const errors = answers.flatMap((own, row) => {
          if (own.length === 0) return [];
          if (!classes) return (mean(own)! - target[row]) ** 2;
          const votes = range(classes).map((label) => own.filter((one) => one === label).length);
          return Number(votes.indexOf(Math.max(...votes)) !== target[row]);
        });
        const score = forest.rounds[member - 1].forest.outOfBag as ClassScore & NumberScore;
        expect(score.rows).toBe(errors.length);
        expect(classes ? 1 - score.accuracy : score.rmse ** 2).toBeCloseTo(mean(errors)!, 12);
      }
    },
  );

  test('on a row is told tree by tree', async () => {
    const forest = await growForest(sample('iris'), { trees: 15 });
    const row = forest.prepared.features.map((column) => column.slice(70, 71));
    const { value, counts, shares, members } = forest.votes(row);
    const own = range(1, 16).map((member) => forest.tree(member).predict(row));
    expect(members).toEqual(
      own.map(({ values, leaves }) => ({ value: values[0], leaf: leaves[0] })),
    );
    expect(counts.filter(Boolean).length).toBeGreaterThan(1);
    expect(shares).toEqual(counts.map((count) => count / 15));
    expect(value).toBe(counts.indexOf(Math.max(...counts)));
  });

  test('of one plain member paints the tree’s map', async () => {
    const forest = await growForest(sample('iris'), PLAIN);
    const { workbench } = await train(sample('iris'));
    const size = { width: 30, height: 20 };
    const { frame, grid } = surveyVote(workbench, forest, 1, size);
    expect(frame.held).toHaveLength(2);
    expect(grid.values).toEqual(surveyMap(workbench, size).regions.values);
  });

  test('of counted rows is that of the rows written out', async () => {
    const { header, body, columns } = randomTable(8, { rows: 40, classes: 2, missing: 0 });
    const times = (row: number) => 1 + (row % 3);
    const counted = toCsv([[...header, 'n'], ...body.map((cells, row) => [...cells, times(row)])]);
    const written = toCsv([
      header,
      ...body.flatMap((cells, row) => range(times(row)).map(() => cells)),
    ]);
    const short = await growForest(counted, { ...columns, weight: 'n', trees: 8 });
    const long = await growForest(written, { ...columns, trees: 8 });
    expect(short.fingerprint()).toBe(long.fingerprint());
    expect(short.scores().outOfBag).toMatchObject(long.scores().outOfBag!);
  });
});

test('two classes on numbers alone: each split is the one that Why ranks first', async () => {
  const { csv, columns } = randomTable(2, { rows: 1500, classes: 2, missing: 0, levels: 0 });
  const { workbench, tree } = await train(csv, { ...columns, trees: 1, featuresPerSplit: 1 });
  const splits = [...tree.walk()].filter((id) => !tree.isLeaf(id)).slice(0, 150);
  expect(splits).toHaveLength(150);
  for (const id of splits) {
    const [best] = workbench.explain(id).candidates;
    expect(best).toMatchObject({ taken: true, standing: 'best' });
    expect(tree.split(id)).toMatchObject(best.question!);
  }
});

describe('the draws', () => {
  const drawnAtRoot = async (settings: Partial<Settings>) => {
    const { workbench } = await train(sample('titanic'), {
      trees: 9,
      featuresPerSplit: 3,
      ...settings,
    });
    const { candidates } = workbench.explain(ROOT);
    return candidates
      .filter(({ standing }) => standing !== 'not-drawn')
      .map(({ feature }) => feature)
      .sort();
  };

  test('follow from the seed, the member and the node alone', async () => {
    const drawn = await drawnAtRoot({ member: 4 });
    expect(drawn).toHaveLength(3);
    const others = {
      member: 4,
      trees: 50,
      criterion: 'entropy',
      bootstrap: 'off',
      maxDepth: 2,
    } as const;
    expect(await drawnAtRoot(others)).toEqual(drawn);
    expect(await drawnAtRoot({ member: 5 })).not.toEqual(drawn);
    expect(await drawnAtRoot({ member: 4, seed: 2 })).not.toEqual(drawn);
  });
});

describe('growth', () => {
  const settings = { trees: 12, test: 0.2 };

  test('gives the same forest whoever grows its members, and whoever fails', async () => {
    const alone = await growForest(sample('titanic'), settings);
    const elsewhere = new FittedForest(await newWorkbench(), alone.table, { settings });
    const asked: number[] = [];
    const helper = (member: number) => elsewhere.pack(asked[asked.push(member) - 1]);
    const helpers = [helper, () => Promise.reject(new Error('gone'))];
    const helped = await (await plantForest(sample('titanic'), settings)).grow({ helpers });
    expect(asked.length).toBeGreaterThan(1);
    expect(helped.rounds).toEqual(alone.rounds);
    for (const member of asked)
      expect(treeOf(helped.tree(member))).toEqual(treeOf(alone.tree(member)));
  });

  test('goes on from where it was cancelled', async () => {
    const forest = await plantForest(sample('iris'), settings);
    const cancel = new AbortController();
    const onMember = ({ member }: { member: number }) => member === 5 && cancel.abort();
    await expect(forest.grow({ signal: cancel.signal, onMember })).rejects.toThrow(/abort/);
    expect(forest.size).toBe(5);
    expect((await forest.grow()).rounds).toEqual(
      (await growForest(sample('iris'), settings)).rounds,
    );
  });

  test('is refused once the first member shows that the rest would not fit', async () => {
    const forest = await plantForest(sample('titanic'), { trees: 1000 });
    await expect(forest.grow({ memoryLimit: 1e6 })).rejects.toMatchObject(
      refusal('forestTooLarge'),
    );
    expect(forest.size).toBe(1);
  });

  test('takes about the memory that was expected, and gives it back', async () => {
    const workbench = await newWorkbench();
    const { table } = await train(sample('titanic'));
    const empty = workbench.allocatedBytes;
    const forest = await new FittedForest(workbench, table, { settings: { trees: 41 } }).grow({
      trees: 1,
    });
    const one = workbench.allocatedBytes;
    const expected = forest.expectedBytes(40);
    await forest.grow();
    expect((workbench.allocatedBytes - one) / expected).toBeCloseTo(1, 0);
    forest.dispose();
    expect(workbench.allocatedBytes - empty).toBeLessThan(10_000);
  });

  test.each([
    [{ trees: 3, member: 4 }, 'noSuchMember'],
    [{ trees: 3, member: 1, growth: 'optimal', maxDepth: 2 }, 'forestIsGreedy'],
  ] as const)('refuses %o', async (given, code) => {
    await expect(train(sample('iris'), given)).rejects.toMatchObject(refusal(code));
  });
});

describe('what the members tell', () => {
  // `x` decides, across a gap; `noise` tells nothing.
  const rows = range(200).map((row) => [
    (row * 37) % 101,
    row < 100 ? row : row + 50,
    row < 100 ? 'a' : 'b',
  ]);
  const clear = toCsv([['noise', 'x', 'y'], ...rows]);
  const bagging = {
    target: 'y',
    features: ['noise', 'x'],
    trees: 30,
    featuresPerSplit: 'all' as const,
  };

  test('a clear question recurs in all of them, near its threshold', async () => {
    const { workbench } = await train(clear, { ...bagging, trees: null });
    const { questions, recurring, same, scores } = (await growForest(clear, bagging)).stability(
      workbench,
    );
    expect(questions).toMatchObject([{ node: ROOT, reached: 30, recurs: 30, rivals: [] }]);
    expect(questions[0].thresholds!.median).toBeCloseTo(124.5, -0.5);
    expect([recurring, same, scores!.low]).toEqual([1, 30, 1]);
  });

  test('the root recurs as often as the members ask it', async () => {
    const { workbench, tree } = await train(sample('iris'));
    const forest = await growForest(sample('iris'), { trees: 30, featuresPerSplit: 'all' });
    const roots = range(1, 31).map(
      (member) => new Tree(forest.tree(member).model.tree).split(ROOT)!.feature,
    );
    const times = (feature: string | null) => roots.filter((root) => root === feature).length;
    const [{ recurs, rivals }] = forest.stability(workbench).questions;
    expect(recurs).toBe(times(tree.split(ROOT)!.feature));
    expect(rivals).toEqual([{ feature: rivals[0].feature, members: 30 - recurs }]);
    expect(times(rivals[0].feature)).toBe(30 - recurs);
  });

  test('shuffling the deciding feature makes half the answers wrong, and noise none', async () => {
    const [noise, x] = await (await growForest(clear, bagging)).importance();
    expect(noise).toEqual({ feature: 'noise', rise: 0, standardError: 0 });
    expect(x.rise).toBeCloseTo(0.5, 1);
  });
});

describeShared('beside scikit-learn’s forests of 200, as means of five seeds', () => {
  test.each([
    ['breast-cancer-wisconsin', 0.963],
    ['wine', 0.976],
  ])('out-of-bag accuracy on %s is within two points of %f', async (name, theirs) => {
    const source = await sharedTable(`data/public/${name}.csv`);
    const ours = range(1, 6).map(async (seed) => {
      const forest = await growForest(source, { trees: 200, seed });
      return (forest.scores().outOfBag as ClassScore).accuracy;
    });
    expect(Math.abs(mean(await Promise.all(ours))! - theirs)).toBeLessThan(0.02);
  });
});
