import { useEffect, useState } from 'preact/hooks';
import type { Control } from '../../core/control.ts';
import type { Notice } from '../../core/text/notice.ts';
import type { Plan } from '../../core/workbench/types.ts';
import { useStore } from './context.ts';
import { noticeOf, retried } from './messages.ts';
import type { Store } from './store.ts';
import type { TreeWithRows } from './trees.ts';

interface Variants {
  /** The last that were grown, which while `pending` are of an earlier tree. */
  trees?: TreeWithRows[];
  error?: Notice;
  pending: boolean;
  /** From 0 to 1. */
  progress: number;
}

/** Grows a tree on the rows of `of`, and holds it until the control's signal. */
export async function heldVariant(
  { variant, release, isHeld }: Store,
  of: TreeWithRows,
  patch: Partial<Plan>,
  control: Control & { signal: AbortSignal },
): Promise<TreeWithRows> {
  const { signal } = control;
  const tree = await retried(
    () => variant(of, patch, control),
    () => !signal.aborted && isHeld(of),
  );
  if (signal.aborted) release(tree);
  signal.throwIfAborted();
  signal.addEventListener('abort', () => release(tree));
  return tree;
}

/** Grows other trees on the rows of `of`, and holds them until that or `inputs` changes. */
export function useVariants(
  of: TreeWithRows,
  patches: Partial<Plan>[],
  inputs: readonly unknown[] = [],
): Variants {
  const store = useStore();
  const [state, setState] = useState<Variants>({ pending: true, progress: 0 });

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const grown: TreeWithRows[] = [];
    const onProgress = (done: number) => {
      const progress = (grown.length + done) / patches.length;
      if (!signal.aborted) setState(({ trees }) => ({ trees, pending: true, progress }));
    };
    async function growAll(): Promise<void> {
      for (const patch of patches) {
        grown.push(await heldVariant(store, of, patch, { signal, onProgress }));
      }
      setState({ trees: grown, pending: false, progress: 1 });
    }
    onProgress(0);
    growAll().catch((reason) => {
      if (signal.aborted || !store.isHeld(of)) return;
      setState({ error: noticeOf(reason), pending: false, progress: 0 });
    });
    return () => controller.abort();
  }, [of, ...inputs]);

  return state;
}
