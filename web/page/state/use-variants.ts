import { useEffect, useState } from 'preact/hooks';
import type { Notice } from '../../core/text/notice.ts';
import type { Plan } from '../../core/workbench/types.ts';
import { useStore } from './context.ts';
import { noticeOf } from './messages.ts';
import type { TreeWithRows } from './trees.ts';

interface Variants {
  /** The last that were grown, which while `pending` are of an earlier tree. */
  trees?: TreeWithRows[];
  error?: Notice;
  pending: boolean;
  /** From 0 to 1. */
  progress: number;
}

/** Grows other trees on the rows of `of`, and holds them until that or `inputs` changes. */
export function useVariants(
  of: TreeWithRows,
  patches: Partial<Plan>[],
  inputs: readonly unknown[] = [],
): Variants {
  const { variant, release, isHeld } = useStore();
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
      while (grown.length < patches.length) {
        try {
          const tree = await variant(of, patches[grown.length]!, { signal, onProgress });
          if (signal.aborted) return release(tree);
          grown.push(tree);
        } catch (reason) {
          if (signal.aborted || !isHeld(of)) return;
          // Without a notice, a job cut in, and may yet leave `of` in place.
          const error = noticeOf(reason);
          if (error) return setState({ error, pending: false, progress: 0 });
        }
      }
      setState({ trees: grown, pending: false, progress: 1 });
    }
    onProgress(0);
    void growAll();
    return () => {
      controller.abort();
      grown.forEach(release);
    };
  }, [of, ...inputs]);

  return state;
}
