import { useState } from 'preact/hooks';
import { SizeCurve } from '../accuracy/size-curve.tsx';
import { useSizes } from '../accuracy/use-sizes.ts';
import { useFeature, useStore } from '../state/index.ts';
import { Button } from '../ui/index.ts';
import { createFormatter } from '../why/explained-node.ts';

/** Moves along the cost-complexity path, a tree at a time, beside the curve of its errors. */
export function AlphaSlider() {
  const { model, presenting, t, view } = useStore();
  const formatter = useFeature(createFormatter);
  const { timeline } = t.value.explain;
  const [curveOpen, setCurveOpen] = useState(false);
  const { points, current, pick } = useSizes();
  if (!points || points.length < 2) return null;
  const point = points[current] ?? points.at(-1)!;
  const reading = timeline.alphaValue(
    formatter.value.smallFigure(point.alpha)(0).text,
    point.leaves,
  );
  return (
    <div class="alpha">
      <input
        type="range"
        aria-label={timeline.alpha}
        aria-valuetext={reading}
        max={points.length - 1}
        value={current}
        onInput={(event) => {
          // A lesson's slide has the curve at its side.
          setCurveOpen(!(presenting.value && view.value.lesson));
          void pick(event.currentTarget.valueAsNumber);
        }}
      />
      <span class="alpha-reading">{reading}</span>
      <Button
        kind="quiet"
        icon={curveOpen ? 'down' : 'up'}
        label={timeline.curve}
        aria-expanded={curveOpen}
        onClick={() => setCurveOpen(!curveOpen)}
      />
      {curveOpen && (
        <div class="alpha-curve">
          <SizeCurve
            {...{ points, current }}
            onPick={pick}
            regression={!model.value.schema.classes}
          />
        </div>
      )}
    </div>
  );
}
