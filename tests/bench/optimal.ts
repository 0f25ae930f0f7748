// The search for the best tree, against ConTree's published times. Those are in yardsticks:
// scikit-learn's full tree on the reference numeric table, timed on the same machine.
import { hasShared } from '../support/shared.ts';
import { timeFit } from './programs.ts';
import { against, judged, ms } from './report.ts';
import { generated, referenceNumeric, scikitLearn } from './tables.ts';
import { inTurns } from './timing.ts';

const YARDSTICK_ROWS = 100_000;

/** On the Wisconsin breast cancer table: ConTree's least errors and its time, native. */
const depths = {
  'best-depth-2': { maxDepth: 2, errors: 22, yardsticks: 0.011 },
  'best-depth-3': { maxDepth: 3, errors: 9, yardsticks: 0.91, goals: [1, 3] },
};

async function race({ maxDepth, errors, yardsticks, goals }) {
  const cancer = scikitLearn('breast_cancer');
  const numeric = hasShared
    ? referenceNumeric(YARDSTICK_ROWS)
    : generated('numeric', YARDSTICK_ROWS);
  const settings = { growth: 'optimal', maxDepth };
  const [ours, yardstick] = await inTurns(
    () => timeFit('Melontree', cancer, { scoring: cancer, settings }),
    () => timeFit('scikit-learn', numeric, { scoring: numeric }),
  );
  const made = Math.round((1 - ours.quality) * ours.rows);
  return [
    `${ms(yardstick.firstMs)}${hasShared ? '' : ', on our own table of that shape'}`,
    judged(`${made}`, made === errors),
    ms(ours.firstMs),
    `${(ours.firstMs / yardstick.firstMs).toPrecision(2)} / ${yardsticks}`,
    ...against((yardsticks * yardstick.firstMs) / ours.firstMs, goals),
  ];
}

export const optimal = {
  title: 'The best tree on breast cancer: our first search in wasm, against native ConTree',
  columns: ['Yardstick', 'Errors', 'Ours', 'Yardsticks, ours / theirs', 'Ratio', 'At least / aim'],
  rows: Object.fromEntries(
    Object.entries(depths).map(([name, entry]) => [name, () => race(entry)]),
  ),
};
