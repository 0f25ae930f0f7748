// The exercises of Han, Kamber and Pei; Tan, Steinbach and Kumar; and Russell and Norvig.
import { describe, expect, test } from 'vitest';
import { likelyOrder } from '../../web/core/table/order.ts';
import { applySchema } from '../../web/core/table/schema.ts';
import { ROOT } from '../../web/core/tree/tree.ts';
import { csv, exported } from '../support/exports.ts';
import { seeds } from '../support/random.ts';
import { randomTable, toCsv } from '../support/random-table.ts';
import { sample, tableFrom, train } from '../support/train.ts';

const TAN_XYZ =
  'X,Y,Z,C1,C2 0,0,0,5,40 0,0,1,0,15 0,1,0,10,5 0,1,1,45,0 1,0,0,10,5 1,0,1,25,0 1,1,0,5,20 1,1,1,0,15';
const TAN_ABC =
  'A,B,C,+,- T,T,T,5,0 F,T,T,0,20 T,F,T,20,0 F,F,T,0,5 T,T,F,0,0 F,T,F,25,0 T,F,F,0,0 F,F,F,0,25';

const counted = (table, settings) =>
  train(table.replaceAll(' ', '\n'), {
    classCounts: table.split(' ')[0].split(',').slice(3),
    ...settings,
  });

const missed = ({ scores: { train } }) => train.rows - train.correct;
const featureAt = (tree, id) => (tree.isLeaf(id) ? null : tree.split(id).feature);

describe('classification error', () => {
  test.each([
    [TAN_XYZ, { Z: 60, Y: 80, X: 100 }, [null, null], 60],
    [TAN_ABC, { A: 25, B: 40, C: 50 }, [null, 'B'], 20],
  ])(
    '%#: misclassified rows after one split, and after two',
    async (table, after, second, errors) => {
      const settings = { criterion: 'error', maxDepth: 2, zeroGain: 'stop' };
      const { workbench, tree, fit } = await counted(table, settings);
      const { candidates, node } = workbench.explain(ROOT);
      expect(node.impurity).toBe(0.5);
      expect(
        candidates.map(({ feature, arithmetic }) => [
          feature,
          Math.round(arithmetic.remaining * node.weight),
        ]),
      ).toEqual(Object.entries(after));
      expect(tree.children(ROOT).map((id) => featureAt(tree, id))).toEqual(second);
      expect(missed(fit)).toBe(errors);
      expect(missed((await counted(table, { criterion: 'error', maxDepth: 2 })).fit)).toBe(errors);
    },
  );

  test('is named in the outline and worked in the solution', async () => {
    const { workbench } = await counted(TAN_ABC, { criterion: 'error', maxDepth: 1 });
    expect(await exported(workbench, 'text')).toContain(
      'A = F → -  [75 rows; +: 25, -: 50; error 0.333]',
    );
    expect(await exported(workbench, 'solution')).toContain(
      String.raw`1 - \max\left(\frac{25}{75}, \frac{50}{75}\right) = 0.333`,
    );
  });
});

describe('counted rows and costs', () => {
  const HAN = `department,status,age,salary,count sales,senior,31..35,46K..50K,30 sales,junior,26..30,26K..30K,40
    sales,junior,31..35,31K..35K,40 systems,junior,21..25,46K..50K,20 systems,senior,31..35,66K..70K,5
    systems,junior,26..30,46K..50K,3 systems,senior,41..45,66K..70K,3 marketing,senior,36..40,46K..50K,10
    marketing,junior,31..35,41K..45K,4 secretary,senior,46..50,36K..40K,4 secretary,junior,26..30,26K..30K,6`;
  const solved = async (source, settings) =>
    exported((await train(source, settings)).workbench, 'solution');

  test("Han's exercise is worked on its 165 people", async () => {
    const text = await solved(HAN.replace(/\s+/g, '\n'), {
      algorithm: 'id3',
      target: 'status',
      weight: 'count',
    });
    expect(text).toContain('from 165 training rows');
    expect(text).toContain('Rows: 1 (×30), 2 (×40), 3 (×40),');
    expect(text).toMatch(/senior × 52, junior × 113[^#]*= 0\.899/);
    expect(text).toContain(
      '| salary | 0.538 | chosen |\n| age | 0.425 |  |\n| department | 0.049 |  |',
    );
  });

  test('weights that sum to one are not called rows', async () => {
    const text = await solved('x,y,w\na,p,0.5\na,q,0.2\nb,q,0.3', { target: 'y', weight: 'w' });
    expect(text).toContain('from training rows of total weight 1,');
    expect(text).not.toMatch(/\d (training )?rows?\b/);
  });

  test('costs stand beside the true counts, and explain a minority answer', async () => {
    const settings = { algorithm: 'id3', maxDepth: 1, classWeight: { No: 5 } };
    const text = await solved(sample('play-tennis'), settings);
    expect(text).toContain('Entropy · No: 5 × 5 = 25, Yes: 9');
    expect(text).toContain(
      'It answers No, the class that would cost most to miss here (No: 2 × 5 = 10, Yes: 3).',
    );
    expect(text).toContain('training accuracy 9/14 = 64.3% at a cost of 5');
  });
});

describe('pruning PlayTennis', () => {
  const pruned = (settings) => train(sample('play-tennis'), { algorithm: 'id3', ...settings });
  const decisionsOf = (tree) =>
    Array.from({ length: tree.decisionCount }, (_, at) => tree.decision(at));

  test.each([
    [0.05, 5, ['Humidity 5.000 1 0.025 keep', 'Wind 5.000 1 0.025 keep']],
    [
      0.01,
      1,
      ['Humidity 5.000 1 0.025 cut', 'Wind 5.000 1 0.025 cut', 'Outlook 3.547 2 0.170 cut'],
    ],
  ])('by chi-square at %d leaves %d', async (significance, leaves, told) => {
    const { workbench, tree } = await pruned({ prune: 'chi-square', significance });
    expect(tree.leaves()).toBe(leaves);
    const tests = decisionsOf(tree).map(({ node, verdict }) => {
      const { statistic, degrees, pValue } = workbench.chiSquareTest(node);
      return [
        tree.split(node).feature,
        statistic.toFixed(3),
        degrees,
        pValue.toFixed(3),
        verdict,
      ].join(' ');
    });
    expect(tests).toEqual(told);
  });

  test('by a penalty compares (errors + penalty × leaves) / rows', async () => {
    const { tree } = await pruned({ prune: 'penalty' });
    expect(decisionsOf(tree).at(-1)).toMatchObject({
      asSubtree: 2.5 / 14,
      asLeaf: 5.5 / 14,
      verdict: 'keep',
    });
    expect((await pruned({ penalty: 1.2 })).tree.leaves()).toBe(5);
    expect((await pruned({ penalty: 1.25 })).tree.leaves()).toBe(1);
  });

  test.each(['chi-square', 'penalty'])('%s is refused for a numeric target', async (prune) => {
    await expect(train(sample('cars'), { prune })).rejects.toThrow(/counts classes/);
  });
});

test('the one-standard-error rule takes the smallest tree of the curve within the limit', async () => {
  const { workbench, tree, fit } = await train(sample('titanic'), { oneSe: 'on', folds: 5 });
  const curve = workbench.sizeCurve();
  const least = Math.min(...curve.map(({ crossValidated }) => crossValidated));
  const limit = least + Math.sqrt((least * (1 - least)) / 891);
  expect(tree.leaves()).toBe(
    curve.findLast(({ crossValidated }) => crossValidated <= limit).leaves,
  );
  expect(tree.leaves()).toBeLessThan(fit.oneStandardError.bestLeaves);
});

test('round thresholds give the same leaves with shorter numbers', async () => {
  const rules = async (thresholdAt) =>
    exported(
      (await train(sample('watermelon-3.0a'), { algorithm: 'id3', thresholdAt })).workbench,
      'rules',
    );
  const [round, midway] = [await rules('round'), await rules('midpoint')];
  expect(round).toContain('含糖率 > 0.13 AND 密度 ≤ 0.4 THEN');
  expect(round.match(/THEN.*/g)).toEqual(midway.match(/THEN.*/g));
});

describe('ordered categories', () => {
  const sizes = csv(
    ['size', 'y'],
    ['high', 'p'],
    ['low', 'p'],
    ['mid', 'q'],
    ['mid', 'q'],
    ['low', 'p'],
  );
  const ordered = { size: ['low', 'mid', 'high'] };
  const groupsOf = async (table, settings) =>
    (await train(table, settings)).tree.split(ROOT).test.groups;

  test.each(['subset', 'one-vs-rest'])('keep their order under %s', async (branching) => {
    expect((await groupsOf(sizes, { branching })).map(String)).toContain('mid');
    expect(await groupsOf(sizes, { branching, ordered })).toEqual([['low'], ['mid', 'high']]);
  });

  test('are drawn as bounds where a side has many values', async () => {
    const wider = { size: ['low', 'mid', 'high', 'vast'] };
    const svg = await exported((await train(sizes, { ordered: wider })).workbench, 'svg');
    expect(svg).toContain('>≤ low<');
    expect(svg).toContain('>≥ mid<');
  });

  test('put branches and classes in order', async () => {
    const { tree, fit } = await train(sizes, {
      algorithm: 'id3',
      ordered: { ...ordered, y: ['r', 'q', 'p'] },
    });
    expect(tree.split(ROOT).test.groups).toEqual([['low'], ['mid'], ['high']]);
    expect(fit.schema.classes).toEqual(['q', 'p']);
  });

  test('place a value that training never saw', async () => {
    const { workbench, fit } = await train(sizes, {
      ordered: { size: ['tiny', 'low', 'mid', 'high'] },
    });
    const { features } = applySchema(await tableFrom('size,y\ntiny,p'), fit.schema);
    expect(workbench.route(features)).toMatchObject([{ branch: 0, by: 'test' }]);
  });

  test.each(seeds(12))(
    'grow and predict as their places would as numbers, seed %d',
    async (seed) => {
      const { header, body, columns } = randomTable(seed, {
        rows: 120,
        classes: [0, 2, 4][seed % 3],
        missing: 0.1,
      });
      const names = columns.categorical.filter((name) => name !== 'y');
      const order = [...'3061524'].map((at) => `v${at}`);
      const asPlaces = body.map((row) =>
        row.map((cell) => (order.includes(cell) ? order.indexOf(cell) : cell)),
      );
      const settings = { ...columns, test: 0.3, missing: 'fractional' };
      const [ours, numbers] = await Promise.all([
        train(toCsv([header, ...body]), {
          ...settings,
          ordered: Object.fromEntries(names.map((name) => [name, order])),
        }),
        train(toCsv([header, ...asPlaces]), {
          ...settings,
          categorical: columns.categorical.filter((name) => name === 'y'),
          numeric: [...columns.numeric, ...names],
        }),
      ]);
      const shape = ({ tree }) =>
        Array.from(tree.walk(), (id) => [featureAt(tree, id), tree.weight(id).toFixed(6)]);
      expect(shape(ours)).toEqual(shape(numbers));
      expect(ours.fit.scores).toEqual(numbers.fit.scores);
    },
  );

  test.each([
    [{ size: ['low', 'mid', 'hgih'] }, /“size” lacks its value “high”/],
    [{ sise: ['low'] }, /sise/],
  ])('%o is refused', async (wrong, message) => {
    await expect(train(sizes, { ordered: wrong })).rejects.toThrow(message);
  });

  test.each([
    ['High Low Medium', 'Low Medium High'],
    ['>40 <=30 31..40 30-31', '<=30 30-31 31..40 >40'],
    ['中 高 低', '低 中 高'],
    ['red blue', 'red blue'],
  ])('%s are first offered as %s', (given, offered) => {
    expect(likelyOrder(given.split(' ')).join(' ')).toBe(offered);
  });
});
