// What the page opens on, and what it does from then on so that a reload returns there. A link
// stays in the address until its tree is changed; only after that does the autosave take over.
import { computed, effect, untracked } from '@preact/signals';
import { notice } from '../../core/text/notice.ts';
import { attempt, embedded, failure, ready, tell, trained, view } from '../state/index.ts';
import { kept, refresh, restoreLatest, save } from '../storage/autosave.ts';
import { openSaved } from './open.ts';

const subject = computed(() => trained.value?.subject);
let openingLink = false;
/** What the address alone would bring back: a link's tree, or the first example. */
let untouched: typeof subject.value;

const hasLink = () => location.hash.length > 1 && !document.getElementById(location.hash.slice(1));

async function openAddress(): Promise<void> {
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

function follow(): void {
  effect(() => {
    // The view is read so that selecting a node saves too.
    const [now] = [subject.value, view.value];
    if (openingLink || now === untouched) return;
    untouched = undefined;
    leaveLink();
    untracked(save);
  });
}

function workOffline(): void {
  if (import.meta.env.MODE !== 'production') return;
  // Refused on plain HTTP and in some private windows, where the page simply needs its host.
  navigator.serviceWorker?.register('./service-worker.js').catch(() => {});
}

function onceReady(run: () => void): void {
  effect(function (this: { dispose(): void }) {
    if (!ready.value) return;
    this.dispose();
    untracked(run);
  });
}

/** Opens the address's link, or else the autosave. A link's refusal is the one that is shown. */
export async function startup(): Promise<void> {
  if (hasLink()) await attempt(openAddress);
  const refusal = failure.peek();
  if (!ready.peek() && !embedded) await attempt(restoreLatest);
  if (refusal) failure.value = refusal;

  const opensOnExample = !ready.peek();
  onceReady(() => {
    if (opensOnExample) untouched = subject.peek();
    addEventListener('hashchange', () => hasLink() && attempt(openAddress));
    if (embedded) return;
    follow();
    workOffline();
  });
}
