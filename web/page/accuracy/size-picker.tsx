import { useStore } from '../state/index.ts';
import { Message } from '../ui/index.ts';
import { SizeCurve } from './size-curve.tsx';
import { useSizes } from './use-sizes.ts';

export function SizePicker() {
  const { model, t } = useStore();
  const words = t.value.output.accuracy;
  const { schema, settings, scores } = model.value;
  const { points, error, current, pick } = useSizes();
  if (error) return <Message kind="warning" notice={error} />;
  if (!points) return null;
  if (points.length < 2) return <p class="help">{words.oneSize}</p>;
  // Other methods prune to trees that are not on this curve, even where the size is the same.
  const onCurve = settings.prune === 'none' || settings.prune === 'cost-complexity';
  return (
    <>
      <SizeCurve
        points={points}
        current={onCurve ? current : undefined}
        onPick={pick}
        regression={!schema.classes}
      />
      <div class="help">
        <p>{words.pickSize}</p>
        {scores.test && <p>{words.pickingOnTest}</p>}
      </div>
    </>
  );
}
