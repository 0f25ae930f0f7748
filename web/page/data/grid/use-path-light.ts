import { useEffect, useState } from 'preact/hooks';
import { useStore } from '../../state/index.ts';

/** Lights a row's way down the tree, for as long as the view is open. */
export function usePathLight(): (row: number) => void {
  const { ask, attempt, lit } = useStore();
  const [used, setUsed] = useState(false);
  useEffect(() => {
    if (!used) return;
    return () => {
      lit.value = undefined;
    };
  }, [used]);
  return (row) =>
    attempt(async () => {
      setUsed(true);
      lit.value = await ask((worker) => worker.data.pathOf(row));
    });
}
