import { defined } from '../../../core/defined.ts';
import { needsClasses } from '../../../core/settings/applies.ts';
import type { Settings } from '../../../core/settings/definitions.ts';
import type { ColumnType } from '../../../core/table/types.ts';
import { notice } from '../../../core/text/notice.ts';
import type { Store } from '../../state/index.ts';

type Given = Partial<Settings>;

/** The target is written down, or leaving a column out could move the default. */
export function settingsWith({ fit, work }: Store, patch: Given): Given {
  const all = { target: fit.peek()!.schema.target, ...work.peek()!.settings, ...patch };
  return defined(all);
}

/** Takes back whatever was chosen for the other kind of target. */
export async function retarget(store: Store, patch: Given, type: ColumnType): Promise<void> {
  const { change, fit, tell, work } = store;
  const { settings: was, schema } = fit.peek()!;
  const regression = type === 'numeric';
  const toCart = regression && was.algorithm !== 'cart';
  const sameClasses =
    (patch.target ?? schema.target) === schema.target &&
    String('classCounts' in patch ? (patch.classCounts ?? null) : was.classCounts) ===
      String(was.classCounts);
  const suited: Given = {
    ...((regression || !sameClasses) && {
      classWeight: undefined,
      positive: undefined,
      cutoff: undefined,
    }),
    ...(regression !== (schema.classes === null) && { criterion: undefined, alpha: undefined }),
    ...(toCart && { algorithm: 'cart' }),
    ...(regression && was.like === 'weka' && { like: undefined }),
    ...(regression &&
      needsClasses(was.prune) && { prune: undefined, significance: undefined, penalty: undefined }),
  };
  const settings = settingsWith(store, { ...patch, ...suited });
  const classNames = settings.target === schema.target ? work.peek()!.classNames : {};
  const done = await change(
    { settings, classNames, choices: [] },
    { view: { selected: [], focus: undefined } },
  );
  if (done && toCart) tell(notice('switchedToCart', settings.target!));
}
