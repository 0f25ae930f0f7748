// The engine's tests, in which features and values are indexes, as questions in words.
import type * as wasm from '../../../build/wasm/engine.js';
import type { Feature } from '../table/types.ts';
import { USUAL_DIGITS } from '../wording/numbers.ts';
import type { TreeData } from './data.ts';
import type { Question, Split, ThresholdTest } from './types.ts';

export type EngineTest = wasm.Split['test'];

const EXACT_DIGITS = 17;

export const rounded = (value: number, digits: number) => Number(value.toPrecision(digits));

function thresholdTest({ strict, threshold, below, above }: wasm.ThresholdTest) {
  const separates = (t: number) => (strict ? below < t && t <= above : below <= t && t < above);
  let digits = USUAL_DIGITS;
  while (digits < EXACT_DIGITS) {
    const printed = rounded(threshold, digits);
    if (printed === threshold || separates(printed)) break;
    digits++;
  }
  const test: ThresholdTest = { op: strict ? '<' : '<=', threshold };
  return digits > USUAL_DIGITS ? { ...test, digits } : test;
}

export function questionOf(test: EngineTest, features: readonly Feature[]): Question {
  if ('terms' in test) {
    const terms = test.terms.map(({ coefficient, feature, second }) => ({
      coefficient,
      features: [feature, second].flatMap((index) => features[index]?.name ?? []),
    }));
    return { feature: null, test: { op: 'oblique', terms, threshold: test.threshold } };
  }
  const { name, levels, date } = features[test.feature]!;
  if ('threshold' in test) {
    const cut = thresholdTest(test);
    return { feature: name, test: date ? { ...cut, date } : cut };
  }
  const groups = Array.from({ length: test.branches }, (): string[] => []);
  for (const { code, branch } of test.values) groups[branch]!.push(levels[code]!);
  return { feature: name, test: { op: 'in', groups } };
}

function range(from: number, end: number): number[] {
  const all: number[] = [];
  for (let at = from; at < end; at++) all.push(at);
  return all;
}

function testAt({ tests, categories, terms, names }: TreeData, at: number): EngineTest {
  const [feature, threshold] = [tests.feature[at]!, tests.threshold[at]!];
  const parts = range(tests.partsAt[at]!, tests.partsEnd[at]!);
  switch (names.test[tests.kind[at]!]!) {
    case 'threshold': {
      const [below, above] = [tests.below[at]!, tests.above[at]!];
      return { feature, threshold, strict: tests.strict[at] === 1, below, above };
    }
    case 'category':
      return {
        feature,
        branches: tests.branches[at]!,
        values: parts.map((part) => ({
          code: categories.code[part]!,
          branch: categories.branch[part]!,
        })),
      };
    case 'oblique':
      return {
        threshold,
        terms: parts.map((part) => ({
          coefficient: terms.coefficient[part]!,
          feature: terms.feature[part]!,
          second: terms.second[part]!,
        })),
      };
  }
}

export function splitAt(data: TreeData, at: number): Split {
  const { splits, surrogates, features } = data;
  const question = (offset: number) =>
    questionOf(testAt(data, splits.test[at]! + offset), features);
  const fallback = splits.fallback[at]!;
  const { feature, test } = question(0);
  return {
    feature,
    test,
    surrogates: range(splits.surrogatesAt[at]!, splits.surrogatesEnd[at]!).map((index, rank) => ({
      reversed: surrogates.reversed[index] === 1,
      agree: surrogates.agree[index]!,
      adj: surrogates.adj[index]!,
      routed: surrogates.routed[index]!,
      ...question(rank + 1),
    })),
    fallback: fallback < 0 ? null : fallback,
    missingWeight: splits.missingWeight[at]!,
  };
}
