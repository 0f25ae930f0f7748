import type { ComponentProps } from 'preact';
import { ROOT } from '../../../core/tree/tree.ts';
import { headline } from '../../../core/wording/summaries.ts';
import { useAnswer, useStore } from '../../state/index.ts';
import { Grid } from './grid.tsx';

/** The training rows that the open member never drew. */
export function OutOfBag({
  columns,
  onRow,
}: Pick<ComponentProps<typeof Grid>, 'columns' | 'onRow'>) {
  const { ensemble } = useStore().t.value;
  const { value: bag } = useAnswer((worker) => worker.forest.bag(), []);
  if (!bag) return null;
  const { outOfBag, score } = bag;
  const judged =
    score && ('rmse' in score ? ensemble.rmseThere : ensemble.accuracyThere)(headline(score));
  return (
    <>
      <p class="help">
        {ensemble.leftOut(outOfBag.rows.length)} {judged}
      </p>
      <Grid
        label={ensemble.outOfBag}
        filter={{ node: ROOT, only: true, set: 'train', listed: outOfBag.rows }}
        {...{ columns, onRow }}
      />
    </>
  );
}
