import { expect, test } from 'vitest';
import { languages } from '../../web/core/text/index.ts';
import { say } from '../../web/core/text/notice.ts';
import { Tree } from '../../web/core/tree/tree.ts';
import { formatRateBeside, parseCutoff } from '../../web/core/wording/cutoff.ts';
import { expectCodeAgrees, exported, predicted, reopened, runCode } from '../support/exports.ts';
import { sample, train } from '../support/train.ts';

const titanic = (settings) => train(sample('titanic'), { test: 0.3, maxLeaves: 12, ...settings });
const METHODS = [{}, { algorithm: 'c45' }, { like: 'rpart', maxLeaves: null }];

test.each(METHODS)('AUC is the share of pairs in the right order, under %j', async (settings) => {
  const { workbench, fit } = await titanic(settings);
  const { features, target } = workbench.prepared;
  const { probabilities } = workbench.predict(features, { probabilities: true });
  const [others, found] = [0, 1].map((label) =>
    [...workbench.partition().test]
      .filter((row) => target[row] === label)
      .map((row) => probabilities[2 * row + 1]),
  );
  const order = (a, b) => (Math.abs(a - b) < 1e-9 ? 0.5 : Number(a > b));
  const right = found.reduce(
    (sum, a) => sum + others.reduce((part, b) => part + order(a, b), 0),
    0,
  );
  const roc = workbench.roc('test', 1);
  expect(roc.auc).toBeCloseTo(right / found.length / others.length, 12);
  expect(workbench.roc('test', 0).auc).toBeCloseTo(roc.auc, 12);
  expect(roc.points.at(-1)).toMatchObject({
    truePositiveRate: 1,
    falsePositiveRate: 1,
    coverage: 1,
  });
  const tree = new Tree(fit.tree);
  for (const { leaves, rate } of roc.points) {
    for (const leaf of leaves) expect(tree.rate(leaf, 1)).toBeCloseTo(rate, 8);
  }
});

test.each(METHODS)(
  'each point’s cut-off relabels the tree to that point, under %j',
  async (settings) => {
    const { workbench, fit } = await titanic(settings);
    const { points } = workbench.roc('test', 1);
    for (const point of points.filter((_, at) => at % Math.ceil(points.length / 8) === 0)) {
      const cut = await titanic({
        ...settings,
        positive: fit.schema.classes[1],
        cutoff: point.cutoff,
      });
      const { precision, recall } = cut.workbench.confusion('test');
      expect([precision[1], recall[1]]).toEqual([point.precision, point.truePositiveRate]);
      expect(cut.workbench.roc('test', 1).answered.coverage).toBe(point.coverage);
      expect(cut.tree.beforeCutoff().data.nodes).toEqual(fit.tree.nodes);
      expect(cut.fit.scores.test.baseline).toBe(fit.scores.test.baseline);
    }
  },
);

const rows = (kind, yes, no) => `${kind},yes\n`.repeat(yes) + `${kind},no\n`.repeat(no);
const CHURN = `plan,churn\n${rows('a', 0, 10)}${rows('b', 3, 7)}${rows('c', 2, 8)}`;

test('a rate that equals the cut-off reaches it, and the rarer class is the usual one', async () => {
  const { workbench, fit } = await train(CHURN, { algorithm: 'id3', cutoff: 0.3 });
  expect(fit.notices.map((notice) => say(notice)).join()).toContain('for “yes”, the rarer class');
  const text = await exported(workbench, 'text');
  expect(text.match(/plan = \w → \w+/g)).toEqual([
    'plan = a → no',
    'plan = b → yes',
    'plan = c → no',
  ]);
  for (const format of ['text', 'rules', 'sql', 'python', 'dot', 'report'] as const) {
    expect(await exported(workbench, format)).toContain('at least 30% of its training rows');
  }
  expect(await exported(workbench, 'svg')).toContain('Cut-off: 30% yes');
  expect(await exported(workbench, 'rules')).toContain(
    'churn = yes  [10 rows; coverage 33.3%; accuracy 30.0%; rate of yes 30.0%',
  );
  expect(await exported(workbench, 'solution')).toMatch(/plan = b \| 10 \| 30.0\\?% \| yes/);
});

test('a cut-off leaves the working of pruning as it was', async () => {
  const pruning = async (settings) => {
    const { workbench } = await train(sample('watermelon-2.0'), {
      algorithm: 'id3',
      validationRows: [4, 5, 8, 9, 11, 12, 13],
      ...settings,
    });
    return (await exported(workbench, 'solution'))
      .replace(`${languages.en.assess.cutoff.comesLast}\n\n`, '')
      .split(`## ${languages.en.explain.solution.result}`)[0];
  };
  for (const prune of ['pre', 'reduced-error', 'error-based', 'penalty']) {
    expect(await pruning({ prune, cutoff: 0.99 })).toBe(await pruning({ prune }));
  }
});

test.each([{}, { algorithm: 'c45' }])(
  'a saved tree keeps its cut-off, blended rows too: %j',
  async (settings) => {
    const { workbench, table } = await titanic({ ...settings, cutoff: 0.15 });
    const answers = predicted(workbench, table);
    expect(answers).not.toEqual(predicted((await titanic(settings)).workbench, table));
    expect(predicted(await reopened(workbench), table)).toEqual(answers);
    if (!settings.algorithm) await expectCodeAgrees(workbench);
    else expect((await runCode(workbench, table)).pythonOnText).toEqual(answers);
  },
);

test('a cut-off needs two classes, and a positive class among them', async () => {
  await expect(train(sample('iris'), { cutoff: 0.2 })).rejects.toThrow('has 3');
  await expect(train(sample('cars'), { positive: 'a' })).rejects.toThrow('is a number');
  await expect(train(CHURN, { positive: 'Yes' })).rejects.toThrow('the classes are “no”, “yes”');
});

test('a cut-off is read as people type it, and a rate is printed on its own side of it', () => {
  expect(['20%', '0.2', '0,2', '20', '２０％', '.2'].map(parseCutoff)).toEqual(Array(6).fill(0.2));
  expect(['', 'x', '120%', '-1'].map(parseCutoff)).toEqual(Array(4).fill(undefined));
  expect([0.19996, 0.2, 0.25].map((rate) => formatRateBeside(rate, 0.2))).toEqual([
    '19.996%',
    '20.0%',
    '25.0%',
  ]);
});
