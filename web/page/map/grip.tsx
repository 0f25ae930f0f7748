// Moving a cut is a manual split: the node keeps its question, and takes another threshold.

import { least } from 'd3-array';
import { useRef, useState } from 'preact/hooks';
import { type Cut, cutPath, spotsAlong } from '../../core/map/cuts.ts';
import { distance, type Spot, testedField } from '../../core/map/frame.ts';
import type { ObliqueTest, ThresholdTest } from '../../core/tree/types.ts';
import { branchCondition, conditionText, questionText } from '../../core/wording/conditions.ts';
import { type Store, useStore } from '../state/index.ts';
import { px } from '../ui/index.ts';
import { arrowStep, follow } from './gesture.ts';
import { createPace } from './pace.ts';
import type { Scene } from './state.ts';

/** A cut with a threshold, and where its grip stands. */
export interface Handle {
  cut: Cut;
  spot: Spot;
  /** The threshold or equation, where there is room to print it. */
  text?: string;
}

/** Pixels that a press must travel to be a drag. */
const SLOP = 3;

/** Sends thresholds for a node, rounded to what a pixel can tell and kept among its rows. */
function mover(store: Store, { tree, frame }: Scene, node: number, near: Spot) {
  const { ask, attempt, setChoice } = store;
  const { catchingUp, pace } = store.feature(createPace);
  const split = tree.split(node)!;
  const path = tree.path(node);
  const field = testedField(split, frame);
  const rise = (x: number, y: number) => field({ x: near.x + x, y: near.y + y }) - field(near);
  const perPixel = Math.hypot(rise(1, 0), rise(0, 1));
  // From one month to the next a date's number leaps, which says nothing of a pixel's worth.
  const dated = 'date' in split.test;
  const unit = 10 ** Math.floor(Math.log10(dated ? Math.min(1, perPixel) : perPixel));
  const view = { mapAxes: [frame.across.feature.name, frame.up.feature.name] as [string, string] };
  let range: [number, number] | undefined;
  let { threshold } = split.test as ThresholdTest | ObliqueTest;

  async function send(wanted: number): Promise<boolean> {
    await attempt(async () => {
      range ??= await ask((worker) => worker.map.rangeAt(node));
    });
    if (!range) return false;
    const [low, high] = [Math.floor(range[0] / unit) + 1, Math.ceil(range[1] / unit) - 1];
    const units = Math.min(high, Math.max(low, Math.round(wanted / unit)));
    const rounded = Number((units * unit).toPrecision(15));
    if (!(low <= high) || rounded === threshold) return false;
    threshold = rounded;
    const test =
      split.test.op === 'oblique' || split.test.op === 'in'
        ? { ...split.test, threshold }
        : { op: split.test.op, threshold };
    return setChoice(path, { split: { feature: split.feature, test } }, { merge: path, view });
  }

  let pending = 0;
  return {
    to: (spot: Spot) => pace(() => send(field(spot))),
    by(pixels: number) {
      pending += pixels;
      return pace(() => {
        const wanted = threshold + pending * perPixel;
        pending = 0;
        return send(wanted);
      });
    },
    /** Whether something else, such as undo, has moved the cut since. */
    outdated: (now: number) => !catchingUp() && now !== threshold,
  };
}

export function Grip({ scene, handle }: { scene: Scene; handle: Handle }) {
  const store = useStore();
  const { setView, t } = store;
  const { cut, text } = handle;
  const split = scene.tree.split(cut.node)!;
  const { threshold } = split.test as ThresholdTest | ObliqueTest;
  const [pointer, setPointer] = useState<Spot>();
  const keyed = useRef<ReturnType<typeof mover>>(undefined);
  const spot = pointer ? least(spotsAlong(cut, 400), (at) => distance(at, pointer))! : handle.spot;
  const selectNode = () => setView({ selected: scene.tree.path(cut.node) });
  const direction =
    split.feature === null
      ? 'any'
      : split.feature === scene.frame.up.feature.name
        ? 'up'
        : 'across';

  const onPointerDown = (press: PointerEvent) =>
    follow(press, (start) => {
      const { to } = mover(store, scene, cut.node, start);
      let dragging = false;
      selectNode();
      return {
        move(now) {
          dragging ||= distance(start, now) > SLOP;
          if (!dragging) return;
          setPointer(now);
          void to(now);
        },
        end: () => setPointer(undefined),
      };
    });

  function onKeyDown(event: KeyboardEvent) {
    const step = arrowStep(event);
    if (step || event.key === 'Enter') selectNode();
    if (!step) return;
    if (!keyed.current || keyed.current.outdated(threshold)) {
      keyed.current = mover(store, scene, cut.node, spot);
    }
    void keyed.current.by(step.x - step.y);
  }

  return (
    <div class={`map-cut ${direction}`} onPointerDown={onPointerDown}>
      <svg aria-hidden="true">
        <path d={cutPath(cut)} />
      </svg>
      <span
        class={`map-grip ${scene.tree.node(cut.node).chosen ? 'chosen' : ''}`}
        style={px({ left: spot.x, top: spot.y })}
        role="slider"
        tabIndex={0}
        aria-label={t.value.map.cut(questionText(split))}
        aria-orientation={direction === 'up' ? 'vertical' : 'horizontal'}
        aria-valuenow={threshold}
        aria-valuetext={conditionText(branchCondition(split, 0))}
        onKeyDown={onKeyDown}
      >
        {text}
      </span>
    </div>
  );
}
