import { predictionText } from '../../core/wording/labels.ts';
import { useStore } from '../state/index.ts';
import { ClassBar, ClassMark } from '../ui/index.ts';

/** A bar of probabilities or counts by class, with each in words. Nothing in regression. */
export function ClassShares({
  shares,
  format,
}: {
  shares: number[];
  format(share: number): string;
}) {
  const { model } = useStore();
  if (shares.length === 0) return null;
  return (
    <>
      <ClassBar counts={shares} />
      <ul class="predict-shares">
        {shares.map(
          (share, index) =>
            share > 0 && (
              <li key={index}>
                <ClassMark index={index} /> {predictionText(model.value.schema, index)}{' '}
                <span class="muted">{format(share)}</span>
              </li>
            ),
        )}
      </ul>
    </>
  );
}
