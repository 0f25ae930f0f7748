// Which value to hold a category at. The commonest can hide a whole class: no Chinstrap penguin
// lives on the commonest island, and no Gentoo on the next.
import type { Feature } from '../table/types.ts';
import type { FittedTree } from '../workbench/workbench.ts';
import { type FixedValue, UNKNOWN } from './frame.ts';
import { columnFor, heldColumn } from './regions.ts';
import { thinned } from './rows.ts';

const TRIAL_ROWS = 500;
const MOST_TRIED = 6;
/** Unknown is harder to read than a value, so it must put this share more of the rows right. */
const LEAST_GAIN = 0.05;

/** Leaves a category unknown where the regions then agree with more of the points on them. */
export function bestSlice(
  fitted: FittedTree,
  axes: Feature[],
  typical: FixedValue[],
  all: Uint32Array,
) {
  const categories = typical.filter(({ feature }) => feature.type === 'categorical');
  if (categories.length === 0 || !fitted.model.schema.classes) return typical;
  const rows = thinned(all, TRIAL_ROWS);
  const { features } = fitted.model.schema;
  const own = features.map((feature, at) =>
    columnFor(feature, rows.length).map((_, row) => fitted.prepared.features[at]![rows[row]!]!),
  );
  const answers = fitted.predict(own).values;
  function agreement(held: FixedValue[]): number {
    const columns = features.map((feature, at) =>
      axes.includes(feature) ? own[at]! : heldColumn(feature, held),
    );
    const { values } = fitted.predict(columns, { rows: rows.length });
    return values.filter((value, row) => value === answers[row]).length / rows.length;
  }

  let best = typical;
  for (const category of categories.slice(0, MOST_TRIED)) {
    const tried = best.map((one) => (one === category ? { ...one, value: UNKNOWN } : one));
    if (agreement(tried) > agreement(best) + LEAST_GAIN) best = tried;
  }
  return best;
}
