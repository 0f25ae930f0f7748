import { describe, expect, test } from 'vitest';
import { writeFile } from '../../web/core/document/file.ts';
import { readSaved } from '../../web/core/document/read.ts';
import { writeFragment } from '../../web/core/link/link.ts';
import { checkSettings } from '../../web/core/settings/check.ts';
import { parseClassWeight } from '../../web/core/settings/class-weight.ts';
import { languages } from '../../web/core/text/index.ts';
import { Tree } from '../../web/core/tree/tree.ts';
import { scoreLines } from '../../web/core/wording/summaries.ts';
import { describeShared } from '../support/describe-shared.ts';
import { expectCodeAgrees, exported, predicted, reopened } from '../support/exports.ts';
import { growForest } from '../support/forest.ts';
import { randomSource } from '../support/random.ts';
import { combinations } from '../support/random-fits.ts';
import { randomTable } from '../support/random-table.ts';
import { opened, visible } from '../support/saved.ts';
import { sharedText } from '../support/shared.ts';
import { sketch } from '../support/sketch.ts';
import { sample, train } from '../support/train.ts';

// Han, Kamber and Pei, Data Mining, exercise 8.7.
const han = `department,age,salary,count,status
sales,31..35,46K..50K,30,senior
sales,26..30,26K..30K,40,junior
sales,31..35,31K..35K,40,junior
systems,21..25,46K..50K,20,junior
systems,31..35,66K..70K,5,senior
systems,26..30,46K..50K,3,junior
systems,41..45,66K..70K,3,senior
marketing,36..40,46K..50K,10,senior
marketing,31..35,41K..45K,4,junior
secretary,46..50,36K..40K,4,senior
secretary,26..30,26K..30K,6,junior`;
// Tan, Steinbach and Kumar, Introduction to Data Mining, chapter 3.
const tanXyz = `X,Y,Z,C1,C2
0,0,0,5,40\n0,0,1,0,15\n0,1,0,10,5\n0,1,1,45,0\n1,0,0,10,5\n1,0,1,25,0\n1,1,0,5,20\n1,1,1,0,15`;
const tanAbc = `A,B,C,+,-
T,T,T,5,0\nF,T,T,0,20\nT,F,T,20,0\nF,F,T,0,5\nT,T,F,0,0\nF,T,F,25,0\nT,F,F,0,0\nF,F,F,0,25`;
const shifts = 'count,shift,faulty\n90,day,no\n10,day,yes\n20,night,no\n80,night,yes';
const churn = 'plan,n,left\nold,97,no\nold,3,yes\nnew,75,no\nnew,25,yes';
const boosted = ['x,w,y']
  .concat([...'+++---+++-'].map((y, x) => `${x},${x >= 6 && x <= 8 ? 1 / 6 : 1 / 14},${y}1`))
  .join('\n');

const rootFigures = (workbench, figure) =>
  Object.fromEntries(
    workbench
      .explain(0)
      .candidates.map(({ feature, arithmetic }) => [feature, +figure(arithmetic).toFixed(3)]),
  );

describe('counts', () => {
  test('Han’s employees', async () => {
    const { workbench, tree } = await train(han, { algorithm: 'id3', weight: 'count' });
    expect(tree.node(0)).toMatchObject({ weight: 165, counts: [52, 113] });
    expect(tree.node(0).impurity).toBeCloseTo(0.899, 3);
    expect(rootFigures(workbench, ({ gain }) => gain)).toEqual({
      salary: 0.538,
      age: 0.425,
      department: 0.049,
    });
    const plain = await train(han, { algorithm: 'id3', ignore: ['count'] });
    expect([tree.split(0).feature, plain.tree.split(0).feature]).toEqual(['salary', 'age']);
  });

  test.each([
    [tanXyz, ['C1', 'C2'], { X: 100, Y: 80, Z: 60 }, 60],
    [tanAbc, ['+', '-'], { A: 25, B: 40, C: 50 }, 20],
  ])('Tan’s errors after one split, and after two', async (text, classCounts, first, second) => {
    const { workbench, fit } = await train(text, { classCounts, criterion: 'error', maxDepth: 2 });
    expect(rootFigures(workbench, ({ remaining, node }) => remaining * node.weight)).toEqual(first);
    const { rows, correct } = fit.scores.train;
    expect(rows - correct).toBe(second);
  });

  test.each([
    ['policy id', 6, ['plan']],
    ['holder', 40, ['plan']],
    ['holder', 6, ['holder', 'plan']],
  ])(
    'bring back a distinct “%s” of %i rows only if it may be a feature',
    async (name, rows, kept) => {
      const lines = Array.from(
        { length: rows },
        (_, row) => `p${row},${'ab'[row % 2]},9,${'xyy'[row % 3]}`,
      );
      const { fit } = await train([`${name},plan,n,y`, ...lines].join('\n'), { weight: 'n' });
      expect(fit.schema.features.map(({ name }) => name)).toEqual(kept);
    },
  );

  test('scores are in counts, and say how many rows hold them', async () => {
    const { fit, workbench } = await train(shifts, { weight: 'count' });
    expect(fit.scores.train).toMatchObject({ rows: 200, tableRows: 4, accuracy: 0.85 });
    const { rows, weights } = workbench.rowsAt(0, 'train');
    expect([[...rows], [...weights]]).toEqual([
      [0, 1, 2, 3],
      [90, 10, 20, 80],
    ]);
  });

  test('an ARFF file’s weights are counts', async () => {
    const text =
      '@relation t\n@attribute door {front,back}\n@attribute sale {yes,no}\n@data\nfront,yes,{5}\nfront,no\nback,no,{3}';
    const { tree } = await train({ kind: 'file', name: 't.arff', blob: new Blob([text]) });
    expect(tree.node(0).counts).toEqual([5, 4]);
  });

  test.each(combinations)('give the tree and scores of repeated rows: $name', async (method) => {
    const { pick } = randomSource(-method.seed - 1);
    const regression = method.settings.criterion === 'variance';
    const { csv, columns } = randomTable(method.seed, {
      rows: 30,
      classes: regression ? 0 : pick([2, 3]),
      missing: method.settings.missing === 'drop' ? 0.03 : 0.15,
    });
    const [header, ...lines] = csv.split('\n');
    const counts = lines.map((_, row) => (row < 2 ? 2 : pick([0, 1, 1, 2, 5])));
    const counted = [`times,${header}`, ...lines.map((line, row) => `${counts[row]},${line}`)];
    const repeated = [header, ...lines.flatMap((line, row) => Array(counts[row]).fill(line))];
    const settings = {
      ...columns,
      ...method.settings,
      like: pick(['textbook', 'textbook', 'rpart', regression ? 'sklearn' : 'weka']),
      classWeight: regression ? null : pick([null, null, 'balanced']),
      oneSe: pick(['on', 'off']),
      test: pick([null, 0.2]),
      folds: 3,
    };
    const ours = await train(counted.join('\n'), { ...settings, weight: 'times' });
    const theirs = await train(repeated.join('\n'), settings);
    expect(visible(ours.fit)).toEqual(visible(theirs.fit));
    expect(ours.fit.scores).toMatchObject(theirs.fit.scores);
    expect((await ours.workbench.crossValidate()).mean).toBe(
      (await theirs.workbench.crossValidate()).mean,
    );
  });
});

test('weights that sum to 1 give a round of AdaBoost', async () => {
  const { fit, tree } = await train(boosted, { weight: 'w', criterion: 'error', maxDepth: 1 });
  expect(tree.split(0).test.threshold).toBe(8.5);
  expect(scoreLines(fit, languages.en)[0]).toContain('78.6% (0.786/1)');
});

/** The class changes halfway along `x`. */
const halves = (weights) =>
  `x,w,y\n${weights.map((w, x) => [x, w, x < weights.length / 2 ? 'a' : 'b']).join('\n')}`;

test('a least size means the same in every fold as in the tree', async () => {
  // These add up to 2.1, which is no sum of shares; nine tenths of it would be.
  const { tree, workbench } = await train(halves(Array(210).fill(0.01)), {
    weight: 'w',
    minLeaf: 2,
  });
  expect(tree.leaves()).toBe(1);
  expect((await workbench.crossValidate()).pooled.accuracy).toBeLessThanOrEqual(0.5);
});

test('a least size means the same in a bag that draws a heavy row often', async () => {
  const weights = [0.5, ...Array(99).fill(0.5 / 99)];
  const settings = { weight: 'w', features: ['x'], minLeaf: 2, trees: 200 };
  const { rounds } = await growForest(halves(weights), settings);
  expect(rounds.map(({ leaves }) => leaves)).toEqual(Array(200).fill(2));
});

test.each(['text', 'rules', 'dot', 'svg', 'sql', 'solution', 'report'])(
  'shares of a whole are not called rows in the %s export',
  async (format) => {
    const { workbench } = await train(boosted, { weight: 'w', test: 3 });
    expect(await exported(workbench, format)).not.toMatch(/\d\.\d+ (\w+ )?rows/);
  },
);

describeShared('real files', () => {
  const scores = async (name, settings) => {
    const blob = new Blob([sharedText('files', name)]);
    const { fit, workbench } = await train({ kind: 'file', name, blob }, settings);
    return { ...fit.scores.train, weights: [...workbench.rowsAt(0).weights] };
  };

  test('an ARFF file with weights', async () => {
    expect(await scores('r19-weights.arff')).toMatchObject({ rows: 9, weights: [5, 1, 3] });
  });

  test('a count column', async () => {
    expect(await scores('r21-count-column.csv', { weight: 'count' })).toMatchObject({
      rows: 200,
      accuracy: 0.85,
    });
  });
});

describe('costs', () => {
  const dear = { weight: 'n', classWeight: { yes: 5 } };

  test('change a leaf’s answer and not its counts, and are scored beside a constant’s', async () => {
    const { fit, tree, workbench } = await train(churn, dear);
    expect(tree.children(0).map((id) => tree.node(id))).toMatchObject([
      { prediction: 'no', counts: [97, 3] },
      { prediction: 'yes', counts: [75, 25] },
    ]);
    expect(fit.scores.train).toMatchObject({ cost: 90, baselineCost: 140, baseline: 0.86 });
    expect(scoreLines(fit, languages.en)[1]).toBe(
      'Training cost: 90; always answering no, the cheapest constant answer: 140',
    );
    const { node, costs } = workbench.explain(0).candidates[0].arithmetic;
    expect([node.counts, costs.node.counts, costs.byClass]).toEqual([
      [172, 140],
      [172, 28],
      [1, 5],
    ]);
  });

  test.each(['text', 'rules', 'dot', 'svg', 'tikz', 'report', 'sql', 'python', 'solution'])(
    'are stated in the %s export, with the table or without',
    async (format) => {
      const { workbench } = await train(churn, { weight: 'n', classWeight: { yes: 7.5 } });
      for (const tree of [workbench, await reopened(workbench)]) {
        if (format === 'solution' && !tree.prepared) continue;
        expect(await exported(tree, format)).toMatch(/costs 7\.5|yes × 7\.5/);
      }
    },
  );

  test.each(['textbook', 'weka', 'rpart'])(
    'that are all equal change no tree, like %s',
    async (like) => {
      const melons = sample('watermelon-3.0');
      const plain = await train(melons, { like });
      const scaled = await train(melons, { like, classWeight: { 是: 1024, 否: 1024 } });
      expect(sketch(scaled.tree)).toBe(sketch(plain.tree));
    },
  );

  test('when balanced come from the training rows', async () => {
    const { fit } = await train(churn, { weight: 'n', classWeight: 'balanced', testRows: [1] });
    expect(fit.tree.classCosts).toEqual([103 / 150, 103 / 56]);
  });

  test.each([[{ yes: -1 }], [{ yes: '5' }], ['yes=5'], [[5, 1]]])('cannot be %j', (classWeight) => {
    expect(() => checkSettings({ classWeight })).toThrow(/[Cc]osts? /);
  });

  test('name a class that exists', async () => {
    const refusal = (text, classWeight) =>
      train(text, { classWeight }).catch((error) => error.notice.code);
    expect(await refusal(churn, { Yes: 5 })).toBe('noClassToCost');
    expect(await refusal(sample('cars'), 'balanced')).toBe('costsNeedClasses');
    expect(parseClassWeight(['>=50K=2.5', '坏瓜＝5'])).toEqual({ '>=50K': 2.5, 坏瓜: 5 });
  });

  test.each([{}, { like: 'weka' }])('reach the exported code, with %j', async (like) => {
    const settings = { ...like, maxDepth: 4, target: 'Survived', classWeight: { 1: 4 } };
    await expectCodeAgrees((await train(sample('titanic'), settings)).workbench);
  });
});

describe.each([
  ['file', writeFile],
  ['link', async (sharing) => `https://example.org/#${await writeFragment(sharing)}`],
])('a %s without its table', (_, write) => {
  test.each([
    [sample('titanic'), { target: 'Survived', like: 'weka', classWeight: 'balanced' }],
    [churn, { weight: 'n', classWeight: { yes: 5 } }],
    [boosted, { weight: 'w', maxDepth: 2, test: 3 }],
    [boosted.replaceAll(/,(0\.\d+),/g, ',$1e-12,'), { weight: 'w' }],
    [shifts.replaceAll('0,', '0000000001,'), { weight: 'count', test: 0.25 }],
  ])('answers and scores as the tree did: %#', async (source, settings) => {
    const { fit, workbench, table } = await train(source, settings);
    const again = await opened(readSaved(await write({ model: fit })));
    expect(predicted(again.workbench, table)).toEqual(predicted(workbench, table));
    expect(again.model.scores).toEqual(fit.scores);
    expect(new Tree(again.model.tree).node(0).impurity).toBeCloseTo(
      new Tree(fit.tree).node(0).impurity,
      9,
    );
  });
});
