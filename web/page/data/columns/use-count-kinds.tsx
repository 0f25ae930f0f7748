import { useState } from 'preact/hooks';
import type { ColumnRole, ColumnType } from '../../../core/table/types.ts';
import { useStore } from '../../state/index.ts';
import { lazy } from '../../ui/index.ts';

const ClassCountsDialog = lazy(() =>
  import('./class-counts-dialog.tsx').then((m) => m.ClassCountsDialog),
);

type CountKind = 'weight' | 'classCount';

/** What counted rows add to the choice of a column's type. */
export function useCountKinds({ name, role, type }: ColumnRole) {
  const store = useStore();
  const [asking, setAsking] = useState(false);
  const classCounts = store.work.value?.settings.classCounts;
  const byClass = Boolean(classCounts) && role === 'weight';
  const possible = type === 'numeric' || (role === 'target' && !classCounts);
  const kinds: CountKind[] = byClass ? ['classCount'] : possible ? ['weight', 'classCount'] : [];
  const counting: CountKind | undefined = role === 'weight' ? kinds[0] : undefined;
  return {
    options: kinds.map((value) => ({ value, label: store.t.value.table.counts[value] })),
    value: asking ? ('classCount' as const) : counting,
    /** `otherwise` takes a choice that has nothing to do with counts. */
    async choose<Other extends string>(
      kind: CountKind | Other,
      otherwise: (kind: Other) => unknown,
    ) {
      if (kind === 'classCount') return setAsking(true);
      if (kind !== 'weight' && !counting) return otherwise(kind as Other);
      const { setCounts } = await import('./counts.ts');
      if (kind === 'weight') return setCounts(store, { weight: name });
      return setCounts(store, {}, { type: kind as ColumnType });
    },
    dialog: asking && (
      <ClassCountsDialog
        initial={[...(classCounts ?? []), name]}
        onClose={() => setAsking(false)}
      />
    ),
  };
}
