// What is written over the canvas: row numbers, the regions' names, and the cuts' grips.

import { useMemo } from 'preact/hooks';
import { Room } from '../../core/map/labels.ts';
import { estimateWidth } from '../../core/picture/lettering.ts';
import { branchCondition, conditionText } from '../../core/wording/conditions.ts';
import { predictionText } from '../../core/wording/labels.ts';
import { formatThreshold, formatWeight } from '../../core/wording/numbers.ts';
import { useStore } from '../state/index.ts';
import { px } from '../ui/index.ts';
import { Grip, type Handle } from './grip.tsx';
import { pointSize } from './paint.ts';
import type { Scene } from './state.ts';

/** The books argue by row number. */
const MOST_NUMBERED = 30;
const MOST_NAMED_REGIONS = 40;
const MOST_GRIPS = 12;
/** Square ems of the plot that a cut's label needs to itself, for each of its characters. */
const ROOM_PER_CHARACTER = 20;

export function layOut(scene: Scene, selected: number, type: number) {
  const { tree, cuts, points, frame } = scene;
  const size = pointSize(scene);
  const room = new Room(scene.regions, points, size);
  const sizeOf = (text: string, padding = 0.6 * type) => ({
    width: estimateWidth(text, { size: type, bold: true }) + 2 * padding,
    height: type + padding,
  });

  const numbered = (scene.rows <= MOST_NUMBERED ? points : []).map((point) => {
    const times = point.weight === undefined ? '' : ` ×${formatWeight(point.weight)}`;
    const text = `${point.row + 1}${times}`;
    return { text, spot: room.beside(point, sizeOf(text, 0), size * point.scale * 0.8) };
  });

  const spare = (frame.width * frame.height) / cuts.length / (type * type);
  const handles = cuts.flatMap((cut, rank): Handle[] => {
    const split = tree.split(cut.node)!;
    const { test } = split;
    if (test.op === 'in' || (rank >= MOST_GRIPS && cut.node !== selected)) return [];
    const label =
      test.op === 'oblique' ? conditionText(branchCondition(split, 0)) : formatThreshold(test);
    // A label as long as a curve's equation would hide the curve.
    const curved = test.op === 'oblique' && test.terms.some((term) => term.features.length > 1);
    const short = !curved && sizeOf(label).width < frame.width / 3;
    const roomy = spare >= ROOM_PER_CHARACTER * Math.max(6, label.length);
    const wanted = cut.node === selected || (roomy && room.fitsOnCut(cut, sizeOf(label)));
    const text = short && wanted ? label : undefined;
    return [{ cut, text, spot: room.onCut(cut, sizeOf(text ?? '')) }];
  });

  const nameOf = (leaf: number) => predictionText(scene.schema, tree.value(leaf));
  const spots = cuts.length < MOST_NAMED_REGIONS ? room.inRegions((id) => sizeOf(nameOf(id))) : [];
  const names = [...spots].map(([leaf, spot]) => ({ leaf, spot, text: nameOf(leaf) }));
  return { numbered, handles, names };
}

interface Props {
  scene: Scene;
  selected: number;
  /** Whether the cuts can be taken hold of. */
  movable: boolean;
}

export function Marks({ scene, selected, movable }: Props) {
  const { presenting } = useStore();
  const type = presenting.value ? 20 : 13;
  const { numbered, handles, names } = useMemo(
    () => layOut(scene, selected, type),
    [scene, selected, type],
  );
  return (
    <>
      <div aria-hidden="true">
        {names.map(({ leaf, spot, text }) => (
          <span key={leaf} class="map-region-name" style={px({ left: spot.x, top: spot.y })}>
            {text}
          </span>
        ))}
        {numbered.map(({ text, spot }) => (
          <span key={text} class="map-row-number" style={px({ left: spot.x, top: spot.y })}>
            {text}
          </span>
        ))}
      </div>
      <div class="map-cuts" inert={!movable}>
        {handles.map((handle) => (
          <Grip key={JSON.stringify(scene.tree.path(handle.cut.node))} {...{ scene, handle }} />
        ))}
      </div>
    </>
  );
}
