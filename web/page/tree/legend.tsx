import { legendEntries } from '../../core/picture/legend.ts';
import type { Painter } from '../../core/picture/painter.ts';
import { t } from '../state/index.ts';

/** Leaves name their classes, so a long legend can stop short. */
const MOST_ENTRIES = 10;

export function Legend({ painter }: { painter: Painter }) {
  const entries = legendEntries(painter);
  return (
    <ul class="tree-legend" aria-label={t.value.page.legend}>
      <li>
        <b>{painter.look.schema.target}</b>
      </li>
      {entries.slice(0, MOST_ENTRIES).map(({ shape, colour, text }, index) => (
        <li key={index}>
          <svg class="class-mark" viewBox="-7 -7 14 14" aria-hidden="true">
            <path d={shape} fill={colour} />
          </svg>{' '}
          {text}
        </li>
      ))}
      {entries.length > MOST_ENTRIES && <li>+{entries.length - MOST_ENTRIES}</li>}
    </ul>
  );
}
