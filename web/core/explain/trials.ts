// The thresholds or groupings that the search tried for one feature.

import type { Test, ThresholdTest } from '../tree/types.ts';
import { groupsText } from '../wording/conditions.ts';
import { formatThreshold } from '../wording/numbers.ts';
import type { Profile } from '../workbench/reasons.ts';
import { type Block, paragraph } from './blocks.ts';
import type { Formatter } from './formatter.ts';
import { comparesRemaining } from './impurity.ts';
import { quantityName } from './ranking.ts';

/** Nobody works out more than this by hand. */
const MOST_LISTED = 31;

/** Enough to tell any two candidates apart, and too few to show binary noise. */
const THRESHOLD_DIGITS = 12;

export const movedTo = (test: ThresholdTest, threshold: number): ThresholdTest => ({
  ...test,
  threshold,
  digits: THRESHOLD_DIGITS,
});

/** The figures that are shown for each trial. The first is the one that the books compare. */
export const trialFigures = ({ measure }: Formatter) =>
  comparesRemaining(measure) ? (['remaining', 'gain'] as const) : (['gain'] as const);

/** All the trials with their scores, in a sentence, where there was a choice among a few. */
export function trialsInWords(profile: Profile, test: Test, formatter: Formatter): Block[] {
  const { solution, sentences } = formatter.words;
  const trials =
    profile.type === 'numeric'
      ? profile.thresholds.map((one) => ({
          ...one,
          name: formatThreshold(movedTo(test as ThresholdTest, one.threshold)),
        }))
      : profile.groupings.map((one) => ({ ...one, name: groupsText(one.groups) }));
  if (trials.length < 2 || profile.tried > MOST_LISTED) return [];
  const [quantity] = trialFigures(formatter);
  const listed = trials.map((trial) => `${trial.name} → ${formatter.figure(trial[quantity])}`);
  const name = quantityName(quantity, formatter);
  return [paragraph(solution.tried(profile.type, name, sentences.clauses(listed)))];
}
