// The changes that Draw data makes.
import { computed, signal } from '@preact/signals';
import { least } from 'd3-array';
import {
  DRAWN_SETTINGS,
  type DrawnPoint,
  drawnPoints,
  drawnText,
  MOST_DRAWN,
} from '../../core/map/drawn.ts';
import { distance, type Frame, type Spot, scalesOf } from '../../core/map/frame.ts';
import { type PatternOptions, patternOf, patternPoints } from '../../core/map/patterns.ts';
import { notice } from '../../core/text/notice.ts';
import type { Store } from '../state/index.ts';
import type { Gesture } from './gesture.ts';
import { createPace } from './pace.ts';
import { createMapState } from './state.ts';

/** In pixels: between the points of a stroke, and from the pointer to a point that it takes. */
const SPACING = 18;
const REACH = 16;

const FIRST_PATTERN: PatternOptions = { pattern: 'diagonal', noise: 0, seed: 1 };

const TWO_POINTS = [
  { x: 3, y: 6, label: 'A' },
  { x: 7, y: 4, label: 'B' },
];

interface Redrawing {
  merge?: unknown;
  /** It replaces the drawing, rather than changes it. */
  afresh?: boolean;
  generated?: PatternOptions;
}

export function createDrawing(store: Store) {
  const { attempt, change, model, openWork, t, tell, undoing, work } = store;
  const { catchingUp, pace } = store.feature(createPace);
  const { brush, tool } = store.feature(createMapState);

  /** The points last sent, which the work may not hold yet. */
  let draft: DrawnPoint[] | undefined;

  /** The pattern last asked for, and whether the work is still catching up with that. */
  let asked = FIRST_PATTERN;
  const generating = signal<PatternOptions>();
  /** Undefined once a point has been painted, moved or erased: noise and seed would undo that. */
  const pattern = computed(() => {
    if (generating.value) return generating.value;
    const points = work.value && drawnPoints(work.value);
    return points && patternOf(points, asked);
  });

  const current = () => (catchingUp() && draft ? draft : drawnPoints(work.peek()!)!);

  const sourceOf = (points: DrawnPoint[]) =>
    ({ kind: 'text', name: t.peek().map.draw.tableName, text: drawnText(points) }) as const;

  function redraw(points: DrawnPoint[], { merge, afresh, generated }: Redrawing): void {
    const patch = { source: sourceOf(points), edits: [], ...(afresh && { choices: [] }) };
    const replacesOwn = afresh && !pattern.peek() && current().length > 2;
    draft = points;
    generating.value = generated;
    const send = async () => {
      const done = await change(patch, { merge });
      if (done && replacesOwn) tell(notice('drawingReplaced'), undoing());
      return done;
    };
    void pace(send).then(() => {
      if (catchingUp()) return;
      draft = undefined;
      generating.value = undefined;
    });
  }

  function startDrawing(): void {
    const settings = { ...DRAWN_SETTINGS, oblique: model.peek().settings.oblique };
    const source = sourceOf(patternPoints(asked));
    const plan = { settings, recipes: [], classNames: {}, choices: [] };
    void attempt(() => openWork({ source, reading: {}, edits: [], ...plan }, { tab: 'map' }));
  }

  function generate(patch: Partial<PatternOptions>, merge?: unknown): void {
    asked = { ...(pattern.peek() ?? asked), ...patch };
    redraw(patternPoints(asked), { merge, afresh: true, generated: asked });
  }

  const clearDrawing = () => redraw(TWO_POINTS, { afresh: true });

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
      redraw(points, { merge: stroke });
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

  return { pattern, startDrawing, generate, clearDrawing, beginStroke };
}
