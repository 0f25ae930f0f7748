import { useLayoutEffect, useRef } from 'preact/hooks';
import { shownStage, theme } from '../state/index.ts';
import { px } from '../ui/index.ts';
import { Axes } from './axes.tsx';
import { Marks } from './marks.tsx';
import { mapDrawn } from './pace.ts';
import { paint } from './paint.ts';
import { drawing, pickedPoint, type Scene, tool } from './state.ts';
import { Surface } from './surface.tsx';

export function Figure({ scene, selected }: { scene: Scene; selected: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    paint(canvas.current!, scene, selected);
    mapDrawn();
  }, [scene, selected, theme.value]);

  const { width, height } = scene.frame;
  const picked = pickedPoint(scene, selected);
  const movable = !shownStage.value && (!drawing.value || tool.value === 'move');
  return (
    <div class="map-plot" style={px({ width, height })}>
      <canvas ref={canvas} />
      <Axes frame={scene.frame} />
      <Surface {...{ scene, selected }} />
      {picked && <span class="map-picked" style={px({ left: picked.x, top: picked.y })} />}
      <Marks {...{ scene, selected, movable }} />
    </div>
  );
}
