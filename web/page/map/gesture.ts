import type { Spot } from '../../core/map/frame.ts';

/** What pressing on the map began. */
export interface Gesture {
  move?(spot: Spot): void;
  end?(): void;
}

const ARROWS = new Map([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

/** How far an arrow key moves something, in pixels. */
export function arrowStep(event: KeyboardEvent): Spot | undefined {
  const arrow = ARROWS.get(event.key);
  if (!arrow) return undefined;
  event.preventDefault();
  event.stopPropagation();
  const length = event.shiftKey ? 40 : 8;
  return { x: arrow.x * length, y: arrow.y * length };
}

/** Listens on the window, because retraining may take away the element that was pressed. */
export function follow(press: PointerEvent, begin: (spot: Spot) => Gesture): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const plot = (press.currentTarget as Element).closest('.map-plot')!.getBoundingClientRect();
  const spotOf = (event: PointerEvent) => ({
    x: event.clientX - plot.left,
    y: event.clientY - plot.top,
  });
  const gesture = begin(spotOf(press));
  const done = new AbortController();
  const listen = (type: `pointer${'move' | 'up' | 'cancel'}`, run: (spot: Spot) => void) =>
    addEventListener(type, (event) => event.isPrimary && run(spotOf(event)), done);
  const end = () => {
    done.abort();
    gesture.end?.();
  };
  listen('pointermove', (spot) => gesture.move?.(spot));
  listen('pointerup', end);
  listen('pointercancel', end);
}
