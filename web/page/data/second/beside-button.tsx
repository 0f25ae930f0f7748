import { useAnswer, useFeature, useStore } from '../../state/index.ts';
import { Button } from '../../ui/index.ts';
import type { Draft } from '../open/draft.ts';
import { createSecondTables } from './state.ts';

/** Offers a table's other uses, if it has the tree's columns and the answers. */
export function BesideButton({ source, reading, onPick }: Draft & { onPick?(): void }) {
  const { t } = useStore();
  const { offered } = useFeature(createSecondTables);
  const { latest } = useAnswer(
    (worker) => worker.second.suitability(source, reading),
    [source, reading],
  );
  const offer = () => {
    onPick?.();
    offered.value = { source, reading };
  };
  return latest === 'answered' ? (
    <Button onClick={offer}>{t.value.assess.second.beside}</Button>
  ) : null;
}
