import { signal } from '@preact/signals';
import { type Notice, notice, UserError } from '../../core/text/notice.ts';

/** What the alert says, until it is dismissed or the next change is made. */
export const failure = signal<Notice>();

/** What passes by in a toast. */
export const news = signal<Notice>();

export function tell(message: Notice): void {
  news.value = message;
}

export function isAbort(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}

/** What to tell the user of an exception: nothing, where the work was only cancelled. */
export function noticeOf(error: unknown): Notice | undefined {
  if (error instanceof UserError) return error.notice;
  if (isAbort(error)) return undefined;
  console.error(error);
  return notice('unexpected', error instanceof Error ? error.message : String(error));
}

/** Runs an action and shows its failure in the alert. Resolves to whether it succeeded. */
export async function attempt(action: () => unknown): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    failure.value = noticeOf(error) ?? failure.value;
    return false;
  }
}
