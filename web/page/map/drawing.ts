// The changes that Draw data makes.
import { least } from 'd3-array';
import {
  DRAWN_SETTINGS,
  type DrawnPoint,
  drawnPoints,
  drawnText,
  MOST_DRAWN,
} from '../../core/map/drawn.ts';
import { distance, type Frame, type Spot, scalesOf } from '../../core/map/frame.ts';
import { type PatternOptions, patternPoints } from '../../core/map/patterns.ts';
import { notice } from '../../core/text/notice.ts';
import type { Store } from '../state/index.ts';
import type { Gesture } from './gesture.ts';
import { createPace } from './pace.ts';
import { createMapState } from './state.ts';

/** In pixels: between the points of a stroke, and from the pointer to a point that it takes. */
const SPACING = 18;
const REACH = 16;

const TWO_POINTS = [
  { x: 3, y: 6, label: 'A' },
  { x: 7, y: 4, label: 'B' },
];

export function createDrawing(store: Store) {
  const { attempt, change, model, openWork, t, tell, work } = store;
  const { catchingUp, pace } = store.feature(createPace);
  const { brush, pattern, tool } = store.feature(createMapState);

  /** The points last sent, which the work may not hold yet. */
  let draft: DrawnPoint[] | undefined;

  const current = () => (catchingUp() && draft ? draft : drawnPoints(work.peek()!)!);

  const sourceOf = (points: DrawnPoint[]) =>
    ({ kind: 'text', name: t.peek().map.draw.tableName, text: drawnText(points) }) as const;

  function redraw(points: DrawnPoint[], merge?: unknown, afresh = false): void {
    draft = points;
    const patch = { source: sourceOf(points), edits: [], ...(afresh && { choices: [] }) };
    void pace(() => change(patch, { merge })).then(() => {
      if (!catchingUp()) draft = undefined;
    });
  }

  function startDrawing(): void {
    const settings = { ...DRAWN_SETTINGS, oblique: model.peek().settings.oblique };
    const source = sourceOf(patternPoints(pattern.peek()));
    const plan = { settings, recipes: [], classNames: {}, choices: [] };
    void attempt(() => openWork({ source, reading: {}, edits: [], ...plan }, { tab: 'map' }));
  }

  function generate(patch: Partial<PatternOptions>, merge?: unknown): void {
    pattern.value = { ...pattern.peek(), ...patch };
    redraw(patternPoints(pattern.peek()), merge, true);
  }

  const clearDrawing = () => redraw(TWO_POINTS, undefined, true);

  /** Undefined where the tool has nothing to take hold of. All that it does is one step of undo. */
  function beginStroke(frame: Frame, start: Spot): Gesture | undefined {
    const { x, y } = scalesOf(frame);
    const placeOf = (spot: Spot) => ({ x: x.invert(spot.x), y: y.invert(spot.y) });
    const away = (point: DrawnPoint, spot: Spot) =>
      distance({ x: x(point.x), y: y(point.y) }, spot);
    const stroke = {};
    let points = current();
    const update = (next: DrawnPoint[]) => {
      points = next;
      redraw(points, stroke);
    };

    if (tool.peek() === 'move') {
      const taken = least(points, (point) => away(point, start))!;
      if (away(taken, start) > REACH) return undefined;
      const at = points.indexOf(taken);
      return { move: (spot) => update(points.with(at, { ...taken, ...placeOf(spot) })) };
    }

    let last: Spot | undefined;
    function paint(spot: Spot): void {
      const inside = spot.x >= 0 && spot.y >= 0 && spot.x <= frame.width && spot.y <= frame.height;
      if (!inside || (last && distance(last, spot) < SPACING)) return;
      last = spot;
      if (points.length >= MOST_DRAWN) tell(notice('drawingFull', MOST_DRAWN));
      else update([...points, { ...placeOf(spot), label: brush.peek() }]);
    }

    function erase(spot: Spot): void {
      const kept = points.filter((point) => away(point, spot) > REACH);
      if (kept.length < TWO_POINTS.length) tell(notice('drawingEmpty'));
      else if (kept.length < points.length) update(kept);
    }

    const move = tool.peek() === 'paint' ? paint : erase;
    move(start);
    return { move };
  }

  return { startDrawing, generate, clearDrawing, beginStroke };
}
