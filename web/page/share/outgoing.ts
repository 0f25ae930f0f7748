// What would leave the page if the user shared now, and the link that holds it.

import { computed, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { type Extras, NO_EXTRAS, viewOfTreeAlone } from '../../core/document/disclosure.ts';
import type { Sharing } from '../../core/document/types.ts';
import { memberPlan } from '../../core/forest/member.ts';
import { isLocal, pageAddress } from '../../core/link/address.ts';
import { writeFragment } from '../../core/link/link.ts';
import { drawnPoints } from '../../core/map/drawn.ts';
import type { TableSource } from '../../core/table/types.ts';
import { type Notice, refuse } from '../../core/text/notice.ts';
import type { Work } from '../../core/work.ts';
import { lessons } from '../../samples/lessons/index.ts';
import { noticeOf, type Store, useFeature } from '../state/index.ts';
import { type Trained, workToSave } from '../state/trees.ts';
import { hasOwnRows } from '../storage/autosave.ts';

/** A pasted table has no name, however much it looks like a drawing. */
const isDrawing = (work: Work) =>
  work.source.kind === 'text' && work.source.name !== '' && drawnPoints(work) !== undefined;

export function createOutgoing(store: Store) {
  const { ask, host, originOf, trained, view } = store;

  /** Consent to send rows holds for the tables that it was given for. */
  const decided = signal<{
    source: TableSource;
    others: Work['secondTables'];
    withData: boolean;
  }>();

  /** The work of the tree on screen, which the controls may be ahead of. */
  const shownWork = computed(() => trained.value?.work);

  const withData = computed(() => {
    const work = shownWork.value;
    if (!work) return false;
    return decided.value?.source === originOf(work.source) &&
      decided.value.others === work.secondTables
      ? decided.value.withData
      : !hasOwnRows(work) || (isDrawing(work) && !work.secondTables);
  });

  function setWithData(wanted: boolean): void {
    const { source, secondTables } = shownWork.peek()!;
    decided.value = { source: originOf(source), others: secondTables, withData: wanted };
  }

  /** Consent to send a tree's hidden parts holds for that one tree. */
  const ticked = signal<{ tree: Trained; extras: Extras }>();
  const extras = computed(() =>
    ticked.value && ticked.value.tree === trained.value ? ticked.value.extras : NO_EXTRAS,
  );

  function setExtras(wanted: Extras): void {
    ticked.value = { tree: trained.peek()!, extras: wanted };
  }

  /** All that decides what goes out. */
  const request = computed(() => ({
    about: trained.value!,
    view: view.value,
    withData: withData.value,
    extras: extras.value,
  }));

  /** The one source of every link, file, embed and QR code. */
  async function gather(format: 'file' | 'link' = 'link'): Promise<Sharing> {
    const { about, view, withData, extras } = request.peek();
    const { work } = about;
    if (!work || !withData) {
      if (work && view.practice) refuse('practiceNeedsRows');
      const model = await ask((worker) => worker.share.alone(extras), { about });
      return { model, view: viewOfTreeAlone(model, view), keepGhosts: extras.ghosts };
    }
    // A source can hold more than its table: other sheets, and cells since edited.
    const table =
      work.source.kind !== 'sample'
        ? await ask((worker) => worker.share.bare(work.edits.length > 0), { about })
        : undefined;
    const { presenting: _, ...still } = view;
    // Only our own lessons are in the receiver's browser too.
    if (!lessons.some(({ id }) => id === still.lesson?.id)) still.lesson = undefined;
    const sharing = { model: about.model, work: { ...workToSave(about)!, ...table }, view: still };
    if (!work.settings.trees) return sharing;
    const plan = memberPlan(work, 1);
    const forestFingerprint = await ask((worker) => worker.forest.fingerprint(plan), { about });
    const forest =
      format === 'file' ? await ask((worker) => worker.forest.members(plan), { about }) : undefined;
    return { ...sharing, forestFingerprint, forest };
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
    extras,
    setExtras,
    request,
    gather,
    servedLocally,
    publicAddress,
    base,
    setPublicAddress,
  };
}

interface Made {
  of: object;
  sharing?: Sharing;
  fragment?: string;
  refusal?: Notice;
}

/** `sharing` is the last that was gathered; nothing else is set while the link is being made. */
export function useLink(): { link?: string; refusal?: Notice; sharing?: Sharing } {
  const { base, gather, request } = useFeature(createOutgoing);
  const of = request.value;
  const [made, setMade] = useState<Made>();
  useEffect(() => {
    let wanted = true;
    const outcome: Made = { of };
    const make = async () => {
      try {
        outcome.sharing = await gather();
        outcome.fragment = await writeFragment(outcome.sharing);
      } catch (error) {
        outcome.refusal = noticeOf(error);
      }
      if (wanted) setMade(outcome);
    };
    void make();
    return () => {
      wanted = false;
    };
  }, [of]);
  const { sharing, fragment, refusal } = made ?? {};
  if (made?.of !== of) return { sharing };
  return { link: fragment && `${base.value}#${fragment}`, refusal, sharing };
}
