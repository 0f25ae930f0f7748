// What would leave the page if the user shared now, and the link that holds it.
import { computed, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Sharing } from '../../core/document/types.ts';
import { isLocal, pageAddress } from '../../core/link/address.ts';
import { writeFragment } from '../../core/link/link.ts';
import type { TableSource } from '../../core/table/types.ts';
import type { Notice } from '../../core/text/notice.ts';
import { noticeOf, type Store, useFeature } from '../state/index.ts';
import { hasOwnRows } from '../storage/autosave.ts';

export function createOutgoing(store: Store) {
  const { ask, host, model, originOf, trained, view } = store;

  /** Consent to send rows holds for the one table that it was given for. */
  const decided = signal<{ source: TableSource; withData: boolean }>();

  /** The work of the tree on screen, which the controls may be ahead of. */
  const shownWork = computed(() => trained.value?.work);

  const withData = computed(() => {
    const work = shownWork.value;
    if (!work) return false;
    return decided.value?.source === originOf(work.source)
      ? decided.value.withData
      : !hasOwnRows(work);
  });

  function setWithData(wanted: boolean): void {
    decided.value = { source: originOf(shownWork.peek()!.source), withData: wanted };
  }

  const outgoing = computed((): Sharing => {
    const { presenting: _, step, lesson, mapAxes, ...still } = view.value;
    if (!withData.value) return { model: model.value, view: still };
    return { model: model.value, work: shownWork.value, view: { ...still, step, lesson, mapAxes } };
  });

  /** Leaves behind what a source holds besides its table: other sheets, and cells since edited. */
  async function asShown(sharing: Sharing): Promise<Sharing> {
    const { work } = sharing;
    if (!work || !hasOwnRows(work)) return sharing;
    const table = await ask((worker) => worker.share.bare(work.edits.length > 0));
    return table ? { ...sharing, work: { ...work, ...table } } : sharing;
  }

  const here = location.href.replace(/[?#].*/, '');
  const servedLocally = isLocal(here);
  const publicAddress = signal(host.recall('publicAddress') ?? '');
  const base = computed(() => (servedLocally && publicAddress.value) || here);

  /** Refuses what is not an address; an empty one goes back to this page's own. */
  function setPublicAddress(typed: string): void {
    publicAddress.value = typed.trim() && pageAddress(typed);
    host.remember('publicAddress', publicAddress.peek());
  }

  return {
    shownWork,
    withData,
    setWithData,
    outgoing,
    asShown,
    servedLocally,
    publicAddress,
    base,
    setPublicAddress,
  };
}

/** Neither field is set while the link is being made. */
export function useLink(): { link?: string; refusal?: Notice } {
  const { asShown, base, outgoing } = useFeature(createOutgoing);
  const sharing = outgoing.value;
  const [made, setMade] = useState<{ of: Sharing; fragment?: string; refusal?: Notice }>();
  useEffect(() => {
    let wanted = true;
    asShown(sharing)
      .then(writeFragment)
      .then(
        (fragment) => wanted && setMade({ of: sharing, fragment }),
        (error) => wanted && setMade({ of: sharing, refusal: noticeOf(error) }),
      );
    return () => {
      wanted = false;
    };
  }, [sharing]);
  if (made?.of !== sharing) return {};
  return { link: made.fragment && `${base.value}#${made.fragment}`, refusal: made.refusal };
}
