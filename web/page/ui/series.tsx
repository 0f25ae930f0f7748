// What the charts of error against size have in common.
import './series.css';
import { extent } from 'd3-array';
import type { ComponentChildren } from 'preact';
import { formatQuantity } from '../../core/wording/numbers.ts';
import { onArrow, type Plot } from './chart.tsx';

export const percentTick = (share: number) => `${formatQuantity(share * 100)}%`;

/** An axis that spans these errors, with a little room at each end. */
export function errorDomain(errors: number[]): [number, number] {
  const [lowest = 0, worst = 1] = extent(errors);
  const margin = (worst - lowest) / 10 || 0.05;
  return [Math.max(0, lowest - margin), worst + margin];
}

/** Marks the size on show. */
export function CurrentLine({ plot: { x, y }, at }: { plot: Plot; at: number }) {
  const [bottom, top] = y.range();
  return <line class="chart-current" x1={x(at)} x2={x(at)} y1={top} y2={bottom} />;
}

interface SliderProps {
  plot: Plot;
  label: string;
  range: [number, number];
  value: number;
  valueText: string;
  /** With the place of a click, in the units of the axis. */
  onPoint(at: number): void;
  onStep(by: number): void;
}

/** Makes the whole plot a slider along its horizontal axis. */
export function PlotSlider({ plot, label, range, value, valueText, onPoint, onStep }: SliderProps) {
  const [[left = 0, right = 0], [bottom = 0, top = 0]] = [plot.x.range(), plot.y.range()];
  const click = (event: MouseEvent) => {
    const from = (event.currentTarget as Element).closest('svg')!.getBoundingClientRect().left;
    onPoint(plot.x.invert(event.clientX - from));
  };
  return (
    <rect
      class="chart-slider"
      x={left - 8}
      y={top}
      width={right - left + 16}
      height={bottom - top}
      role="slider"
      tabindex={0}
      aria-label={label}
      aria-valuemin={range[0]}
      aria-valuemax={range[1]}
      aria-valuenow={value}
      aria-valuetext={valueText}
      onClick={click}
      onKeyDown={onArrow(onStep)}
    />
  );
}

/** `style`: the classes of a series' line. */
export function SeriesLegend({ series }: { series: { style: string; name: ComponentChildren }[] }) {
  return (
    <ul class="chart-legend">
      {series.map(({ style, name }) => (
        <li key={style}>
          <svg class={style} width="22" height="8" aria-hidden="true">
            <path d="M0 4h22" />
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}
