// A link stays in the address until its tree is changed; only then does the autosave take over, so
// that a reload returns to what is on screen.
import { effect, untracked } from '@preact/signals';
import { notice } from '../../core/text/notice.ts';
import type { Store, Trained } from '../state/index.ts';
import { createAutosave } from '../storage/autosave.ts';
import { openSaved } from './open.ts';

const hasLink = () => location.hash.length > 1 && !document.getElementById(location.hash.slice(1));

export function createAddressBar(store: Store) {
  const { attempt, embedded, tell, trained, view } = store;
  const { kept, refresh, save } = store.feature(createAutosave);

  let openingLink = false;
  /** What the address alone would bring back: a link's tree, or the first example. */
  let untouched: Trained | undefined;

  /** Opens the link in the address, if there is one. */
  async function openAddress(): Promise<void> {
    if (!hasLink()) return;
    const { hash } = location;
    openingLink = true;
    try {
      const { readLink } = await import('../../core/link/link.ts');
      await openSaved(store, readLink(hash));
      untouched = trained.peek();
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
    if (hasLink() && !embedded)
      history.replaceState(history.state, '', location.href.split('#')[0]);
  }

  /** From the first tree on. `onExample`: that tree is the one that the bare address opens. */
  function followChanges({ onExample }: { onExample: boolean }): void {
    addEventListener('hashchange', () => attempt(openAddress));
    if (embedded) return;
    if (onExample) untouched = trained.peek();
    effect(() => {
      // The view is read so that selecting a node saves too.
      const [now] = [trained.value, view.value];
      if (openingLink || now === untouched) return;
      untouched = undefined;
      leaveLink();
      untracked(save);
    });
  }

  return { openAddress, followChanges };
}
