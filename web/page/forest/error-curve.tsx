import { line } from 'd3-shape';
import type { Round } from '../../core/forest/types.ts';
import { formatQuantity } from '../../core/wording/numbers.ts';
import type { Score } from '../../core/workbench/types.ts';
import { useStore } from '../state/index.ts';
import { Chart, type Plot } from '../ui/chart.tsx';
import { CurrentLine, errorDomain, percentTick, SeriesLegend } from '../ui/series.tsx';
import { useForestWords } from './words.ts';

const errorOf = (score: Score) => ('accuracy' in score ? 1 - score.accuracy : score.rmse);

interface Props {
  rounds: Round[];
  trees: number;
  /** The members that the map shows. */
  current: number;
  single?: { score: Score; rows: string };
}

/** The vote's error as members are added, beside the single tree's. */
export function ErrorCurve({ rounds, trees, current, single }: Props) {
  const { model, t } = useStore();
  const words = useForestWords();
  const { accuracy } = t.value.output;
  const classes = model.value.schema.classes !== null;
  const last = Math.max(2, trees);
  const curveOn = (set: 'outOfBag' | 'test') =>
    rounds.flatMap(({ member, forest: { [set]: score } }) =>
      score ? [[member, errorOf(score)] as const] : [],
    );
  const level = single ? [1, last].map((at) => [at, errorOf(single.score)] as const) : [];
  const series = [
    { style: 'chart-series train', name: words.series.single(single?.rows ?? ''), points: level },
    { style: 'chart-series validation', name: words.series.test, points: curveOn('test') },
    { style: 'chart-series', name: words.series.outOfBag, points: curveOn('outOfBag') },
  ].filter(({ points }) => points.length > 0);

  const marks = ({ x, y }: Plot) => (
    <>
      <CurrentLine plot={{ x, y }} at={current} />
      {series.map(({ style, points }) => (
        <g key={style} class={style}>
          <path d={line()(points.map(([at, error]) => [x(at), y(error)]))!} />
        </g>
      ))}
    </>
  );

  return (
    <div>
      <Chart
        label={words.curve}
        height={230}
        x={{ domain: [1, last], label: words.trees, format: (at) => (at % 1 ? '' : `${at}`) }}
        y={{
          domain: errorDomain(series.flatMap(({ points }) => points.map(([, error]) => error))),
          label: classes ? accuracy.errorRate : 'RMSE',
          format: classes ? percentTick : (error) => formatQuantity(error),
        }}
      >
        {marks}
      </Chart>
      <SeriesLegend series={series.toReversed()} />
    </div>
  );
}
