// What the search for the best tree did, beside what greedy growth would have done.
import type { Settings } from '../settings/definitions.ts';
import type { Texts } from '../text/index.ts';
import type { Question } from '../tree/types.ts';
import { branchCondition, conditionText, questionText } from '../wording/conditions.ts';
import type { Explanation } from '../workbench/reasons.ts';

function asked(question: Question): string {
  const twoWay = question.test.op !== 'in' || question.test.groups.length === 2;
  return twoWay ? conditionText(branchCondition(question, 0)) : questionText(question);
}

/** Of a node that the search split on `name`. */
export function lookAheadSentences(
  name: string,
  explanation: Explanation,
  { optimal, settings }: Pick<Texts, 'optimal'> & { settings: Settings },
) {
  const taken = explanation.candidates.find((one) => one.taken)?.question;
  if (!explanation.lookAhead || !taken) return [optimal.chosen(name)];
  const { greedy, greedyErrors, errors, leaves } = explanation.lookAhead;
  const same = greedy && asked(greedy) === asked(taken);
  return [
    optimal.chosen(name),
    same ? optimal.sameAsGreedy : greedy ? optimal.greedyAsks(asked(greedy)) : optimal.greedyStops,
    errors < greedyErrors
      ? optimal.won(leaves, errors, greedyErrors)
      : optimal.wonNothing(leaves, errors),
    ...(settings.classWeight ? [optimal.byCost] : []),
  ];
}
