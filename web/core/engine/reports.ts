// What the engine answers, with its indexes turned into names.
import type * as wasm from '../../../build/wasm/engine.js';
import type { Feature, Schema } from '../table/types.ts';
import type { TreeData } from '../tree/data.ts';
import { questionOf } from '../tree/questions.ts';
import type { CategoryTest, ThresholdTest } from '../tree/types.ts';
import type { Arithmetic, Explanation, Profile } from '../workbench/reasons.ts';
import type {
  ByRowSet,
  Confusion,
  CrossValidation,
  RouteStep,
  Score,
  SizePoint,
} from '../workbench/types.ts';

export function namedTree(
  { measure, blend, fills: filled, classCosts, rowWeight }: wasm.Tree,
  { growth, ...tables }: ReturnType<wasm.TreeHandle['arrays']>,
  { features, classes }: Schema,
): TreeData {
  const fills = features.flatMap(({ name, type, levels }, index): TreeData['fills'] => {
    const fill = filled[index] ?? Number.NaN;
    return Number.isNaN(fill) ? [] : [[name, type === 'numeric' ? fill : levels[fill]!]];
  });
  const routing = {
    measure,
    blend,
    fills,
    ...(classCosts.length > 0 && { classCosts }),
    ...(rowWeight !== 1 && { rowWeight }),
  };
  return { ...tables, ...routing, splitOrder: growth.order, features, classes };
}

/** Without a key for a set that has no rows. */
export function byRowSet<Value>({ train, validation, test }: Partial<ByRowSet<Value>>) {
  return {
    train: train!,
    ...(validation !== undefined && { validation }),
    ...(test !== undefined && { test }),
  };
}

export function namedScore(raw: wasm.Score): Score {
  const { rows, tableRows, correct, headline, baseline, r2, cost, constantCosts } = raw;
  const size = { rows, ...(tableRows !== undefined && { tableRows }) };
  if (raw.regression) return { ...size, rmse: headline, r2: r2 ?? null, baseline };
  const score = { ...size, correct, accuracy: headline, baseline };
  if (constantCosts.length === 0) return score;
  return { ...score, cost, baselineCost: Math.min(...constantCosts), constantCosts };
}

export function namedScores({ train, validation, test }: wasm.Scores) {
  return byRowSet({
    train: train && namedScore(train),
    validation: validation && namedScore(validation),
    test: test && namedScore(test),
  });
}

type Forgetful = Partial<Pick<wasm.Candidate, 'withoutWeights' | 'withoutCosts'>>;

export function namedArithmetic(raw: wasm.Arithmetic, forgetful: Forgetful = {}): Arithmetic {
  const { withoutWeights, withoutCosts } = forgetful;
  const {
    unweightedRemaining,
    unweightedGain,
    classCosts,
    countedNode,
    countedBranches,
    ...figures
  } = raw;
  const counted = ({ weight, counts }: wasm.Tally) => ({ weight, counts });
  const costs = {
    byClass: classCosts,
    node: counted(countedNode),
    branches: countedBranches.map(counted),
  };
  return {
    ...figures,
    slips: {
      unweightedRemaining,
      unweightedGain,
      ...(withoutWeights && { withoutWeights: namedArithmetic(withoutWeights) }),
      ...(withoutCosts && { withoutCosts: namedArithmetic(withoutCosts) }),
    },
    ...(classCosts.length > 0 && { costs }),
  };
}

export function namedExplanation(
  raw: wasm.NodeExplanation,
  features: Feature[],
): Omit<Explanation, 'fromCountsOnly'> {
  const candidates = raw.candidates.map(
    ({ feature, test, arithmetic, withoutWeights, withoutCosts, ...rest }) => ({
      ...rest,
      feature: features[feature]?.name ?? null,
      ...(test && { question: questionOf(test, features) }),
      ...(arithmetic && {
        arithmetic: namedArithmetic(arithmetic, { withoutWeights, withoutCosts }),
      }),
    }),
  );
  return { ...raw, candidates };
}

export function namedProfile(raw: wasm.FeatureProfile, features: Feature[], of: number): Profile {
  const { type, levels } = features[of]!;
  const trials = raw.trials.map(({ test, ...trial }) => ({
    trial,
    test: questionOf(test, features).test,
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
    method: raw.method,
    groupings: trials.map(({ trial, test }) => ({
      ...trial,
      groups: (test as CategoryTest).groups,
    })),
    values: raw.bins.map(({ tally, from }) => ({ ...tally, value: levels[from]! })),
  };
}

export function namedStep({ surrogate, ...step }: wasm.RouteStep): RouteStep {
  return surrogate < 0 ? step : { ...step, surrogate };
}

export function namedConfusion({ matrix, precision, recall }: wasm.Confusion): Confusion {
  const known = (figure: number) => (Number.isNaN(figure) ? null : figure);
  return { matrix, precision: precision.map(known), recall: recall.map(known) };
}

export function namedSize({ train, validation, test, ...size }: wasm.SizePoint): SizePoint {
  return { ...size, errors: byRowSet({ train, validation, test }) };
}

export function namedCrossValidation(raw: wasm.CrossValidated): CrossValidation {
  const folds = raw.folds.map(({ score, leaves }) => ({ score: namedScore(score), leaves }));
  return { ...raw, folds, pooled: namedScore(raw.pooled) };
}
