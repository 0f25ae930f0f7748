import { valueColour } from '../../core/picture/palette.ts';
import { className } from '../../core/wording/labels.ts';
import { formatQuantity } from '../../core/wording/numbers.ts';
import { useStore } from '../state/index.ts';
import { ClassMark } from '../ui/index.ts';
import { hasWeights, wrongWeight } from './paint.ts';
import type { Plot } from './state.ts';

const MOST_CLASSES = 12;

export function Legend({ scene }: { scene: Plot }) {
  const { t } = useStore();
  const { map } = t.value;
  const { schema, points, rows, targets } = scene;
  const classes = schema.classes ?? [];
  const wrong = wrongWeight(scene);
  const ramp = `linear-gradient(to right, ${[0, 0.5, 1].map(valueColour).join()})`;
  return (
    <ul class="map-legend">
      <li class="muted">{schema.target}</li>
      {classes.slice(0, MOST_CLASSES).map((label, index) => (
        <li key={label}>
          <ClassMark index={index} />
          {className(schema, label)}
        </li>
      ))}
      {classes.length > MOST_CLASSES && <li>{map.moreClasses(classes.length - MOST_CLASSES)}</li>}
      {!schema.classes && (
        <li>
          ≤ {formatQuantity(targets[0])}
          <i class="map-ramp" style={{ background: ramp }} />≥ {formatQuantity(targets[1])}
        </li>
      )}
      {points.some(({ heldOut }) => heldOut) && (
        <li>
          <i class="map-key held-out" />
          {map.heldOut}
        </li>
      )}
      {wrong > 0 && (
        <li>
          <i class="map-key wrong" />
          {map.wrong(wrong, hasWeights(scene))}
        </li>
      )}
      {points.some(({ scale }) => scale !== 1) && <li class="muted">{map.sizedByWeight}</li>}
      {points.length < rows && <li class="muted">{map.plotted(points.length, rows)}</li>}
    </ul>
  );
}
