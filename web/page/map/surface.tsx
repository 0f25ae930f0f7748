// The plot's face, where the pointer and the keyboard's cursor choose and draw.

import { least } from 'd3-array';
import { useRef, useState } from 'preact/hooks';
import { distance, type Spot } from '../../core/map/frame.ts';
import { ROOT } from '../../core/tree/tree.ts';
import { type Store, useFeature, useStore } from '../state/index.ts';
import { px } from '../ui/index.ts';
import { createDrawing } from './drawing.ts';
import { arrowStep, follow, type Gesture } from './gesture.ts';
import { pointSize } from './paint.ts';
import { createMapState, type Scene } from './state.ts';

const clamp = (value: number, size: number) => Math.min(size - 1, Math.max(0, value));

/** Selects the point at a spot, else the region; choosing the selected region again lets it go. */
function choose(store: Store, scene: Scene, spot: Spot, selected: number): void {
  const { ask, attempt, lit, setView } = store;
  const { held, pickedRow } = store.feature(createMapState);
  const { tree, points, regions } = scene;
  const nearest = least(points, (point) => distance(point, spot));
  const point = nearest && distance(nearest, spot) <= pointSize(scene) ? nearest : undefined;
  const [x, y] = [clamp(spot.x, regions.width), clamp(spot.y, regions.height)].map(Math.floor);
  const leaf = regions.leaves[y! * regions.width + x!]!;
  const again = leaf === selected && pickedRow.peek() === undefined;
  setView({ selected: tree.path(point?.leaf ?? (again ? ROOT : leaf)) });
  pickedRow.value = point?.row;
  lit.value = point && tree.lineage(point.leaf);
  if (!point || scene.frame.held.length === 0) return;
  void attempt(async () => {
    held.value = await ask((worker) => worker.map.valuesOf(point.row));
  });
}

export function Surface({ scene, selected }: { scene: Scene; selected: number }) {
  const store = useStore();
  const { t } = store;
  const { drawing, tool } = useFeature(createMapState);
  const { beginStroke } = useFeature(createDrawing);
  const { frame } = scene;
  const { map } = t.value;
  const [cursor, setCursor] = useState<Spot>();
  /** The point that the keyboard has picked up. */
  const carried = useRef<Gesture>(undefined);
  const at = cursor ?? { x: frame.width / 2, y: frame.height / 2 };

  function begin(spot: Spot): Gesture {
    const stroke = drawing.peek() ? beginStroke(frame, spot) : undefined;
    if (!stroke || tool.peek() === 'move') choose(store, scene, spot, selected);
    return stroke ?? {};
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = arrowStep(event);
    if (step) {
      const next = { x: clamp(at.x + step.x, frame.width), y: clamp(at.y + step.y, frame.height) };
      setCursor(next);
      carried.current?.move?.(next);
    } else if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      const gesture = carried.current ? undefined : begin(at);
      carried.current = tool.peek() === 'move' && gesture?.move ? gesture : undefined;
    }
  }

  return (
    <div
      class={`map-surface ${drawing.value ? `drawing ${tool.value}` : ''}`}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
      tabIndex={0}
      aria-label={map.title(frame.across.feature.name, frame.up.feature.name)}
      aria-description={map.keys}
      onPointerDown={(press) => follow(press, begin)}
      onKeyDown={onKeyDown}
      onBlur={() => {
        carried.current = undefined;
      }}
    >
      <span class="map-cursor" style={px({ left: at.x, top: at.y })} />
    </div>
  );
}
