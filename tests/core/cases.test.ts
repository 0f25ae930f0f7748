// Tables on which other tree tools have gone wrong, from reading to every export. Each kind is tried
// on a small table of ours and, where the reference material is at hand, on its file.
import { describe, expect, test } from 'vitest';
import { predictTable } from '../../web/core/predict/index.ts';
import { say } from '../../web/core/text/notice.ts';
import { csv, dotTexts, expectCodeAgrees, exported } from '../support/exports.ts';
import { svgTexts } from '../support/programs.ts';
import { hasShared, NO_SHARED, sharedFiles } from '../support/shared.ts';
import { sharedTable, tableFrom, train, trainTable } from '../support/train.ts';

const ALGORITHMS = ['id3', 'c45', 'cart'];

const file = (id, ending = /^[^.]*\.csv$/) =>
  sharedTable(
    `cases/${sharedFiles('cases').find((name) => name.startsWith(id) && ending.test(name))}`,
  );

/** `header`, then each `[times, row]`. */
const repeated = (header, ...rows) =>
  [header, ...rows.flatMap(([times, row]) => Array(times).fill(row))].join('\n');

/** `check(source, expected)` runs on `[our table, expected]` and on `[the file's id, expected]`. */
function kind(name, [own, ownExpected], [id, expected], check) {
  describe(name, () => {
    test('our table', () => check(own, ownExpected));
    test(id, ({ skip }) => (hasShared ? check(file(id), expected, id) : skip(NO_SHARED)));
  });
}

const told = ({ notices }) => notices.map((notice) => say(notice)).join('\n');
const leavesOf = (tree) =>
  [...tree.walk()].filter((id) => tree.isLeaf(id)).map((id) => tree.node(id));
const rowsByClass = (tree) =>
  leavesOf(tree).map(({ prediction, weight }) => `${prediction} ${weight}`);

/** Checks the tree's outline, that the code agrees with it, and that no output has a hole in it. */
async function grown(source, { root, leaves, right, settings }, more = {}) {
  const trained = await train(source, { ...settings, ...more });
  const { tree, fit, workbench } = trained;
  if (root) expect(tree.split(0)?.feature).toBe(root);
  if (leaves) expect(tree.leaves()).toBe(leaves);
  if (right) expect([fit.scores.train.correct, fit.scores.train.rows]).toEqual(right);
  const outputs = [];
  for (const format of ['text', 'rules', 'dot', 'svg'])
    outputs.push(await exported(workbench, format));
  expect(outputs.join()).not.toMatch(/NaN|undefined|Infinity|-0\.000/);
  return { ...trained, outputs, predictions: await expectCodeAgrees(workbench) };
}

/** One cut, which as computed and as printed lies from `low` up to, but not at, `high`. */
async function cutsBetween(source, [low, high]) {
  for (const algorithm of ALGORITHMS) {
    const { tree, fit, outputs } = await grown(source, { leaves: 2 }, { algorithm });
    expect(fit.scores.train.accuracy).toBe(1);
    const printed = outputs.map((output) => Number(/≤ ([\d.e+-]+)/.exec(output)[1]));
    for (const threshold of [tree.split(0).test.threshold, ...printed]) {
      expect(threshold).toBeGreaterThanOrEqual(low);
      expect(threshold).toBeLessThan(high);
    }
  }
}

const twoValues = (low, high) => [
  repeated('x,y', [3, `${low},p`], [3, `${high},q`]),
  [+low, +high],
];

kind(
  'neighbouring doubles',
  twoValues('1.0000000000000002', '1.0000000000000004'),
  ['c01', [0.3, 0.30000000000000004]],
  cutsBetween,
);
kind(
  'large whole numbers',
  twoValues('1700000001', '1700000002'),
  ['c02', [20250315, 20250316]],
  cutsBetween,
);
kind('tiny numbers', twoValues('1E-12', '3E-12'), ['c03', [2e-9, 4e-9]], cutsBetween);
kind('a narrow gap', twoValues('12.345671', '12.345674'), ['c04', [0.71231, 0.71234]], cutsBetween);
kind(
  'missing markers among numbers',
  [repeated('kg,y', [3, '9,p'], [4, '10.5,q'], [1, '?,q'], [1, 'N/A,q']), [9, 10.5]],
  ['c22', [9.5, 10]],
  async (source, [low, high]) => {
    const { tree, fit } = await grown(source, { leaves: 2 });
    expect(tree.split(0).test.threshold).toSatisfy((cut) => low <= cut && cut < high);
    expect(told(fit)).toMatch(/“\?”/);
  },
);

async function predicts(source, { rows, labels, unseen = [], ...outline }, id) {
  const table = await tableFrom(rows ?? file(id, /predict/));
  for (const algorithm of ALGORITHMS) {
    const { workbench } = await grown(source, outline, { algorithm });
    expect(await expectCodeAgrees(workbench, table)).toEqual(labels);
    for (const value of unseen) expect(told(predictTable(workbench, table))).toContain(value);
  }
}

kind(
  'categories never seen',
  [
    repeated(
      'soil,sun,y',
      [3, 'clay,full,p'],
      [1, 'clay,half,q'],
      [3, 'sand,full,q'],
      [3, 'sand,none,q'],
      [2, 'sand,half,q'],
    ),
    {
      root: 'soil',
      rows: 'soil,sun\npeat,full\nclay,none\nclay,lamp\nclay,half',
      labels: ['q', 'p', 'p', 'q'],
      unseen: ['peat', 'lamp'],
    },
  ],
  ['c05', { root: 'route', labels: ['early', 'late', 'late', 'early'], unseen: ['ferry', 'wed'] }],
  predicts,
);
kind(
  'columns in another order',
  [
    repeated('a,b,y', [2, '1,5,p'], [2, '9,5,q']),
    { root: 'a', rows: 'z,b,a\nk,9,1\nk,1,9', labels: ['p', 'q'] },
  ],
  ['c06', { root: 'width', labels: ['slim', 'wide'] }],
  predicts,
);
kind(
  'a missing number, which is not zero',
  [
    repeated('age,k,y', [2, '5,k,p'], [4, '40,k,q'], [1, ',k,q']),
    { right: [7, 7], rows: 'age,k\n,k\n0,k', labels: ['q', 'p'] },
  ],
  ['c20', { root: 'age', rows: 'age,k\n,k\n12,k\n30,k', labels: ['adult', 'junior', 'adult'] }],
  async (source, expected) => {
    await predicts(source, expected);
    const { outputs } = await grown(source, expected);
    expect(outputs[1]).toMatch(/age > [\d.]+ \(or missing\)/);
  },
);

kind(
  'empty and constant columns',
  [repeated('blank,same,k,y', [2, ',7,a,p'], [3, ',7,b,q']), { root: 'k', right: [5, 5] }],
  ['c07', { root: 'soil', right: [9, 9] }],
  async (source, expected) => {
    const { workbench } = await grown(source, { ...expected, leaves: 2 }, { algorithm: 'c45' });
    const scores = workbench.explain(0).candidates.map(({ arithmetic }) => arithmetic?.score ?? 0);
    expect([...scores, ...workbench.importance()].every(Number.isFinite)).toBe(true);
  },
);
kind(
  'one class',
  ['x,y\n1.5,p\n2.5,p\n2.5,p', { right: [3, 3] }],
  ['c08', { right: [5, 5] }],
  async (source, expected) => {
    const { tree, fit, workbench } = await grown(source, { ...expected, leaves: 1 });
    expect(tree.node(0).impurity).toBe(0);
    expect(workbench.importance().every((share) => share === 0)).toBe(true);
    expect(told(fit)).toMatch(/one value/);
  },
);
kind(
  'identifiers',
  [
    csv(
      ['id', 'code', 'k', 'y'],
      ...[...'aaaaabbbbbba'].map((k, at) => [at + 1, `N${at}`, k, at < 6 ? 'p' : 'q']),
    ),
    { root: 'k', right: [10, 12], ids: ['id', 'code'] },
  ],
  ['c09', { root: 'revised', right: [10, 12], ids: ['id', 'ticket'] }],
  async (source, { ids, ...expected }) => {
    const { fit, workbench } = await grown(source, expected, { algorithm: 'id3' });
    expect(fit.columns.filter(({ reason }) => reason).map(({ name }) => name)).toEqual(ids);
    expect(workbench.explain(0).candidates[0].arithmetic.gain).toBeCloseTo(0.35, 3);
    const byIds = await trainTable(workbench.table, {
      settings: { algorithm: 'id3', features: ids },
    });
    const gains = byIds.explain(0).candidates.map(({ arithmetic }) => arithmetic.gain);
    expect(gains).toEqual([expect.closeTo(1, 9), expect.closeTo(1, 9)]);
  },
);
kind(
  'None and NA as categories',
  [
    repeated(
      'extra,zone,y',
      [3, 'None,NA,p'],
      [2, 'None,EU,p'],
      [2, 'Some,NA,q'],
      [1, 'Some,EU,p'],
    ),
    { right: [8, 8] },
  ],
  ['c10', { root: 'cover', right: [16, 16] }],
  async (source, expected) => {
    const { fit } = await grown(source, expected, { missing: 'drop' });
    expect(fit.schema.features.flatMap(({ levels }) => levels)).toEqual(
      expect.arrayContaining(['None', 'NA']),
    );
  },
);
kind(
  'a target of zeros and ones',
  [
    repeated('won,k', [4, '1,a'], [1, '0,a'], [3, '0,b']),
    { root: 'k', right: [7, 8], settings: { target: 'won' } },
  ],
  ['c11', { root: 'deck', right: [11, 12] }],
  async (source, expected) => {
    expect(new Set((await grown(source, expected)).predictions)).toEqual(new Set(['0', '1']));
  },
);
kind(
  'classes that are numbers out of order',
  [repeated('k,y', [4, 'a,30'], [2, 'b,4'], [3, 'c,11']), { 30: 4, 4: 2, 11: 3 }],
  ['c12', { 10: 5, 2: 3, 7: 4 }],
  async (source, rows) => {
    const { tree, fit, workbench, outputs } = await grown(source, {}, { algorithm: 'id3' });
    const { classes } = fit.schema;
    expect(rowsByClass(tree)).toEqual(classes.map((label) => `${label} ${rows[label]}`));
    expect(workbench.confusion('train').matrix.map((row, at) => row[at])).toEqual(
      classes.map((label) => rows[label]),
    );
    expect(outputs[0]).toContain(classes.map((label) => `${label}: ${rows[label]}`).join(', '));
  },
);
kind(
  'exclusive or',
  [repeated('a,b,y', [6, 'l,l,p'], [6, 'l,r,q'], [6, 'r,l,q'], [6, 'r,r,p']), 24],
  ['c13', 12],
  async (source, rows) => {
    await grown(source, { leaves: 4, right: [rows, rows] });
    for (const like of ['weka', 'rpart']) {
      const { outputs } = await grown(
        source,
        { leaves: 1, right: [rows / 2, rows] },
        { like, minSplit: 2, minLeaf: 1 },
      );
      expect(outputs[0]).toMatch(/gain/);
    }
  },
);
kind(
  'rows that contradict each other',
  [
    repeated('k,y', [2, 'a,p'], [1, 'a,q'], [3, 'b,q'], [1, 'b,p']),
    { root: 'k', leaves: 2, right: [5, 7] },
  ],
  ['c14', { root: 'sky', leaves: 2, right: [7, 9] }],
  (source, expected) => grown(source, expected),
);
kind(
  'a very deep tree',
  [csv(['x', 'y'], ...Array.from({ length: 150 }, (_, x) => [x + 0.5, 'pq'[x % 2]])), 150],
  ['c15', 4000],
  async (source, rows) => {
    const { outputs, workbench } = await grown(source, { leaves: rows, right: [rows, rows] });
    for (const output of outputs) expect(output.length).toBeLessThan(3000 * rows);
    const pruned = await trainTable(workbench.table, { settings: { prune: 'error-based' } });
    expect(pruned.unpruned().leaves).toBe(rows);
  },
);
kind(
  'many categories',
  [
    csv(['k', 'y'], ...Array.from({ length: 144 }, (_, at) => [`k${at % 48}`, 'ppqr'[at % 4]])),
    { root: 'k', right: [144, 144], half: 24 },
  ],
  ['c16', { root: 'district', right: [120, 120], half: 20 }],
  async (source, { half, ...expected }) => {
    for (const algorithm of ['id3', 'c45']) await grown(source, expected, { algorithm });
    const { tree } = await grown(source, { ...expected, leaves: 3 });
    expect(tree.split(0).test.groups.map(({ length }) => length)).toEqual([half, half]);
    expect(
      tree
        .children(0)
        .map((id) => tree.node(id).gini)
        .sort(),
    ).toEqual([0, 0.5]);
  },
);

async function staysLiteral(source, expected) {
  const { workbench, fit, outputs } = await grown(source, expected);
  const { features, classes } = fit.schema;
  const names = [...classes, ...features.flatMap(({ name, levels }) => [name, ...levels])];
  for (const drawn of [await svgTexts(outputs[3]), await dotTexts(workbench)]) {
    for (const name of names) expect(drawn.join('\n')).toContain(name);
  }
}

kind(
  'names that mean something elsewhere',
  [
    csv(
      ['a<b "c"', 'select', 'P&L'],
      ['1" x', 'toString', "o'k"],
      ['1" x', 'x\\n', '<i>'],
      ['y, z', 'toString', '&gt;'],
      ['y, z', 'x\\n', '&gt;'],
    ),
    { root: 'a<b "c"', leaves: 3, right: [4, 4] },
  ],
  ['c17', { root: 'screen "size" <in>', leaves: 3, right: [15, 15] }],
  staysLiteral,
);
kind(
  'Chinese names',
  [
    repeated('还款记录（近一年）,结论', [2, '从未逾期,批准'], [2, '多次逾期,拒绝，转人工']),
    { leaves: 2, right: [4, 4] },
  ],
  ['c18', { leaves: 2, right: [9, 9] }],
  async (source, expected) => {
    const { fit, outputs } = await grown(source, expected);
    for (const label of fit.schema.classes) expect(await svgTexts(outputs[3])).toContain(label);
  },
);
kind(
  'rows without a target',
  [repeated('k,y', [2, 'a,p'], [2, 'b,q'], [3, 'c,']), { right: [4, 4], dropped: 3 }],
  ['c19', { right: [7, 7], dropped: 5 }],
  async (source, { dropped, ...expected }) => {
    const { fit } = await grown(source, expected, { algorithm: 'id3' });
    expect(fit.schema.classes).toHaveLength(2);
    expect(told(fit)).toContain(`${dropped} rows`);
  },
);
kind(
  'tied columns',
  [repeated('z,a,y', [2, 'k,m,p'], [2, 'l,n,q']), 'z'],
  ['c21', 'fur'],
  async (source, root) => {
    const [header, ...rows] = (
      typeof source === 'string' ? source : await (await source).blob.text()
    )
      .trim()
      .split(/\r?\n/);
    for (const algorithm of ALGORITHMS) {
      for (const order of [rows, rows.toReversed()]) {
        const { tree } = await train([header, ...order].join('\n'), { algorithm });
        expect([tree.split(0).feature, tree.node(0).ties]).toEqual([root, 1]);
      }
    }
  },
);
kind(
  'three algorithms with three roots',
  [
    csv(
      [...'abcy'],
      ...'kruq ltuq lrup msuq mrvq msup ntuq msvp lrvp nsvp krvq lsvp nsuq lsuq'
        .split(' ')
        .map((row) => [...row]),
    ),
    ['a', 'b', 'c'],
  ],
  ['c23', ['zone', 'shift', 'pump']],
  async (source, roots) => {
    for (const [at, algorithm] of ALGORITHMS.entries())
      await grown(source, { root: roots[at] }, { algorithm });
    await grown(source, { root: roots[2] }, { algorithm: 'c45', gainFilter: 'off' });
  },
);
kind(
  'more classes than colours',
  [
    csv(['x', 'y'], ...Array.from({ length: 40 }, (_, x) => [x + 0.5, `class ${x >> 1}`])),
    { leaves: 20, right: [40, 40] },
  ],
  ['c24', { leaves: 12, right: [72, 72] }],
  async (source, expected) => {
    const { fit, outputs } = await grown(source, expected);
    const drawn = await svgTexts(outputs[3]);
    // Once on its leaf, and once in the legend.
    for (const label of fit.schema.classes) {
      expect(drawn.filter((text) => text === label).length).toBeGreaterThanOrEqual(2);
    }
  },
);
