import '../accuracy/size-curve.css';
import { extent } from 'd3-array';
import { line } from 'd3-shape';
import type { Round } from '../../core/forest/types.ts';
import { formatQuantity } from '../../core/wording/numbers.ts';
import type { Score } from '../../core/workbench/types.ts';
import { useStore } from '../state/index.ts';
import { Chart, type Plot } from '../ui/chart.tsx';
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
    { style: 'train', name: words.series.single(single?.rows ?? ''), points: level },
    { style: 'validation', name: words.series.test, points: curveOn('test') },
    { style: '', name: words.series.outOfBag, points: curveOn('outOfBag') },
  ].filter(({ points }) => points.length > 0);
  const [lowest = 0, worst = 1] = extent(series.flatMap(({ points }) => points.map(([, y]) => y)));
  const margin = (worst - lowest) / 10 || 0.05;

  const marks = ({ x, y }: Plot) => (
    <>
      <line class="size-current" x1={x(current)} x2={x(current)} y1={y.range()[0]} y2={24} />
      {series.map(({ style, points }) => (
        <g key={style} class={`size-series ${style}`}>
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
          domain: [Math.max(0, lowest - margin), worst + margin],
          label: classes ? accuracy.errorRate : 'RMSE',
          format: (error) => (classes ? `${formatQuantity(error * 100)}%` : formatQuantity(error)),
        }}
      >
        {marks}
      </Chart>
      <ul class="size-legend">
        {series.toReversed().map(({ style, name }) => (
          <li key={style}>
            <svg class={`size-series ${style}`} width="22" height="8" aria-hidden="true">
              <path d="M0 4h22" />
            </svg>
            {name}
          </li>
        ))}
      </ul>
    </div>
  );
}
