// What the engine answers (engine/wasm/reports.cpp), and how its indexes become names.
import type { Feature, Schema } from '../table/types.ts';
import type { TreeArrays, TreeData } from '../tree/data.ts';
import { type CategoryTest, type Measure, measures, type ThresholdTest } from '../tree/types.ts';
import {
  type Arithmetic,
  type Explanation,
  groupingMethods,
  type Profile,
  standings,
  type Tally,
  type Trial,
} from '../workbench/reasons.ts';
import { Decoder } from './codec.ts';

interface RawTree extends TreeArrays {
  measure: number;
  blend: boolean;
  fills: Float64Array;
}

type RawArithmetic = Omit<Arithmetic, 'measure'>;

interface RawCandidate {
  feature: number;
  standing: number;
  taken: boolean;
  averaged: boolean;
  test?: Float64Array;
  arithmetic?: RawArithmetic;
}

interface Reports {
  explain: { node: Tally; candidates: RawCandidate[]; averageGain?: number };
  profile: {
    trials: (Trial & { test: Float64Array })[];
    tried: number;
    method: number;
    bins: { from: number; to: number; tally: Tally }[];
  };
}

export function namedTree(raw: RawTree, { features, classes }: Schema): TreeData {
  const fills = features.flatMap(({ name, type, levels }, index): TreeData['fills'] => {
    const fill = raw.fills[index] ?? Number.NaN;
    return Number.isNaN(fill) ? [] : [[name, type === 'numeric' ? fill : levels[fill]!]];
  });
  return { ...raw, measure: measures[raw.measure]!, fills, features, classes };
}

export function namedExplanation(
  raw: Reports['explain'],
  features: Feature[],
  measure: Measure,
): Omit<Explanation, 'fromCountsOnly'> {
  const candidates = raw.candidates.map(({ feature, standing, test, arithmetic, ...flags }) => ({
    ...flags,
    feature: features[feature]?.name ?? null,
    standing: standings[standing]!,
    ...(test && { question: new Decoder(features, test).question() }),
    ...(arithmetic && { arithmetic: { ...arithmetic, measure } }),
  }));
  return { ...raw, candidates };
}

export function namedProfile(raw: Reports['profile'], features: Feature[], of: number): Profile {
  const { type, levels } = features[of]!;
  const trials = raw.trials.map(({ test, ...trial }) => ({
    trial,
    test: new Decoder(features, test).question().test,
  }));
  if (type === 'numeric') {
    return {
      type,
      tried: raw.tried,
      thresholds: trials.map(({ trial, test }) => ({
        ...trial,
        threshold: (test as ThresholdTest).threshold,
      })),
      histogram: raw.bins.map(({ tally, from, to }) => ({ ...tally, from, to })),
    };
  }
  return {
    type,
    tried: raw.tried,
    method: groupingMethods[raw.method]!,
    groupings: trials.map(({ trial, test }) => ({
      ...trial,
      groups: (test as CategoryTest).groups,
    })),
    values: raw.bins.map(({ tally, from }) => ({ ...tally, value: levels[from]! })),
  };
}
