import type { Search } from './optimal/types.ts';
import type { Notice } from './text/notice.ts';

/** How a caller watches and stops long work. Aborted work rejects with the signal's reason. */
export interface Control {
  signal?: AbortSignal;
  /** Called with the share of the work done, from 0 to 1, and with where any search stands. */
  onProgress?: (done: number, search?: Search) => void;
  /** Aborted when a search is to end on the best tree so far. */
  enough?: AbortSignal;
  /** Called with what should not wait for the end, such as that the tree will be enormous. */
  onWarning?: (warning: Notice) => void;
}

/** Reports progress, and lets the thread hear its messages in case one of them aborts the work. */
export async function checkpoint(control: Control, done: number): Promise<void> {
  const { signal, onProgress, enough } = control;
  onProgress?.(done);
  if (signal ?? enough) await new Promise((resume) => setTimeout(resume));
  signal?.throwIfAborted();
}
