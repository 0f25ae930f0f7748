// The numbers and trees of the books: chapter 4 of Zhou Zhihua's "Machine Learning" (the watermelon
// tables), then Mitchell's, Li Hang's, and Russell and Norvig's examples. Counts are [是, 否].
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../web/core/tree/tree.ts';
import { sketch } from '../support/sketch.ts';
import { sample, train } from '../support/train.ts';

const exactly = (value: number) => expect.closeTo(value, 5.9);
const allExactly = (values) =>
  Array.isArray(values)
    ? values.map(exactly)
    : Object.fromEntries(Object.entries(values).map(([key, value]) => [key, exactly(value)]));

/** Trains on a sample. Nodes are named by paths such as `纹理=清晰 密度=>`. */
async function study(id: string, settings = {}, plan = {}) {
  const trained = await train(sample(id), { algorithm: 'id3', ...settings }, plan);
  const { tree, workbench } = trained;
  const at = (path = '') =>
    tree.find(
      Array.from(path.matchAll(/([^ =]+)=(\S+)/g), ([, feature, branch]) => ({ feature, branch })),
    );
  const candidates = (path?: string) => workbench.explain(at(path)).candidates;
  return {
    ...trained,
    at,
    node: (path?: string) => tree.node(at(path)),
    candidate: (name: string, path?: string) =>
      candidates(path).find(({ feature }) => feature === name),
    figures: (figure: string, path?: string) =>
      Object.fromEntries(
        candidates(path).map(({ feature, arithmetic }) => [feature, arithmetic?.[figure]]),
      ),
    best: (path?: string) =>
      candidates(path)
        .filter(({ standing }) => standing === 'best')
        .map(({ feature }) => feature),
    rowsAt: (path: string) => Array.from(workbench.rowsAt(at(path)).rows, (row) => row + 1),
  };
}

describe('watermelon 2.0', () => {
  const melons = (settings?) => study('watermelon-2.0', settings);

  test('entropy, gains, split information and ratios at the root', async () => {
    const { node, figures, candidate } = await melons();
    expect(node()).toMatchObject({
      counts: [8, 9],
      ...allExactly({ entropy: 0.997503, gini: 0.49827 }),
    });
    expect(figures('gain')).toEqual(
      allExactly({
        色泽: 0.108125,
        根蒂: 0.142675,
        敲声: 0.140781,
        纹理: 0.380592,
        脐部: 0.289159,
        触感: 0.006046,
      }),
    );
    expect(figures('splitInformation')).toEqual(
      allExactly({
        色泽: 1.579863,
        根蒂: 1.402081,
        敲声: 1.33282,
        纹理: 1.446648,
        脐部: 1.548565,
        触感: 0.873981,
      }),
    );
    expect(figures('ratio')).toEqual(
      allExactly({
        色泽: 0.06844,
        根蒂: 0.101759,
        敲声: 0.105627,
        纹理: 0.263085,
        脐部: 0.186727,
        触感: 0.006918,
      }),
    );
    expect(candidate('色泽').arithmetic.branches).toMatchObject([
      { counts: [3, 3], impurity: exactly(1) },
      { counts: [4, 2], impurity: exactly(0.918296) },
      { counts: [1, 4], impurity: exactly(0.721928) },
    ]);
  });

  test('the Gini index of each feature', async () => {
    const { figures } = await melons({ algorithm: 'cart', branching: 'multiway' });
    expect(figures('remaining')).toEqual(
      allExactly({
        色泽: 0.427451,
        根蒂: 0.422269,
        敲声: 0.423529,
        纹理: 0.277124,
        脐部: 0.344538,
        触感: 0.494118,
      }),
    );
  });

  test('one value against the rest', async () => {
    const { workbench, node, figures } = await melons({
      algorithm: 'cart',
      branching: 'one-vs-rest',
    });
    const alone = (groups: string[][]) => groups.find((group) => group.length === 1)[0];
    const { groupings } = workbench.profile(ROOT, '色泽');
    expect(Object.fromEntries(groupings.map(({ groups, gain }) => [alone(groups), gain]))).toEqual(
      allExactly({ 青绿: 0.000944, 乌黑: 0.041942, 浅白: 0.061015 }),
    );
    expect(alone(node().split.test.groups)).toBe('清晰');
    expect(figures('remaining').纹理).toEqual(exactly(0.285948));
  });

  test('the row number, as a category, wins on gain and loses on ratio', async () => {
    const numbered = {
      features: ['编号', '色泽', '根蒂', '敲声', '纹理', '脐部', '触感'],
      categorical: ['编号'],
    };
    const { best, candidate } = await melons(numbered);
    expect(best()).toEqual(['编号']);
    expect(candidate('编号').arithmetic).toMatchObject(
      allExactly({ gain: 0.997503, splitInformation: 4.087463, ratio: 0.244039, remaining: 0 }),
    );
    expect((await melons({ ...numbered, algorithm: 'c45' })).best()).toEqual(['纹理']);
  });

  test('three features tie under 纹理 = 清晰, until gain ratio parts them', async () => {
    const { node, figures, best, rowsAt } = await melons();
    expect(rowsAt('纹理=清晰')).toEqual([1, 2, 3, 4, 5, 6, 8, 10, 15]);
    expect(node('纹理=清晰')).toMatchObject({
      counts: [7, 2],
      entropy: exactly(0.764205),
      ties: 2,
    });
    expect(figures('gain', '纹理=清晰')).toMatchObject(
      allExactly({
        色泽: 0.043068,
        根蒂: 0.458106,
        敲声: 0.330856,
        脐部: 0.458106,
        触感: 0.458106,
      }),
    );
    expect(best('纹理=清晰')).toEqual(['根蒂', '脐部', '触感']);

    const byRatio = await melons({ algorithm: 'c45' });
    expect(byRatio.best('纹理=清晰')).toEqual(['触感']);
    expect(byRatio.figures('score', '纹理=清晰')).toMatchObject(
      allExactly({ 触感: 0.498865, 根蒂: 0.338925 }),
    );
  });

  test('figure 4.4', async () => {
    const { tree, best, figures } = await melons();
    expect(sketch(tree)).toBe(
      '纹理(清晰: 根蒂(蜷缩: 是, 稍蜷: 色泽(青绿: 是, 乌黑: 触感(硬滑: 是, 软粘: 否), 浅白: ∅是), 硬挺: 否), ' +
        '稍糊: 触感(硬滑: 否, 软粘: 是), 模糊: 否)',
    );
    expect(best('纹理=清晰 根蒂=稍蜷')).toEqual(['色泽', '触感']);
    expect(figures('gain', '纹理=清晰 根蒂=稍蜷').色泽).toEqual(exactly(0.251629));
  });
});

describe('pruning watermelon 2.0', () => {
  const validationRows = [4, 5, 8, 9, 11, 12, 13];
  const leftmost = (settings?) => study('watermelon-2.0', { validationRows, ...settings });
  const navelFirst = (settings?) =>
    study(
      'watermelon-2.0',
      { validationRows, ...settings },
      { choices: [{ path: [], split: { feature: '脐部' } }] },
    );
  const correct = ({ fit }) => fit.scores.validation.correct;
  const STUMP = '脐部(凹陷: 是, 稍凹: 是, 平坦: 否)';

  /** For each decision: the node, rows right with a leaf and with a subtree there, and the verdict. */
  const evidence = ({ tree }) =>
    Array.from({ length: tree.decisionCount }, (_, index) => {
      const { node, asLeaf, asSubtree, verdict } = tree.decision(index);
      return [
        tree
          .path(node)
          .map(({ branch }) => branch)
          .join(' '),
        asLeaf,
        asSubtree,
        verdict,
      ];
    });

  test('色泽 and 脐部 tie at the root, by every criterion', async () => {
    expect((await leftmost()).figures('gain')).toEqual(
      allExactly({
        色泽: 0.275489,
        脐部: 0.275489,
        敲声: 0.173534,
        纹理: 0.173534,
        根蒂: 0.114525,
        触感: 0,
      }),
    );
    for (const criterion of ['entropy', 'gain-ratio', 'gini']) {
      expect((await leftmost({ criterion })).best()).toEqual(['色泽', '脐部']);
    }
    expect((await leftmost({ criterion: 'gini' })).figures('remaining').脐部).toEqual(
      exactly(0.35),
    );
  });

  test('figure 4.5: unpruned, 42.9%', async () => {
    const unpruned = await navelFirst();
    const { tree, best, figures, node } = unpruned;
    expect(sketch(tree)).toBe(
      '脐部(凹陷: 色泽(青绿: 是, 乌黑: 是, 浅白: 否), ' +
        '稍凹: 根蒂(蜷缩: 否, 稍蜷: 色泽(青绿: 是, 乌黑: 纹理(清晰: 否, 稍糊: 是, 模糊: ∅是), 浅白: ∅是), 硬挺: ∅是), ' +
        '平坦: 否)',
    );
    expect(unpruned.fit.scores.validation).toMatchObject({ rows: 7, correct: 3, accuracy: 3 / 7 });
    for (const [path, tied, gain] of [
      ['脐部=凹陷', ['色泽', '根蒂', '纹理'], 0.811278],
      ['脐部=稍凹', ['根蒂', '敲声', '触感'], 0.311278],
      ['脐部=稍凹 根蒂=稍蜷', ['色泽', '纹理'], 0.251629],
    ]) {
      expect(best(path)).toEqual(tied);
      expect(figures('gain', path)[tied[0]]).toEqual(exactly(gain));
    }
    for (const path of ['', '脐部=稍凹', '脐部=稍凹 根蒂=稍蜷 色泽=乌黑']) {
      expect(node(path)).toMatchObject({ prediction: '是', tiedClasses: ['是', '否'] });
    }
  });

  test('an order of preference gives figure 4.5 too', async () => {
    const preferred = await leftmost({ prefer: ['脐部', '色泽', '根蒂'] });
    expect(sketch(preferred.tree)).toBe(sketch((await navelFirst()).tree));
  });

  test('figure 4.6: pre-pruned, 71.4%', async () => {
    const pruned = await navelFirst({ prune: 'pre' });
    expect(sketch(pruned.tree)).toBe(STUMP);
    expect(evidence(pruned)).toEqual([
      ['', 3, 5, 'keep'],
      ['凹陷', 5, 4, 'cut'],
      ['稍凹', 5, 5, 'cut'],
    ]);
    expect([pruned.workbench.unpruned().scores.validation.correct, correct(pruned)]).toEqual([
      3, 5,
    ]);
  });

  test('figure 4.7: post-pruned, deepest nodes first, 71.4%', async () => {
    const pruned = await navelFirst({ prune: 'reduced-error' });
    expect(sketch(pruned.tree)).toBe(
      '脐部(凹陷: 是, 稍凹: 根蒂(蜷缩: 否, 稍蜷: 色泽(青绿: 是, 乌黑: 是, 浅白: ∅是), 硬挺: ∅是), 平坦: 否)',
    );
    expect(evidence(pruned)).toEqual([
      ['稍凹 稍蜷 乌黑', 4, 3, 'cut'],
      ['稍凹 稍蜷', 4, 4, 'keep'],
      ['凹陷', 5, 4, 'cut'],
      ['稍凹', 5, 5, 'keep'],
      ['', 3, 5, 'keep'],
    ]);
    expect([pruned.workbench.unpruned().scores.validation.correct, correct(pruned)]).toEqual([
      3, 5,
    ]);
  });

  test('post-pruning on equal accuracy ends in the stump', async () => {
    const { tree } = await navelFirst({ prune: 'reduced-error', onEqual: 'smaller' });
    expect(sketch(tree)).toBe(STUMP);
  });

  test.each([
    ['none', 2],
    ['pre', 4],
    ['reduced-error', 4],
  ])('with 色泽 at the root, pruning "%s" gets %i of 7', async (prune, rows) =>
    expect(correct(await leftmost({ prune }))).toBe(rows),
  );

  test('Gini pre-pruning that splits on equal accuracy gives 57.14%', async () => {
    const settings = {
      algorithm: 'cart',
      branching: 'multiway',
      emptyBranches: 'omit',
      prune: 'pre',
    };
    const lenient = await leftmost({ ...settings, onEqual: 'larger' });
    const { tree, workbench, rowsAt } = lenient;
    expect(sketch(tree)).toBe('色泽(青绿: 是, 乌黑: 根蒂(蜷缩: 是, 稍蜷: 是), 浅白: 否)');
    expect(['青绿', '乌黑', '浅白'].map((value) => rowsAt(`色泽=${value}`))).toEqual([
      [1, 6, 10, 17],
      [2, 3, 7, 15],
      [14, 16],
    ]);
    expect(evidence(lenient)).toEqual([
      ['', 3, 4, 'keep'],
      ['青绿', 4, 3, 'cut'],
      ['乌黑', 4, 4, 'keep'],
      ['乌黑 稍蜷', 4, 3, 'cut'],
    ]);
    const { values } = workbench.predict(workbench.prepared.features);
    expect(validationRows.map((row) => '是否'[values[row - 1]]).join('')).toBe('是否是是否否是');
    expect(correct(lenient)).toBe(4);

    const strict = await leftmost(settings);
    expect([sketch(strict.tree), correct(strict)]).toEqual([
      '色泽(青绿: 是, 乌黑: 是, 浅白: 否)',
      4,
    ]);
  });
});

describe('watermelon 3.0', () => {
  test.each([
    [
      '密度',
      0.3815,
      0.262439,
      '0.244 0.294 0.3515 0.3815 0.42 0.459 0.5185 0.5745 0.6005 0.621 0.6365 0.648 0.6615 0.6815 0.708 0.7465',
    ],
    [
      '含糖率',
      0.126,
      0.349294,
      '0.0495 0.074 0.095 0.101 0.126 0.155 0.1795 0.2045 0.213 0.226 0.2505 0.2655 0.2925 0.344 0.373 0.418',
    ],
  ])('%s is best cut at %f', async (feature, threshold, gain, midpoints) => {
    const { candidate, workbench } = await study('watermelon-3.0');
    expect(candidate(feature)).toMatchObject({
      question: { test: { threshold } },
      arithmetic: { gain: exactly(gain) },
    });
    expect(workbench.profile(ROOT, feature).thresholds.map((trial) => trial.threshold)).toEqual(
      allExactly(midpoints.split(' ').map(Number)),
    );
  });

  test('figure 4.8', async () => {
    const { tree, best, candidate } = await study('watermelon-3.0');
    expect(sketch(tree)).toBe(
      '纹理(清晰: 密度≤0.3815(否, 是), 稍糊: 触感(硬滑: 否, 软粘: 是), 模糊: 否)',
    );
    expect(best('纹理=稍糊')).toEqual(['触感', '密度']);
    expect(candidate('密度', '纹理=稍糊')).toMatchObject({
      question: { test: { threshold: 0.56 } },
      arithmetic: { gain: exactly(0.721928) },
    });
  });

  test('gain ratio puts 含糖率 at the root', async () => {
    const { best, figures } = await study('watermelon-3.0', { algorithm: 'c45' });
    expect(best()).toEqual(['含糖率']);
    expect(figures('score')).toMatchObject(allExactly({ 含糖率: 0.399658, 纹理: 0.263085 }));
  });
});

describe('watermelon 2.0α', () => {
  test('gains are scaled by the known share', async () => {
    const { candidate, figures } = await study('watermelon-2.0a');
    expect(candidate('色泽').arithmetic).toMatchObject({
      knownShare: exactly(14 / 17),
      known: { impurity: exactly(0.985228) },
      knownGain: exactly(0.305959),
    });
    expect(figures('gain')).toEqual(
      allExactly({
        色泽: 0.251966,
        根蒂: 0.171178,
        敲声: 0.144803,
        纹理: 0.42356,
        脐部: 0.288825,
        触感: 0.005713,
      }),
    );
  });

  test.each([
    ['清晰', 7],
    ['稍糊', 5],
    ['模糊', 3],
  ])('rows 8 and 10 enter %s at %i/15', async (value, share) => {
    const { workbench, at } = await study('watermelon-2.0a');
    const { rows, weights } = workbench.rowsAt(at(`纹理=${value}`));
    expect([8, 10].map((row) => weights[rows.indexOf(row - 1)])).toEqual(
      allExactly([share / 15, share / 15]),
    );
  });

  test('figure 4.9', async () => {
    const { tree, node, figures, best } = await study('watermelon-2.0a');
    expect(sketch(tree)).toBe(
      '纹理(清晰: 根蒂(蜷缩: 是, 稍蜷: 色泽(乌黑: 触感(硬滑: 是, 软粘: 否), 青绿: 是, 浅白: ∅是), 硬挺: 否), ' +
        '稍糊: 敲声(浊响: 脐部(凹陷: 否, 稍凹: 是, 平坦: ∅是), 沉闷: 否, 清脆: 否), ' +
        '模糊: 色泽(乌黑: 是, 青绿: 否, 浅白: 否))',
    );
    for (const [path, fifteenths, feature, gain] of [
      ['纹理=清晰', [97, 22], '根蒂', 0.387776],
      ['纹理=清晰 根蒂=稍蜷', [22, 15], '色泽', 0.437467],
      ['纹理=稍糊', [20, 65], '敲声', 0.381444],
      ['纹理=模糊', [3, 48], '色泽', 0.322757],
    ]) {
      expect(node(path).counts).toEqual(allExactly(fifteenths.map((count) => count / 15)));
      expect(figures('gain', path)[feature]).toEqual(exactly(gain));
    }
    expect(best('纹理=模糊')).toEqual(['色泽', '根蒂', '脐部']);
  });
});

test('watermelon 3.0α: figure 4.10', async () => {
  const { tree, figures, best, candidate } = await study('watermelon-3.0a');
  expect(sketch(tree)).toBe(
    '含糖率≤0.126(否, 密度≤0.3815(否, 含糖率≤0.2045(密度≤0.56(是, 否), 是)))',
  );
  const last = '含糖率=> 密度=> 含糖率=<=';
  expect([
    figures('gain').含糖率,
    figures('gain', '含糖率=>').密度,
    figures('gain', '含糖率=> 密度=>').含糖率,
    figures('gain', last).密度,
  ]).toEqual(allExactly([0.349294, 0.316689, 0.446439, 0.918296]));
  expect(best(last)).toEqual(['密度', '含糖率']);
  expect(candidate('含糖率', last).question.test.threshold).toBe(0.155);
});

describe('other books', () => {
  test('PlayTennis', async () => {
    const { tree, node, figures } = await study('play-tennis');
    expect(node().entropy).toEqual(exactly(0.940286));
    expect(figures('gain')).toEqual(
      allExactly({ Outlook: 0.24675, Humidity: 0.151836, Wind: 0.048127, Temperature: 0.029223 }),
    );
    expect(sketch(tree)).toBe(
      'Outlook(Sunny: Humidity(High: No, Normal: Yes), Overcast: Yes, Rain: Wind(Weak: Yes, Strong: No))',
    );
  });

  test('the loan table', async () => {
    const { tree, node, figures } = await study('loan');
    expect(node().entropy).toEqual(exactly(0.970951));
    expect(figures('gain')).toEqual(
      allExactly({ 年龄: 0.083007, 有工作: 0.32365, 有自己的房子: 0.419973, 信贷情况: 0.36299 }),
    );
    expect(figures('gain', '有自己的房子=否').有工作).toEqual(exactly(0.918296));
    expect(sketch(tree)).toBe('有自己的房子(否: 有工作(否: 否, 是: 是), 是: 是)');

    const cart = await study('loan', { algorithm: 'cart', branching: 'one-vs-rest' });
    expect(cart.best()).toEqual(['有自己的房子']);
    expect(cart.figures('remaining').有自己的房子).toEqual(exactly(0.266667));
  });

  test('the restaurant table', async () => {
    const { tree, node, figures, best } = await study('restaurant');
    expect(node().entropy).toBe(1);
    expect(figures('gain')).toMatchObject(allExactly({ Pat: 0.540852, Type: 0 }));
    expect(sketch(tree)).toBe(
      'Pat(Some: Yes, Full: Hun(Yes: Type(French: ∅Yes, Thai: Fri(No: No, Yes: Yes), Burger: Yes, Italian: No), No: No), None: No)',
    );
    expect(best('Pat=Full')).toEqual(['Hun', 'Price', 'Res', 'Type', 'Est']);
    expect(best('Pat=Full Hun=Yes Type=Thai')).toEqual(['Fri', 'Rain', 'Est']);
  });
});
