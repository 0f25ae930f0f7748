import { useState } from 'preact/hooks';
import { useAnswer, useStore } from '../state/index.ts';

/** The cost-complexity path, the place on it of the tree on screen, and a way to prune to another. */
export function useSizes() {
  const { setSettings, tree } = useStore();
  const [picked, setPicked] = useState<number>();
  const { latest: points, error } = useAnswer((worker) => worker.accuracy.sizes(), []);
  const leaves = tree.value.leaves();
  const shown = points?.findLastIndex((point) => point.leaves >= leaves) ?? 0;
  async function pick(index: number): Promise<void> {
    setPicked(index);
    const { alpha } = points![index]!;
    await setSettings({ prune: 'cost-complexity', alpha, cp: undefined }, { merge: 'alpha' });
    setPicked((now) => (now === index ? undefined : now));
  }
  return { points, error, current: picked ?? Math.max(0, shown), pick };
}
