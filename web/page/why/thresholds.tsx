import { least, max } from 'd3-array';
import { line } from 'd3-shape';
import type { Formatter } from '../../core/explain/formatter.ts';
import { movedTo } from '../../core/explain/trials.ts';
import { classColour } from '../../core/picture/palette.ts';
import type { ThresholdTest } from '../../core/tree/types.ts';
import { formatSignificant, formatThreshold } from '../../core/wording/numbers.ts';
import type { Profile } from '../../core/workbench/reasons.ts';
import { Chart, onArrow, type Plot } from '../ui/chart.tsx';
import { DateInput, NumberInput, useClassSlots } from '../ui/index.ts';
import { Trials } from './trials.tsx';

type Numeric = Extract<Profile, { type: 'numeric' }>;

interface Props {
  feature: string;
  profile: Numeric;
  test: ThresholdTest;
  formatter: Formatter;
  onTry(threshold: number): void;
}

const HEIGHT = 185;
/** The histogram stands above the curve, on a scale that carries on from the curve's. */
const HISTOGRAM = { from: 1.25, to: 2.3 };
/** The threshold is written above both. */
const HEADROOM = 2.6;
const LABEL_ROOM = 30;
const MOST_DOTS = 60;

function Histogram({ bins, x, y, top }: Plot & { bins: Numeric['histogram']; top: number }) {
  const slotOf = useClassSlots();
  const tallest = max(bins, ({ weight }) => weight) || 1;
  const level = (weight: number) =>
    y(top * (HISTOGRAM.from + ((HISTOGRAM.to - HISTOGRAM.from) * weight) / tallest));
  return bins.flatMap(({ from, to, counts, weight }) => {
    let beneath = 0;
    return (counts.length > 0 ? counts : [weight]).map((count, label) => {
      beneath += count;
      return (
        count > 0 && (
          <rect
            key={`${from} ${label}`}
            x={x(from)}
            width={Math.max(1, x(to) - x(from) - 1)}
            y={level(beneath)}
            height={level(beneath - count) - level(beneath)}
            fill={counts.length > 0 ? classColour(slotOf(label)) : 'var(--line-strong)'}
          />
        )
      );
    });
  });
}

/** A number's class histogram over its score at each threshold, with a cut that can be moved. */
export function Thresholds({ feature, profile, test, formatter, onTry }: Props) {
  const { threshold } = test;
  const thresholdText = (value: number) => formatThreshold(movedTo(test, value));
  const { thresholds, histogram, tried } = profile;
  const { why, quantities } = formatter.words;
  if (thresholds.length === 0) return null;
  const top = max(thresholds, ({ gain }) => gain) || 1;
  const nearest = (value: number) => least(thresholds, (one) => Math.abs(one.threshold - value))!;
  // A threshold lowered to a training value stands for the next midpoint up, not the nearest.
  const lowered = formatter.settings.thresholdAt === 'lower-value';
  const here =
    (lowered && thresholds.find((one) => one.threshold >= threshold)) || nearest(threshold);
  const domain: [number, number] = [histogram[0]!.from, histogram.at(-1)!.to];

  const typing = {
    label: why.threshold,
    onChange: (typed: number | null) => typed !== null && onTry(typed),
  };

  const tryTyped = (text: string) => text.trim() && Number.isFinite(+text) && onTry(+text);

  const marks = ({ x, y }: Plot) => {
    const drag = (event: PointerEvent) => {
      const svg = (event.currentTarget as SVGElement).ownerSVGElement!;
      onTry(nearest(x.invert(event.clientX - svg.getBoundingClientRect().left)).threshold);
    };
    const step = (by: number) =>
      onTry((thresholds[thresholds.indexOf(here) + by] ?? here).threshold);
    const curve = line<(typeof thresholds)[number]>(
      (one) => x(one.threshold),
      (one) => y(one.gain),
    );
    const [floor, ceiling] = y.range() as [number, number];
    const cut = x(Math.min(domain[1], Math.max(domain[0], threshold)));
    const anchor = cut > x(domain[1]) - LABEL_ROOM ? 'end' : 'middle';
    return (
      <>
        <Histogram {...{ x, y, top }} bins={histogram} />
        <path class="gain-curve" d={curve(thresholds)!} />
        {thresholds.length <= MOST_DOTS &&
          thresholds.map((one) => (
            <circle
              class="gain-dot"
              key={one.threshold}
              cx={x(one.threshold)}
              cy={y(one.gain)}
              r={2.5}
            />
          ))}
        <g
          class="threshold-slider"
          role="slider"
          tabindex={0}
          aria-label={why.dragThreshold}
          aria-valuemin={domain[0]}
          aria-valuemax={domain[1]}
          aria-valuenow={threshold}
          aria-valuetext={formatThreshold(test)}
          onKeyDown={onArrow(step)}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            drag(event);
          }}
          onPointerMove={(event) =>
            event.currentTarget.hasPointerCapture(event.pointerId) && drag(event)
          }
        >
          <rect
            x={x(domain[0])}
            y={ceiling}
            width={x(domain[1]) - x(domain[0])}
            height={floor - ceiling}
          />
          <line x1={cut} x2={cut} y1={y(top * HISTOGRAM.to)} y2={floor} />
          <circle cx={cut} cy={y(here.gain)} r={6} />
          <text x={cut} y={ceiling} dy="0.6em" text-anchor={anchor}>
            {formatThreshold(test)}
          </text>
        </g>
      </>
    );
  };

  return (
    <div class="why-profile">
      <p class="help">{why.histogram(quantities.gain[formatter.measure])}</p>
      <Chart
        label={feature}
        height={HEIGHT}
        x={test.date ? { domain, ticks: [] } : { domain }}
        y={{ domain: [0, top * HEADROOM], ticks: [0, top], format: formatter.figure }}
      >
        {marks}
      </Chart>
      {test.date ? (
        <DateInput {...typing} value={formatThreshold(test)} />
      ) : (
        // Safari leaves the focus in the box when a button is tapped, so each keystroke counts.
        <div onInput={({ target }) => tryTyped((target as HTMLInputElement).value)}>
          <NumberInput {...typing} value={Number(formatSignificant(threshold, 15))} />
        </div>
      )}
      {lowered && <p class="help">{why.lowered}</p>}
      {formatter.settings.thresholdAt === 'round' && <p class="help">{why.rounded}</p>}
      <Trials
        title={why.thresholds(thresholds.length, tried)}
        heading={why.threshold}
        formatter={formatter}
        trials={thresholds.map((one) => ({
          ...one,
          name: thresholdText(one.threshold),
          current: one === here,
          pick: () => onTry(one.threshold),
        }))}
      />
    </div>
  );
}
