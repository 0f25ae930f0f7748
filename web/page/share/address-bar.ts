// A link stays in the address until its tree is changed; only then does the autosave take over, so
// that a reload returns to what is on screen.
import { computed, effect, untracked } from '@preact/signals';
import { notice } from '../../core/text/notice.ts';
import { attempt, embedded, tell, trained, view } from '../state/index.ts';
import { kept, refresh, save } from '../storage/autosave.ts';
import { openSaved } from './open.ts';

const subject = computed(() => trained.value?.subject);
let openingLink = false;
/** What the address alone would bring back: a link's tree, or the first example. */
let untouched: typeof subject.value;

const hasLink = () => location.hash.length > 1 && !document.getElementById(location.hash.slice(1));

/** Opens the link in the address, if there is one. */
export async function openAddress(): Promise<void> {
  if (!hasLink()) return;
  const { hash } = location;
  openingLink = true;
  try {
    const { readLink } = await import('../../core/link/link.ts');
    await openSaved(readLink(hash));
    untouched = subject.peek();
  } catch (error) {
    leaveLink();
    throw error;
  } finally {
    openingLink = false;
  }
  if (embedded) return;
  void refresh().then(
    () => kept.peek().some(({ ownRows }) => ownRows) && tell(notice('earlierWorkKept')),
  );
}

function leaveLink(): void {
  if (hasLink() && !embedded) history.replaceState(history.state, '', location.href.split('#')[0]);
}

/** From the first tree on. `onExample`: that tree is the one that the bare address opens. */
export function followChanges({ onExample }: { onExample: boolean }): void {
  addEventListener('hashchange', () => attempt(openAddress));
  if (embedded) return;
  if (onExample) untouched = subject.peek();
  effect(() => {
    // The view is read so that selecting a node saves too.
    const [now] = [subject.value, view.value];
    if (openingLink || now === untouched) return;
    untouched = undefined;
    leaveLink();
    untracked(save);
  });
}
