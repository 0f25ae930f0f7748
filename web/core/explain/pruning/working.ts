// Where a pruning decision's figures come from. A new method is a file here, and a line below.

import { Tree } from '../../tree/tree.ts';
import type { Decision } from '../../tree/types.ts';
import type { AnyTree } from '../../workbench/workbench.ts';
import type { Formatter } from '../formatter.ts';
import { scaledErrors, scaledRows } from '../weighting.ts';
import { chiSquare } from './chi-square.ts';
import { costComplexity } from './cost-complexity.ts';
import { errorBased } from './error-based.ts';
import type { DecisionFacts, PruningMethod } from './method.ts';
import { penalty } from './penalty.ts';
import { hasRaised, isBeneathRaised } from './raising.ts';
import { byValidation, validationAnswers } from './validation-rows.ts';

const METHODS: Record<Decision['kind'], PruningMethod> = {
  pre: byValidation,
  'reduced-error': byValidation,
  collapse: { working: () => [] },
  'error-based': errorBased,
  'cost-complexity': costComplexity,
  'chi-square': chiSquare,
  penalty,
};

export const decisionWorking = (decision: Decision, facts: DecisionFacts, formatter: Formatter) =>
  METHODS[decision.kind].working(decision, facts, formatter);

export const decisionNotation = ({ kind }: Decision, formatter: Formatter) =>
  METHODS[kind].notation?.(formatter) ?? [];

export const decisionChecks = (decision: Decision, facts: DecisionFacts, formatter: Formatter) =>
  METHODS[decision.kind].checks?.(decision, facts, formatter) ?? [];

/** `then`: the tree when the decision was made, or any later one if no raising came between. */
export function decisionFacts(
  trained: AnyTree,
  final: Tree,
  decision: Decision,
  then: Tree | undefined,
): DecisionFacts {
  const { node, kind } = decision;
  return {
    asLeaf:
      kind === 'error-based' && then
        ? { weight: scaledRows(then, then.node(node)).weight, errors: scaledErrors(then, node) }
        : undefined,
    answers: validationAnswers(trained, final, decision),
    chiSquare: kind === 'chi-square' ? trained.chiSquareTest(node) : undefined,
  };
}

/** The tree at a decision, as far as its node's rows go. Raising sends more of them later. */
export function treeAtDecision(trained: AnyTree, final: Tree, index: number): Tree | undefined {
  const { node } = final.decision(index);
  if (!hasRaised(final)) return final;
  if (trained.prepared) return new Tree(trained.stage({ decisions: index }).tree);
  return isBeneathRaised(final, node) ? undefined : final;
}
