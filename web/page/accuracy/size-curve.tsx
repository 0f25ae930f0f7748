import { bisector, extent } from 'd3-array';
import { line } from 'd3-shape';
import { formatPercent, formatQuantity, formatWeight } from '../../core/wording/numbers.ts';
import { rowSets, type SizePoint } from '../../core/workbench/types.ts';
import { useStore } from '../state/index.ts';
import { Chart, type Plot } from '../ui/chart.tsx';
import { CurrentLine, PlotSlider, percentTick, SeriesLegend } from '../ui/series.tsx';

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

  const { leaves } = at ?? largest;
  const nearest = bisector((point: SizePoint) => -place(point)).center;

  function marks(plot: Plot) {
    const { x, y } = plot;
    const path = (name: Series) =>
      line<SizePoint>(
        (point) => x(place(point)),
        (point) => y(errorOf(point, name)!),
      ).digits(1)(points)!;
    return (
      <>
        {at && <CurrentLine plot={plot} at={place(at)} />}
        {series.map((name) => (
          <g key={name} class={`chart-series ${name}`}>
            <path d={path(name)} />
            {at && <circle cx={x(place(at))} cy={y(errorOf(at, name)!)} r={3.5} />}
          </g>
        ))}
        <PlotSlider
          plot={plot}
          label={words.treeSize}
          range={[1, largest.leaves]}
          value={leaves}
          valueText={output.leaves(leaves)}
          onPoint={(power) => onPick(nearest(points, -power))}
          onStep={(by) => onPick(Math.min(points.length - 1, Math.max(0, (current ?? 0) - by)))}
        />
      </>
    );
  }

  return (
    <div>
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
          format: regression ? undefined : percentTick,
        }}
      >
        {marks}
      </Chart>
      <SeriesLegend
        series={series.map((name) => ({
          style: `chart-series ${name}`,
          name: (
            <>
              {nameOf(name)} {at && <b>{format(errorOf(at, name)!)}</b>}
            </>
          ),
        }))}
      />
    </div>
  );
}
