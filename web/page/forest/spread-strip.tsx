import { bin, extent, max, rollups } from 'd3-array';
import type { Spread } from '../../core/forest/types.ts';
import { Chart, type Plot } from '../ui/chart.tsx';
import { useForestWords } from './words.ts';

const BINS = 28;

/** Where each bar stands, and its count. Bins would leave false gaps between a few distinct values. */
function barsOf(values: number[], domain: [number, number], step: number): [number, number][] {
  const distinct = rollups(values, ({ length }) => length, Number);
  if (distinct.length <= BINS) return distinct;
  const edges = Array.from({ length: BINS }, (_, at) => domain[0] + (at + 1) * step);
  const bins = bin().domain(domain).thresholds(edges)(values);
  return bins.map(({ x0 = 0, length }) => [x0 + step / 2, length]);
}

interface Props {
  title: string;
  spread: Spread;
  /** The same figure of the user's tree. */
  own?: number;
  format(value: number): string;
}

/** A histogram of a figure over the members, with the user's own marked. */
export function SpreadStrip({ title, spread, own, format }: Props) {
  const words = useForestWords();
  const [least = 0, most = 0] = extent([...spread.values, own ?? spread.median]);
  const step = (most - least || Math.abs(most) || 1) / BINS;
  const domain: [number, number] = [least - step / 2, most + step / 2];
  const bars = barsOf(spread.values, domain, step);
  const summary = words.nineInTen(format(spread.low), format(spread.high));

  function marks({ x, y }: Plot) {
    const [left = 0, right = 0] = x.range();
    const width = Math.min(14, x(step) - x(0) - 1);
    const late = own !== undefined && x(own) > (left + right) / 2;
    return (
      <>
        {bars.map(([at, length]) => (
          <rect
            key={at}
            class="spread-bar"
            x={x(at) - width / 2}
            y={y(length)}
            width={width}
            height={y(0) - y(length)}
          />
        ))}
        <line class="spread-base" x1={left} x2={right} y1={y(0)} y2={y(0)} />
        {own !== undefined && (
          <g class="spread-own" transform={`translate(${x(own)} 0)`}>
            <line y1={2} y2={y(0)} />
            <text x={late ? -5 : 5} y={11} text-anchor={late ? 'end' : 'start'}>
              {words.yours(format(own))}
            </text>
          </g>
        )}
      </>
    );
  }

  return (
    <div class="spread">
      <h3>
        {title} <span class="muted">{summary}</span>
      </h3>
      <Chart
        label={`${title}: ${summary}`}
        height={84}
        x={{ domain, format, ticks: least === most ? [least] : undefined }}
        y={{ domain: [0, 1.25 * max(bars, ([, length]) => length)!], ticks: [] }}
      >
        {marks}
      </Chart>
    </div>
  );
}
