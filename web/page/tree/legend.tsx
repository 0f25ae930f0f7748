import { legendEntries } from '../../core/picture/legend.ts';
import type { Painter } from '../../core/picture/painter.ts';
import { formatCutoff } from '../../core/wording/cutoff.ts';
import { predictionText } from '../../core/wording/labels.ts';
import { useStore } from '../state/index.ts';

export function Legend({ painter }: { painter: Painter }) {
  const { t } = useStore();
  const { cutoff, countsOf } = painter.tree.data;
  const { counts, cutoff: words } = t.value.assess;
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
      {cutoff && (
        <li class="muted">
          {words.short(
            predictionText(painter.look.schema, cutoff.positive),
            formatCutoff(cutoff.rate),
          )}
        </li>
      )}
      {countsOf && <li class="muted">{counts.of[countsOf]}</li>}
    </ul>
  );
}
