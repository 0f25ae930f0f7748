import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Notice } from '../../core/text/notice.ts';
import type { WorkerApi } from '../worker/protocol.ts';
import { useStore } from './context.ts';
import { noticeOf } from './messages.ts';
import type { Asking } from './trainer.ts';
import type { Trained } from './trees.ts';

export interface Answer<T> {
  /** Only ever the answer to this question about this tree. */
  value: T | undefined;
  /** The last answer that came, for a view that would flicker without one. It may be stale. */
  latest: T | undefined;
  error: Notice | undefined;
  pending: boolean;
  /** From 0 to 1, while pending. */
  progress: number;
}

interface Progress<T> extends Partial<Answer<T>> {
  /** The question that this speaks of. */
  key?: object;
}

/** Asks about a tree, the page's own unless named, and again when that or `inputs` changes. */
export function useAnswer<T>(
  question: (worker: WorkerApi) => Promise<T> | undefined,
  inputs: readonly unknown[],
  tree?: Trained,
): Answer<T> {
  const { ask } = useStore();
  return useInquiry(
    (asking, stale) => ask((worker) => (stale() ? undefined : question(worker)), asking),
    inputs,
    tree,
  );
}

/** The same for a caller that does its own asking, with what it is given. */
export function useInquiry<T>(
  inquire: (
    asking: Asking & { signal: AbortSignal },
    stale: () => boolean,
  ) => Promise<T | undefined>,
  inputs: readonly unknown[],
  tree?: Trained,
): Answer<T> {
  const { trained, isHeld } = useStore();
  const about = tree ?? trained.value!;
  const key = useMemo(() => ({}), [about, ...inputs]);
  const [state, setState] = useState<Progress<T>>({});

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const stale = () => signal.aborted || !(tree ? isHeld(tree) : trained.peek() === about);
    const update = (next: Progress<T>) => {
      if (!stale()) setState(({ latest }) => ({ latest, key, ...next }));
    };
    const onProgress = (progress: number) => update({ pending: true, progress });
    const run = (retried = false): Promise<void> =>
      inquire({ about, signal, onProgress }, stale).then(
        (value) => update({ value, latest: value, pending: false }),
        (reason) => {
          const error = noticeOf(reason);
          // Only a question that ends a second worker is taken to be the cause.
          if (error?.code === 'workerDied' && !retried) void run(true);
          else if (error) update({ error, pending: false });
          // A job cut in, and may yet leave this tree in place.
          else if (!stale()) void run(retried);
        },
      );
    void run();
    return () => controller.abort();
  }, [key]);

  const { value, error, pending = true, progress = 0 } = state.key === key ? state : {};
  return { value, error, pending, progress, latest: state.latest };
}
