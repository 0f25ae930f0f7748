import '../../accuracy/size-curve.css';
import { extent, least } from 'd3-array';
import { line } from 'd3-shape';
import { formatQuantity } from '../../../core/wording/numbers.ts';
import type { ClassScore, RowSet } from '../../../core/workbench/types.ts';
import { useStore } from '../../state/index.ts';
import { Chart, type Plot } from '../../ui/chart.tsx';
import type { Pair } from './use-race.ts';

const KEY_STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowDown', -1],
  ['ArrowRight', 1],
  ['ArrowUp', 1],
]);

interface Props {
  /** Smallest first. */
  pairs: Required<Pair>[];
  current: number;
  onPick(leaves: number): void;
}

/** Error against leaves, greedy and best. A click, or an arrow key, picks the size on show. */
export function ErrorChart({ pairs, current, onPick }: Props) {
  const { t } = useStore();
  const { optimal, output, page } = t.value;
  const { test, validation } = pairs[0]!.greedy.model.scores;
  const sets: RowSet[] = test
    ? ['train', 'test']
    : validation
      ? ['train', 'validation']
      : ['train'];
  const series = sets.flatMap((set) =>
    (['greedy', 'best'] as const).map((tree) => ({
      style: `race-series ${tree} ${set === 'train' ? 'train' : 'held-out'}`,
      name: sets.length > 1 ? `${optimal[tree]} · ${output.rowSets[set]}` : optimal[tree],
      error: (pair: Required<Pair>) => 1 - (pair[tree].model.scores[set] as ClassScore).accuracy,
    })),
  );
  const sizes = pairs.map(({ leaves }) => leaves);
  const [lowest = 0, worst = 1] = extent(series.flatMap(({ error }) => pairs.map(error)));
  const margin = (worst - lowest) / 10 || 0.05;

  function marks({ x, y }: Plot) {
    const [[left = 0, right = 0], [bottom = 0, top = 0]] = [x.range(), y.range()];
    const click = (event: MouseEvent) => {
      const from = (event.currentTarget as Element).closest('svg')!.getBoundingClientRect().left;
      onPick(least(sizes, (size) => Math.abs(x(size) + from - event.clientX))!);
    };
    const press = (event: KeyboardEvent) => {
      const step = KEY_STEPS.get(event.key);
      if (!step) return;
      event.preventDefault();
      event.stopPropagation();
      onPick(sizes[sizes.indexOf(current) + step] ?? current);
    };
    return (
      <>
        <line class="size-current" x1={x(current)} x2={x(current)} y1={top} y2={bottom} />
        {series.map(({ style, error }) => (
          <g key={style} class={style}>
            <path d={line()(pairs.map((pair) => [x(pair.leaves), y(error(pair))]))!} />
            {pairs.map((pair) => (
              <circle key={pair.leaves} cx={x(pair.leaves)} cy={y(error(pair))} r={2.5} />
            ))}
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
          aria-label={output.accuracy.treeSize}
          aria-valuemin={sizes[0]}
          aria-valuemax={sizes.at(-1)}
          aria-valuenow={current}
          aria-valuetext={output.leaves(current)}
          onClick={click}
          onKeyDown={press}
        />
      </>
    );
  }

  return (
    <div class="race-chart">
      <Chart
        label={optimal.errorBySize}
        height={150}
        x={{
          domain: [1, Math.max(2, sizes.at(-1)!)],
          label: page.leaves,
          ticks: sizes.filter((_, at) => sizes.length <= 10 || at % 2 === 0),
          format: String,
        }}
        y={{
          domain: [Math.max(0, lowest - margin), worst + margin],
          label: output.accuracy.errorRate,
          format: (share) => `${formatQuantity(share * 100)}%`,
        }}
      >
        {marks}
      </Chart>
      <ul class="size-legend">
        {series.map(({ style, name }) => (
          <li key={style}>
            <svg class={style} width="22" height="8" aria-hidden="true">
              <path d="M0 4h22" />
            </svg>
            {name}
          </li>
        ))}
      </ul>
    </div>
  );
}
