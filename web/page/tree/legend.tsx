import { legendEntries, legendNotes } from '../../core/picture/legend.ts';
import type { Painter } from '../../core/picture/painter.ts';
import { useStore } from '../state/index.ts';

export function Legend({ painter }: { painter: Painter }) {
  const { t } = useStore();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls when there are many classes
    <ul class="tree-legend" aria-label={t.value.page.legend} tabIndex={0}>
      <li>
        <b>{painter.look.schema.target}</b>
      </li>
      {legendEntries(painter).map(({ shape, colour, text }, index) => (
        <li key={index}>
          <svg class="class-mark" viewBox="-7 -7 14 14" aria-hidden="true">
            <path d={shape} fill={colour} />
          </svg>{' '}
          {text}
        </li>
      ))}
      {legendNotes(painter).map((note) => (
        <li key={note} class="muted">
          {note}
        </li>
      ))}
    </ul>
  );
}
