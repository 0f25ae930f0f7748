import type { ScaleLinear } from 'd3-scale';
import { calendarTicks } from '../../core/map/calendar.ts';
import { type Frame, type MapAxis, scalesOf } from '../../core/map/frame.ts';
import { formatThreshold } from '../../core/wording/numbers.ts';
import { px } from '../ui/index.ts';

interface Tick {
  at: number;
  text: string;
  /** Pixels that it has along its axis. */
  room: number;
}

/** Too many categories to name them all are named at even steps. */
export function ticksOf(
  { feature, domain }: MapAxis,
  scale: ScaleLinear<number, number>,
  spacing: number,
): Tick[] {
  const length = Math.max(...scale.range());
  if (feature.date) {
    return calendarTicks(domain, length / (3 * spacing)).map((threshold) => ({
      at: scale(threshold),
      text: formatThreshold({ threshold, date: true }),
      room: 3 * spacing,
    }));
  }
  if (feature.type === 'numeric') {
    const count = Math.max(2, length / (2 * spacing));
    const extreme = Math.max(...domain.map(Math.abs));
    const format = scale.tickFormat(count, extreme < 1e-3 || extreme >= 1e9 ? '~e' : '~f');
    return scale.ticks(count).map((at) => ({ at: scale(at), text: format(at), room: 2 * spacing }));
  }
  const band = length / feature.levels.length;
  const step = Math.ceil(spacing / band);
  return feature.levels
    .map((text, index) => ({ at: scale(index + 0.5), text, room: band * step - 4 }))
    .filter((_, index) => index % step === 0);
}

export function Axes({ frame }: { frame: Frame }) {
  const { x, y } = scalesOf(frame);
  return (
    <div class="map-axes" aria-hidden="true">
      {ticksOf(frame.across, x, 44).map(({ at, text, room }) => (
        <span key={at} class="map-tick across" style={px({ left: at, maxWidth: room })}>
          {text}
        </span>
      ))}
      {ticksOf(frame.up, y, 34).map(({ at, text }) => (
        <span key={at} class="map-tick up" style={px({ top: at })}>
          {text}
        </span>
      ))}
      <span class="map-axis-name across">{frame.across.feature.name}</span>
      <span class="map-axis-name up">{frame.up.feature.name}</span>
    </div>
  );
}
