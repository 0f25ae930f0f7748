// What is written over the canvas: row numbers, the regions' names, and the cuts' grips.

import { useMemo } from 'preact/hooks';
import { Room } from '../../core/map/labels.ts';
import { estimateWidth } from '../../core/picture/lettering.ts';
import { predictionText } from '../../core/wording/labels.ts';
import { formatThreshold } from '../../core/wording/numbers.ts';
import { presenting } from '../state/index.ts';
import { px } from '../ui/index.ts';
import { Grip, type Handle } from './grip.tsx';
import { pointSize } from './paint.ts';
import type { Scene } from './state.ts';

/** The books argue by row number. */
const MOST_NUMBERED = 30;
const MOST_NAMED_REGIONS = 40;
const MOST_GRIPS = 12;
/** Square pixels that each printed threshold needs to itself. */
const ROOM_PER_THRESHOLD = 20_000;

function layOut(scene: Scene, selected: number, type: number) {
  const { tree, cuts, points, frame } = scene;
  const numbered = scene.rows <= MOST_NUMBERED ? points : [];
  const size = pointSize(scene);
  const room = new Room(scene.regions, points, numbered.length ? 3.2 * type : size);
  const sizeOf = (text: string) => ({
    width: estimateWidth(text, { size: type, bold: true }) + 1.2 * type,
    height: 1.7 * type,
  });

  const printable = cuts.length * ROOM_PER_THRESHOLD <= frame.width * frame.height;
  const handles = cuts.flatMap((cut, rank): Handle[] => {
    const { test } = tree.split(cut.node)!;
    if (test.op === 'in' || (rank >= MOST_GRIPS && cut.node !== selected)) return [];
    const printed = test.op !== 'oblique' && (printable || cut.node === selected);
    const text = printed ? formatThreshold(test) : undefined;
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
        {numbered.map(({ row, x, y }) => (
          <span key={row} class="map-row-number" style={px({ left: x, top: y })}>
            {row + 1}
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
