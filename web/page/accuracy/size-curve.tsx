import './size-curve.css';
import { bisector, extent } from 'd3-array';
import { line } from 'd3-shape';
import { formatPercent, formatQuantity, formatWeight } from '../../core/wording/numbers.ts';
import { rowSets, type SizePoint } from '../../core/workbench/types.ts';
import { useStore } from '../state/index.ts';
import { Chart, type Plot } from '../ui/chart.tsx';

interface Props {
  /** Largest tree first. */
  points: SizePoint[];
  /** The index of the tree on screen, if it is one of them. */
  current: number | undefined;
  onPick(index: number): void;
  regression: boolean;
  height?: number;
}

const allSeries = [...rowSets, 'crossValidated'] as const;
type Series = (typeof allSeries)[number];

const errorOf = (point: SizePoint, series: Series) =>
  series === 'crossValidated' ? point.crossValidated : point.errors[series];

const KEY_STEPS = new Map([
  ['ArrowLeft', 1],
  ['ArrowDown', 1],
  ['ArrowRight', -1],
  ['ArrowUp', -1],
]);

/** What matters happens among the small trees, so sizes stand on a logarithmic axis. */
const place = ({ leaves }: Pick<SizePoint, 'leaves'>) => Math.log10(leaves);

function sizeTicks(most: number): number[] {
  const factors = most > 300 ? [1] : [1, 2, 5];
  return [1, 10, 100, 1e3, 1e4, 1e5, 1e6]
    .flatMap((power) => factors.map((factor) => factor * power))
    .filter((leaves) => leaves <= most)
    .map((leaves) => place({ leaves }));
}

/** Error against the size of the tree. A click, or an arrow key, picks a size. */
export function SizeCurve({ points, current, onPick, regression, height = 170 }: Props) {
  const { model, t } = useStore();
  const { output } = t.value;
  const words = output.accuracy;
  const errorRate = model.value.tree.classCosts ? words.errorRateAtCosts : words.errorRate;
  const largest = points[0]!;
  const series = allSeries.filter((name) => errorOf(largest, name) !== undefined);
  const [, worst = 0] = extent(
    points.flatMap((point) => series.map((name) => errorOf(point, name)!)),
  );
  const format = regression ? formatQuantity : formatPercent;
  const nameOf = (name: Series) =>
    name === 'crossValidated' ? words.crossValidation : output.rowSets[name];
  const at = current === undefined ? undefined : points[current];

  function marks({ x, y }: Plot) {
    const [[left = 0, right = 0], [bottom = 0, top = 0]] = [x.range(), y.range()];
    const click = (event: MouseEvent) => {
      const from = (event.currentTarget as Element).closest('svg')!.getBoundingClientRect().left;
      const nearest = bisector((point: SizePoint) => -place(point)).center;
      onPick(nearest(points, -x.invert(event.clientX - from)));
    };
    const press = (event: KeyboardEvent) => {
      const step = KEY_STEPS.get(event.key);
      if (!step) return;
      event.preventDefault();
      event.stopPropagation();
      onPick(Math.min(points.length - 1, Math.max(0, (current ?? 0) + step)));
    };
    const path = (name: Series) =>
      line<SizePoint>(
        (point) => x(place(point)),
        (point) => y(errorOf(point, name)!),
      ).digits(1)(points)!;
    return (
      <>
        {at && (
          <line class="size-current" x1={x(place(at))} x2={x(place(at))} y1={top} y2={bottom} />
        )}
        {series.map((name) => (
          <g key={name} class={`size-series ${name}`}>
            <path d={path(name)} />
            {at && <circle cx={x(place(at))} cy={y(errorOf(at, name)!)} r={3.5} />}
          </g>
        ))}
        <rect
          class="size-picker"
          x={left - 8}
          y={top}
          width={right - left + 16}
          height={bottom - top}
          role="slider"
          tabindex={0}
          aria-label={words.treeSize}
          aria-valuemin={1}
          aria-valuemax={largest.leaves}
          aria-valuenow={(at ?? largest).leaves}
          aria-valuetext={output.leaves((at ?? largest).leaves)}
          onClick={click}
          onKeyDown={press}
        />
      </>
    );
  }

  return (
    <div class="size-curve">
      <Chart
        label={words.errorBySize}
        height={height}
        x={{
          domain: [0, place(largest) || 1],
          label: t.value.page.leaves,
          ticks: sizeTicks(largest.leaves),
          format: (power) => formatWeight(Math.round(10 ** power)),
        }}
        y={{
          domain: [0, worst * 1.05 || 1],
          label: regression ? words.rmse : errorRate,
          format: regression ? undefined : (share) => `${formatQuantity(share * 100)}%`,
        }}
      >
        {marks}
      </Chart>
      <ul class="size-legend">
        {series.map((name) => (
          <li key={name}>
            <svg class={`size-series ${name}`} width="22" height="8" aria-hidden="true">
              <path d="M0 4h22" />
            </svg>
            {nameOf(name)} {at && <b>{format(errorOf(at, name)!)}</b>}
          </li>
        ))}
      </ul>
    </div>
  );
}
