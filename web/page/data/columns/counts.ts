// Turning counted rows on and off.
import type { Settings } from '../../../core/settings/definitions.ts';
import type { CountHint } from '../../../core/table/count-hints.ts';
import type { ColumnRole, ColumnType } from '../../../core/table/types.ts';
import type { Store } from '../../state/index.ts';
import { retarget, settingsWith } from './retarget.ts';

interface Afterwards {
  /** Of the column that counted the rows. */
  type?: ColumnType;
  target?: string;
}

const namesOf = (columns: ColumnRole[], ...roles: ColumnRole['role'][]) =>
  columns.flatMap(({ name, role }) => (roles.includes(role) ? name : []));

/** The lists of columns, once those that counted are features again and those that count are not. */
function relisted(store: Store, counts: CountHint, { type, target }: Afterwards) {
  const { settings } = store.work.peek()!;
  const { columns } = store.fit.peek()!;
  const freed = settings.classCounts ?? namesOf(columns, 'weight');
  // Class counts bring a target and a weight of their own, which go with them.
  const made = settings.classCounts ? namesOf(columns, 'target', 'weight') : [];
  const gone = [counts.weight, ...(counts.classCounts ?? []), ...made, target];
  const kept = (names?: string[] | null) => {
    const rest = [...new Set(names)].filter((name) => !gone.includes(name));
    return rest.length > 0 ? rest : undefined;
  };
  // A file's own weights hold unless their column is named as a feature.
  const features = settings.features ?? (type && namesOf(columns, 'feature'));
  const sameTarget = namesOf(columns, 'target').filter(
    (name) => name === target && made.length === 0,
  );
  const typed = (list: 'numeric' | 'categorical') => {
    const own = sameTarget.filter((name) => settings[list]?.includes(name));
    const added = type === 'categorical' && list === type ? freed : [];
    const all = [...(kept([...(settings[list] ?? []), ...added]) ?? []), ...own];
    return all.length > 0 ? all : undefined;
  };
  return {
    features: features && kept([...features, ...freed, ...namesOf(columns, 'target')]),
    ignore: kept(settings.ignore),
    prefer: kept(settings.prefer),
    numeric: typed('numeric'),
    categorical: typed('categorical'),
  };
}

/** With neither field of `counts`, every row counts once again. */
export function setCounts(store: Store, counts: CountHint, afterwards: Afterwards = {}) {
  const { ask, attempt, change, fit, work } = store;
  const { weight, classCounts } = counts;
  return attempt(async () => {
    const had = work.peek()!.settings.classCounts;
    const { target } = fit.peek()!.schema;
    const next =
      had || classCounts || target === weight
        ? await ask((worker) => worker.data.targetWith(counts, afterwards.target))
        : undefined;
    const patch: Partial<Settings> = {
      weight,
      classCounts,
      target: next?.target ?? target,
      ...relisted(store, counts, { ...afterwards, target: next?.target ?? target }),
      // With class counts, the rows have other numbers.
      ...(had?.length !== classCounts?.length && {
        validationRows: undefined,
        testRows: undefined,
      }),
    };
    await (next
      ? retarget(store, patch, next.type)
      : change({ settings: settingsWith(store, patch) }));
  });
}
