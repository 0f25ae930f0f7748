// The splits that a student may choose among at a node, in the table's order, which tells nothing.

import { movedTo } from '../explain/trials.ts';
import type { Question } from '../tree/types.ts';
import { groupsText } from '../wording/conditions.ts';
import type { Arithmetic, Candidate, Explanation } from '../workbench/reasons.ts';
import type { StepContext } from './types.ts';

/** A threshold or a grouping of a feature. */
export interface Trial {
  id: string;
  question: Question;
  /** Only for those that gain as much as the feature's best. */
  arithmetic?: Arithmetic;
}

export type BestTrial = Required<Trial>;

export interface Contender {
  /** The feature's place in the schema. */
  index: number;
  candidate: Candidate;
  /** Every one that was tried; or none, if the engine lists only some. */
  trials: Trial[];
  /** The engine's own comes first. */
  best: BestTrial[];
}

export const isSameTest = ({ feature, test }: Question, other?: Question) =>
  feature === other?.feature &&
  (test.op === 'in'
    ? other.test.op === 'in' && groupsText(test.groups) === groupsText(other.test.groups)
    : other.test.op !== 'in' && test.threshold === other.test.threshold);

/** Scores this close are equal to the engine. */
export const toleranceAt = ({ formatter }: StepContext, { node }: Explanation) =>
  formatter.settings.tolerance * (formatter.measure === 'variance' ? node.impurity : 1);

/** A test of one's own pays no charge for thresholds, but one that the search tried does. */
function charged(tried: Arithmetic, { cuts, charge, gain }: Arithmetic, byRatio: boolean) {
  const ratio = gain / tried.splitInformation;
  return cuts > 0 ? { ...tried, cuts, charge, gain, ratio, score: byRatio ? ratio : gain } : tried;
}

function contender(context: StepContext, id: number, candidate: Candidate, tolerance: number) {
  const { fitted, stage, formatter } = context;
  const [feature, own, figures] = [candidate.feature!, candidate.question!, candidate.arithmetic!];
  const profile = fitted.profile(id, feature, stage);
  const { test } = own;
  const listed =
    profile.type === 'categorical'
      ? profile.groupings
          .toSorted((a, b) => (groupsText(a.groups) < groupsText(b.groups) ? -1 : 1))
          .map(({ gain, groups }) => ({ gain, test: { op: 'in' as const, groups } }))
      : profile.thresholds.flatMap(({ gain, threshold }) =>
          test.op === '<' || test.op === '<=' ? { gain, test: movedTo(test, threshold) } : [],
        );
  const most = Math.max(...listed.map(({ gain }) => gain));
  const byRatio = formatter.settings.criterion === 'gain-ratio';
  const first: BestTrial = { id: 'best', question: own, arithmetic: figures };
  const trials = listed.map(({ gain, test }, at): Trial => {
    const question = { feature, test };
    if (listed.length === 1 || isSameTest(question, own))
      return Object.assign(first, { id: `${at}` });
    const tried = gain >= most - tolerance ? fitted.tryTest(id, question, stage) : undefined;
    return { id: `${at}`, question, arithmetic: tried && charged(tried, figures, byRatio) };
  });
  const tied = trials.filter((trial): trial is BestTrial => trial !== first && !!trial.arithmetic);
  const complete = trials.includes(first) && trials.length >= profile.tried;
  return { candidate, trials: complete ? trials : [], best: [first, ...tied] };
}

export function contendersAt(
  context: StepContext,
  id: number,
  explanation: Explanation,
): Contender[] {
  const tolerance = toleranceAt(context, explanation);
  return context.formatter.schema.features.flatMap(({ name }, index) => {
    const scored = explanation.candidates.filter((one) => one.feature === name && one.arithmetic);
    // Beside a test of the user's own stands the search's.
    const candidate = scored.find(({ taken }) => !taken) ?? scored[0];
    return candidate ? { index, ...contender(context, id, candidate, tolerance) } : [];
  });
}

const competes = ({ candidate: { standing } }: Contender) =>
  standing === 'best' || standing === 'lower';

/**
 * Whether a split wins on some way of breaking the ties. Thresholds that gain the same can differ
 * in their gain ratio, so that the winner can depend on which was taken.
 */
export function wins(own: Contender, trial: BestTrial, all: Contender[], tolerance: number) {
  if (own.candidate.standing === 'best' && trial === own.best[0]) return true;
  const beats = (rival: Contender) =>
    rival.best.some(({ arithmetic }) => trial.arithmetic.score >= arithmetic.score - tolerance);
  return competes(own) && all.filter((rival) => rival !== own && competes(rival)).every(beats);
}
