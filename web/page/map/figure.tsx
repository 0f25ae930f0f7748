import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../core/map/labels.ts';
import { useOnShow } from '../export/on-show.ts';
import { useFeature, useStore } from '../state/index.ts';
import { px } from '../ui/index.ts';
import { Axes } from './axes.tsx';
import { Marks } from './marks.tsx';
import { createPace } from './pace.ts';
import { paint } from './paint.ts';
import { createMapState, type Scene } from './state.ts';
import { Surface } from './surface.tsx';

interface Props {
  scene: Scene;
  selected: number;
  /** The room that there is now, to which a scene drawn for more shrinks until the next comes. */
  room: Size;
}

export function Figure({ scene, selected, room }: Props) {
  const { shownStage, takesChoices, theme } = useStore();
  const { drawing, pickedPoint, tool } = useFeature(createMapState);
  const { mapDrawn } = useFeature(createPace);
  useOnShow({ view: 'map', scene }, [scene]);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    paint(canvas.current!, scene, selected);
    mapDrawn();
  }, [scene, selected, theme.value]);

  const { width, height } = scene.frame;
  const scale = Math.min(1, room.width / width, room.height / height);
  const picked = pickedPoint(scene, selected);
  const movable =
    !shownStage.value && takesChoices.value && (!drawing.value || tool.value === 'move');
  return (
    <div class="map-plot" style={{ ...px({ width, height }), scale }}>
      <canvas ref={canvas} />
      <Axes frame={scene.frame} />
      <Surface {...{ scene, selected }} />
      {picked && <span class="map-picked" style={px({ left: picked.x, top: picked.y })} />}
      <Marks {...{ scene, selected, movable }} />
    </div>
  );
}
