import { useMemo } from 'preact/hooks';
import { ruleCaveat } from '../../core/wording/rules.ts';
import { useAnswer, useStore } from '../state/index.ts';

/** What each rule must say of rows that it counts but does not select, and the notes on that. */
export function useCaveats() {
  const { shown, t } = useStore();
  const { of, tree, stage } = shown.value!;
  const { settings } = of.model;
  const words = t.value.explain.rules;
  const { value: arrivals } = useAnswer(
    (worker) => of.work && worker.reasons.arrivalsOf(stage),
    [tree],
    of,
  );
  const caveatOf = (leaf: number) =>
    of.work && !arrivals ? undefined : ruleCaveat(tree, leaf, arrivals, settings, t.value);
  const incomplete = useMemo(
    () => !of.work && [...tree.walk()].some((id) => tree.isLeaf(id) && caveatOf(id)),
    [tree],
  );
  if (incomplete) return { caveatOf, notes: [words.unfitting, words.withoutRows] };
  return { caveatOf, notes: arrivals?.size ? [words.unfitting] : [] };
}
