import { type ScaleLinear, scaleLinear } from 'd3-scale';
import type { ComponentChildren } from 'preact';
import { useSize } from './use-size.ts';

export interface Axis {
  domain: [number, number];
  label?: string;
  /** Where the ticks stand; an empty list draws none. */
  ticks?: number[];
  format?(value: number): string;
}

export interface Plot {
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
}

interface Props {
  /** What the chart shows, for screen readers. */
  label: string;
  x: Axis;
  y: Axis;
  height?: number;
  /** Draws the marks, in the SVG's own pixels. */
  children(plot: Plot): ComponentChildren;
}

const ARROW_STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowDown', -1],
  ['ArrowRight', 1],
  ['ArrowUp', 1],
]);

/** The key handler of a slider drawn on a chart. `others`: more keys, with their steps. */
export function onArrow(
  step: (by: number, event: KeyboardEvent) => void,
  others?: Map<string, number>,
) {
  return (event: KeyboardEvent) => {
    const by = ARROW_STEPS.get(event.key) ?? others?.get(event.key);
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    step(by, event);
  };
}

function ticksOf(axis: Axis, scale: ScaleLinear<number, number>, count: number) {
  const format = axis.format ?? scale.tickFormat(count);
  return (axis.ticks ?? scale.ticks(count)).map((at) => ({ at: scale(at), text: format(at) }));
}

/** Axes and grid lines, as wide as their container. */
export function Chart({ label, x: across, y: up, height = 160, children }: Props) {
  const [ref, { width }] = useSize();
  const bottom = height - (across.label ? 38 : 22);
  const y = scaleLinear(up.domain, [bottom, up.label ? 24 : 8]);
  const rows = ticksOf(up, y, Math.max(2, height / 50));
  const left = 14 + 7 * Math.max(0, ...rows.map(({ text }) => text.length));
  const x = scaleLinear(across.domain, [left, width - 14]);
  return (
    <div class="chart" ref={ref} style={{ height: `${height}px` }}>
      {width > 0 && (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset
        <svg width={width} height={height} role="group" aria-label={label}>
          <g class="chart-axes">
            {rows.map(({ at, text }) => (
              <g key={at} transform={`translate(0 ${at})`}>
                <line x1={left} x2={width - 14} />
                <text x={left - 6} dy="0.35em" text-anchor="end">
                  {text}
                </text>
              </g>
            ))}
            {ticksOf(across, x, Math.max(2, width / 90)).map(({ at, text }) => (
              <text key={at} x={at} y={bottom + 16} text-anchor="middle">
                {text}
              </text>
            ))}
            <text y={12}>{up.label}</text>
            <text x={(left + width) / 2} y={height - 4} text-anchor="middle">
              {across.label}
            </text>
          </g>
          {children({ x, y })}
        </svg>
      )}
    </div>
  );
}
