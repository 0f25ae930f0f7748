import { describe, expect, test } from 'vitest';
import { binLabels } from '../../web/core/table/recipes.ts';
import {
  branchCondition,
  branchLabel,
  conditionText,
  leafConditions,
  narrow,
  pathConditions,
} from '../../web/core/wording/conditions.ts';
import { className } from '../../web/core/wording/labels.ts';
import {
  formatPercent,
  formatQuantity,
  formatScore,
  formatThreshold,
  formatWeight,
} from '../../web/core/wording/numbers.ts';
import { sample, train } from '../support/train.ts';

describe('numbers', () => {
  test('a threshold has no noise, and more digits only where it needs them', () => {
    expect(formatThreshold({ threshold: 0.1 + 0.2 })).toBe('0.3');
    expect(formatThreshold({ threshold: 3e-9 })).toBe('3e-9');
    expect(formatThreshold({ threshold: 20240229.5, digits: 9 })).toBe('20240229.5');
  });

  test.each([
    [20240306, '2024-03-06', '2024-03-06'],
    [20240229.5, '2024-02-29', '2024-03-01'],
    [20230265, '2023-02-28', '2023-03-01'],
    [20230500, '2023-04-30', '2023-05-01'],
    [20235666, '2023-12-31', '2024-01-01'],
    [20240305.0875, '2024-03-05 08:59:59', '2024-03-05 09:00:00'],
  ])(
    'the midpoint %d of two dates is printed as a date that parts the same rows',
    (threshold, atMost, before) => {
      expect(formatThreshold({ op: '<=', threshold, date: true })).toBe(atMost);
      expect(formatThreshold({ op: '<', threshold, date: true })).toBe(before);
    },
  );

  test('bins of whole numbers are named by what they hold', () => {
    expect(binLabels({ cuts: [0, 2, 3.5], whole: true })).toEqual(['≤ 0', '1–2', '3', '> 3.5']);
  });

  test('nothing is printed as minus zero', () => {
    expect([-0, -1e-17, 0.99750255].map((value) => formatScore(value))).toEqual([
      '0',
      '0.000',
      '0.998',
    ]);
  });

  test('only all is 100%, and only none is 0%', () => {
    expect([0, 1e-5, 5 / 7, 0.99999, 1].map((share) => formatPercent(share))).toEqual([
      '0%',
      '<0.1%',
      '71.4%',
      '>99.9%',
      '100%',
    ]);
  });

  test('weights show their fractions, and quantities keep their whole digits', () => {
    expect([17, 7 + 14 / 15, 0.00004, 12_000].map((weight) => formatWeight(weight))).toEqual([
      '17',
      '7.933',
      '0.00004',
      '12,000',
    ]);
    expect([22.532, 180_921.2].map((value) => formatQuantity(value))).toEqual(['22.53', '180,921']);
  });
});

describe('conditions', () => {
  const cut = (threshold, op = '<=') => ({ feature: 'age', test: { op, threshold } });
  const step = (question, branch, orMissing = false) => ({
    ...branchCondition(question, branch),
    orMissing,
  });

  test('a value on the threshold belongs to one side, which a reversed surrogate swaps', () => {
    expect([0, 1].map((branch) => branchLabel(cut(6.5), branch))).toEqual(['≤ 6.5', '> 6.5']);
    expect([0, 1].map((branch) => branchLabel(cut(6.5, '<'), branch))).toEqual(['< 6.5', '≥ 6.5']);
    expect(branchLabel({ ...cut(6.5), reversed: true }, 0)).toBe('> 6.5');
  });

  test('a long group is cut short, and a comma in a value is not taken for a separator', () => {
    const question = {
      feature: 'f',
      test: { op: 'in', groups: [[...'ABCDEFGHI'], ['x, y', 'z']] },
    };
    expect([0, 1].map((branch) => branchLabel(question, branch))).toEqual(['A, B +7', 'x, y | z']);
  });

  test('an oblique test reads as an equation', () => {
    const terms = [
      { coefficient: 1, features: ['x'] },
      { coefficient: -0.25, features: ['y', 'y'] },
      { coefficient: 2, features: ['x', 'y'] },
    ];
    const question = { feature: null, test: { op: 'oblique', terms, threshold: 0.12345678 } };
    expect(conditionText(branchCondition(question, 1))).toBe('x − 0.25·y² + 2·x·y > 0.12345678');
  });

  test('tests of one feature merge, and take missing values only if each of them does', () => {
    const steps = [step(cut(60), 0, true), step(cut(6), 1), step(cut(30), 0, true)];
    const [merged, ...others] = steps.reduce(narrow, []);
    expect([conditionText(merged), merged.orMissing, others]).toEqual(['6 < age ≤ 30', false, []]);
  });

  test('groups of one feature merge to the values that they share', () => {
    const group = (...values) => ({ subject: 'port', values, orMissing: false });
    expect(conditionText(narrow([group('C', 'Q')], group('Q', 'S'))[0])).toBe('port = Q');
  });

  test('one pass over the tree gives each leaf the conditions of its path', async () => {
    const { tree } = await train(sample('titanic'), { maxDepth: 5 });
    const rules = [...leafConditions(tree)];
    expect(rules).toHaveLength(tree.leaves());
    for (const [leaf, path] of rules) expect(path).toEqual(pathConditions(tree, leaf));
  });
});

test('a class called constructor has no display name of its own accord', () => {
  expect(className({ classNames: {} }, 'constructor')).toBe('constructor');
});
