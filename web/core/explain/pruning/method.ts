import type { Decision } from '../../tree/types.ts';
import type { ChiSquareTest } from '../../workbench/reasons.ts';
import type { Block } from '../blocks.ts';
import type { Formatter } from '../formatter.ts';
import type { NamedFigure } from '../slips.ts';

/** A validation row at a node, with the subtree's answer for it. Classes are indices. */
export interface ValidationAnswer {
  row: number;
  weight: number;
  actual: number;
  answer: number;
}

/** What only the engine can add to a decision. Plain data, and absent where it does not apply. */
export interface DecisionFacts {
  /** The node's training rows when it was decided, and those that it got wrong as a leaf, at their costs. */
  asLeaf?: { weight: number; errors: number };
  answers?: ValidationAnswer[];
  chiSquare?: ChiSquareTest;
}

/** How one kind of decision is explained. */
export interface PruningMethod {
  /** Where the figures that it weighed come from. */
  working(decision: Decision, facts: DecisionFacts, formatter: Formatter): Block[];
  /** What holds for all of its decisions: the symbols, and how its strength was chosen. */
  notation?(formatter: Formatter): Block[];
  /** What a student may have worked out. */
  checks?(decision: Decision, facts: DecisionFacts, formatter: Formatter): NamedFigure[];
}
