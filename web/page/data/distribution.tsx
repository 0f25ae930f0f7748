import './distribution.css';
import type { Summary } from '../../core/table/summary.ts';
import { formatDate, isTime } from '../../core/wording/dates.ts';
import { formatSignificant } from '../../core/wording/numbers.ts';
import { useStore } from '../state/index.ts';

/** A column's values as small bars, with their range or their number. */
export function Distribution({ summary, note }: { summary: Summary; note?: string }) {
  const { t } = useStore();
  const words = t.value.table.grid;
  const { bars, type } = summary;
  const tallest = Math.max(...bars);
  const numeric = type === 'numeric';
  const label = numeric
    ? words.histogram
    : summary.commonest.map((value, at) => `${value}: ${bars[at]}`).join(', ');
  const short = (value: number) => {
    if (numeric && summary.dated && isTime(value)) return formatDate(value);
    if (numeric && summary.dated) return formatDate(value).slice(0, 'yyyy-mm'.length);
    return Number.isInteger(value) ? String(value) : formatSignificant(value, 4);
  };
  const extent = numeric
    ? `${short(summary.least)} – ${short(summary.most)}`
    : words.distinct(summary.distinct);
  if (bars.length === 0) return null;
  return (
    <div class="distribution">
      <div class={`bars ${type}`} role="img" aria-label={label} title={label}>
        {bars.map((count, at) => (
          <i key={at} style={{ height: count > 0 ? `max(1px, ${(100 * count) / tallest}%)` : 0 }} />
        ))}
      </div>
      <small class="column-facts">
        <span>{extent}</span>
        {note && <b>{note}</b>}
      </small>
    </div>
  );
}
