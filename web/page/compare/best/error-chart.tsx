import { least } from 'd3-array';
import { line } from 'd3-shape';
import { formatQuantity } from '../../../core/wording/numbers.ts';
import type { ClassScore, RowSet } from '../../../core/workbench/types.ts';
import { useStore } from '../../state/index.ts';
import { Chart, type Plot } from '../../ui/chart.tsx';
import {
  CurrentLine,
  errorDomain,
  PlotSlider,
  percentTick,
  SeriesLegend,
} from '../../ui/series.tsx';
import type { Pair } from './use-race.ts';

interface Props {
  /** Smallest first. */
  pairs: Required<Pair>[];
  current: number;
  onPick(leaves: number): void;
}

/** Under costs it is the cost that the search makes least, while errors may rise. */
const errorOf = ({ accuracy, cost, rows }: ClassScore) =>
  cost === undefined ? 1 - accuracy : cost / rows;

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
  const atCosts = Boolean(pairs[0]!.greedy.model.tree.classCosts);
  const series = sets.flatMap((set) =>
    (['greedy', 'best'] as const).map((tree) => ({
      style: `race-series ${tree} ${set === 'train' ? 'train' : 'held-out'}`,
      name: sets.length > 1 ? `${optimal[tree]} · ${output.rowSets[set]}` : optimal[tree],
      error: (pair: Required<Pair>) => errorOf(pair[tree].model.scores[set] as ClassScore),
    })),
  );
  const sizes = pairs.map(({ leaves }) => leaves);

  function marks(plot: Plot) {
    const { x, y } = plot;
    return (
      <>
        <CurrentLine plot={plot} at={current} />
        {series.map(({ style, error }) => (
          <g key={style} class={style}>
            <path d={line()(pairs.map((pair) => [x(pair.leaves), y(error(pair))]))!} />
            {pairs.map((pair) => (
              <circle key={pair.leaves} cx={x(pair.leaves)} cy={y(error(pair))} r={2.5} />
            ))}
          </g>
        ))}
        <PlotSlider
          plot={plot}
          label={output.accuracy.treeSize}
          range={[sizes[0]!, sizes.at(-1)!]}
          value={current}
          valueText={output.leaves(current)}
          onPoint={(at) => onPick(least(sizes, (size) => Math.abs(size - at))!)}
          onStep={(by) => onPick(sizes[sizes.indexOf(current) + by] ?? current)}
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
          domain: errorDomain(series.flatMap(({ error }) => pairs.map(error))),
          label: atCosts ? optimal.costPerRow : output.accuracy.errorRate,
          format: atCosts ? (cost) => formatQuantity(cost) : percentTick,
        }}
      >
        {marks}
      </Chart>
      <SeriesLegend series={series} />
    </div>
  );
}
