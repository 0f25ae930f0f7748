import { least } from 'd3-array';
import { line } from 'd3-shape';
import { useEffect, useRef } from 'preact/hooks';
import { formatCutoff } from '../../core/wording/cutoff.ts';
import type { Outcome, RocPoint } from '../../core/workbench/ranking.ts';
import { useStore } from '../state/index.ts';
import { Chart, onArrow, type Plot } from '../ui/chart.tsx';

export type Curve = 'roc' | 'gains';

interface Props {
  curve: Curve;
  points: RocPoint[];
  /** What the tree's answers come to; undefined where it never answers the class. */
  current: Outcome | undefined;
  label: string;
  /** Picks with the same `gesture` are one step to undo. */
  onPick(point: RocPoint, gesture: unknown): void;
}

const END_KEYS = new Map([
  ['Home', -Infinity],
  ['End', Infinity],
]);
/** More dots than this would run together. */
const MOST_DOTS = 150;
const TICKS = [0, 0.25, 0.5, 0.75, 1];
const MARGIN = 10;

/** ROC or cumulative gains. A drag, or an arrow key, picks a point as the cut-off. */
export function RankingCurve({ curve, points, current, label, onPick }: Props) {
  const { finalTree, lit, t } = useStore();
  const words = t.value.assess.ranking;
  const drag = useRef<{ last?: RocPoint } | undefined>(undefined);
  const across = (point: Outcome) => (curve === 'roc' ? point.falsePositiveRate : point.coverage);
  const taken = points.findLastIndex(({ coverage }) => coverage <= (current?.coverage ?? 0));

  const light = (point?: RocPoint) => {
    lit.value = point?.leaves.flatMap((leaf) => finalTree.peek().lineage(leaf));
  };
  useEffect(() => () => light(), []);

  function marks({ x, y }: Plot) {
    const place = (point: Outcome | undefined): [number, number] =>
      point ? [x(across(point)), y(point.truePositiveRate)] : [x(0), y(0)];
    const nearest = ({ clientX, clientY, currentTarget }: PointerEvent) => {
      const { left, top } = (currentTarget as Element).closest('svg')!.getBoundingClientRect();
      return least(points, (point) => {
        const [atX, atY] = place(point);
        return Math.hypot(left + atX - clientX, top + atY - clientY);
      })!;
    };
    const move = (event: PointerEvent) => {
      const point = nearest(event);
      if (!drag.current) return light(point);
      if (drag.current.last?.cutoff !== point.cutoff) onPick(point, drag.current);
      drag.current.last = point;
    };
    const start = (event: PointerEvent) => {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      drag.current = {};
      move(event);
    };
    const stop = () => {
      drag.current = undefined;
    };
    const step = (by: number, { currentTarget }: KeyboardEvent) =>
      onPick(points[Math.min(points.length - 1, Math.max(0, taken + by))]!, currentTarget);
    const path = line().digits(1)([undefined, ...points].map(place))!;
    const [atX, atY] = place(current);
    const chosen = points[taken];
    return (
      <>
        <path class="roc-area" d={`${path}V${y(0)}Z`} />
        <line class="roc-chance" x1={x(0)} y1={y(0)} x2={x(1)} y2={y(1)} />
        <path class="roc-line" d={path} />
        {points.length <= MOST_DOTS &&
          points.map((point, at) => {
            const [cx, cy] = place(point);
            return <circle key={at} class={at <= taken ? 'taken' : ''} {...{ cx, cy }} r={3} />;
          })}
        <rect
          class="roc-picker"
          x={x(0) - MARGIN}
          y={y(1) - MARGIN}
          width={x(1) - x(0) + 2 * MARGIN}
          height={y(0) - y(1) + 2 * MARGIN}
          role="slider"
          tabindex={0}
          aria-label={words.slider}
          aria-valuemin={0}
          aria-valuemax={points.length}
          aria-valuenow={taken + 1}
          aria-valuetext={
            chosen
              ? t.value.assess.cutoff.short(label, formatCutoff(chosen.cutoff))
              : words.takesNone(label)
          }
          onPointerDown={start}
          onPointerMove={move}
          onLostPointerCapture={stop}
          onPointerLeave={() => light()}
          onKeyDown={onArrow(step, END_KEYS)}
        />
        <circle class="roc-mark" cx={atX} cy={atY} r={7} />
      </>
    );
  }

  const axis = (name: string) => ({
    domain: [0, 1] as [number, number],
    label: name,
    ticks: TICKS,
    format: formatCutoff,
  });
  const roc = curve === 'roc';
  return (
    <div class="roc-curve">
      <Chart
        label={words.curves[curve]}
        height={210}
        x={axis(roc ? words.falsePositiveRate : words.rowsTaken)}
        y={axis(roc ? words.truePositiveRate : words.found(label))}
      >
        {marks}
      </Chart>
    </div>
  );
}
