import './examples.css';
import { type Sample, samples } from '../../samples/index.ts';
import { type Store, useStore } from '../state/index.ts';
import { Menu } from '../ui/index.ts';

function openSample(
  { language, openTable }: Store,
  { id, settings, classNames }: Sample,
): Promise<void> {
  return openTable({ kind: 'sample', id }, { settings, classNames: classNames?.[language.peek()] });
}

export function Examples() {
  const store = useStore();
  const { attempt, language, t } = store;
  const { examples } = t.value.table;
  const groups = (['textbook', 'real'] as const).map((group) => ({
    title: examples[group],
    items: samples
      .filter((sample) => sample.group === group)
      .map((sample) => ({
        label: sample.name[language.value],
        detail: sample.about[language.value],
        onSelect: () => attempt(() => openSample(store, sample)),
      })),
  }));
  return (
    <div class="examples">
      <Menu label={examples.title} groups={groups} />
    </div>
  );
}
