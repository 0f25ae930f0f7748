import { signal } from '@preact/signals';
import type { Texts } from '../../core/text/index.ts';
import { type Notice, notice, UserError } from '../../core/text/notice.ts';

export function isAbort(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}

/** Asks again whenever a job cuts in, since that may yet leave the question `wanted`. */
export async function retried<T>(ask: () => Promise<T>, wanted: () => boolean): Promise<T> {
  try {
    return await ask();
  } catch (error) {
    if (isAbort(error) && wanted()) return retried(ask, wanted);
    throw error;
  }
}

/** What to tell the user of an exception: nothing, where the work was only cancelled. */
export function noticeOf(error: unknown): Notice | undefined {
  if (error instanceof UserError) return error.notice;
  if (isAbort(error)) return undefined;
  console.error(error);
  return notice('unexpected', error instanceof Error ? error.message : String(error));
}

/** A way back, offered beside a message. */
export interface Remedy {
  label(texts: Texts): string;
  run(): unknown;
}

export function createMessages() {
  /** What the alert says, until it is dismissed or the next change is made. */
  const failure = signal<Notice>();
  /** What passes by in a toast. */
  const news = signal<Notice & { remedy?: Remedy }>();

  function tell(message: Notice, remedy?: Remedy): void {
    news.value = { ...message, remedy };
  }

  /** Runs an action and shows its failure in the alert. Resolves to whether it succeeded. */
  async function attempt(action: () => unknown): Promise<boolean> {
    try {
      await action();
      return true;
    } catch (error) {
      failure.value = noticeOf(error) ?? failure.peek();
      return false;
    }
  }

  return { failure, news, tell, attempt };
}

export type Messages = ReturnType<typeof createMessages>;
