import { finalTree, model, setSettings, t, useAnswer } from '../state/index.ts';
import { Message } from '../ui/index.ts';
import { SizeCurve } from './size-curve.tsx';

export function SizePicker() {
  const words = t.value.output.accuracy;
  const { schema, settings, scores } = model.value;
  const { latest: points, error, pending } = useAnswer((worker) => worker.bench.sizeCurve(), []);
  if (error) return <Message kind="warning" notice={error} />;
  if (!points) return null;
  if (points.length < 2) return <p class="help">{words.oneSize}</p>;
  // Other methods prune to trees that are not on this curve, even where the size is the same.
  const onCurve = settings.prune === 'none' || settings.prune === 'cost-complexity';
  const found = points.findLastIndex(({ leaves }) => leaves >= finalTree.value.leaves());
  const pick = (index: number) => {
    if (pending) return;
    void setSettings(
      { prune: 'cost-complexity', alpha: points[index]!.alpha, cp: undefined },
      { merge: 'alpha' },
    );
  };
  return (
    <>
      <SizeCurve
        points={points}
        current={onCurve ? Math.max(0, found) : undefined}
        onPick={pick}
        regression={!schema.classes}
      />
      <p class="help">
        {words.pickSize} {scores.test && words.pickingOnTest}
      </p>
    </>
  );
}
