// A table pasted or dropped anywhere, from the page's first moment, unless a view takes it first.

import { signal } from '@preact/signals';
import { rollup } from 'd3-array';
import { sharedText } from '../../../core/document/recognise.ts';
import { notice } from '../../../core/text/notice.ts';
import { createPredictSource } from '../../predict/source.ts';
import { isAbort, type Store } from '../../state/index.ts';
import { createSecondTables } from '../second/state.ts';
import { createDraft, LONGEST_EDITABLE, type OwnSource, sourceOf } from './draft.ts';

const LINES_SEEN = 200;
const FEWEST_LINES = 3;
const SEPARATORS = [/\t/, /[,，]/, /[;；]/, /\|/, /\s+/];

/** Most lines have the same number of fields, and do not end as sentences do. */
export function looksLikeTable(text: string): boolean {
  const lines = text.split(/[\r\n]+/, LINES_SEEN).filter((line) => line.trim());
  const most = (count: number) => count >= FEWEST_LINES && count > lines.length / 2;
  if (!most(lines.filter((line) => !/\p{L}[.!?。！？]\s*$/u.test(line)).length)) return false;
  return SEPARATORS.some((separator) => {
    const widths = rollup(
      lines,
      ({ length }) => length,
      (line) => line.split(separator).length,
    );
    return [...widths].some(([width, count]) => width > 1 && most(count));
  });
}

const isField = (target: EventTarget | null) =>
  target instanceof Element &&
  target.closest('input:not([type=radio], [type=checkbox], [type=range]), textarea') !== null;
const carriesFile = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files') ?? false;

export function createIncoming(store: Store) {
  const { dialogOpen, startDraft, trainOn } = store.feature(createDraft);
  const { offered } = store.feature(createSecondTables);
  /** A file is held over the page. */
  const dragging = signal(false);

  async function openOrPredict(source: OwnSource): Promise<void> {
    await store.idle();
    // As a job, with progress, because a large workbook takes a while to unpack.
    const kind = await store
      .exclusively((steps) => steps('reading').second.suitability(source, {}))
      // Whatever is wrong with it will be said when it is opened.
      .catch((error) => (isAbort(error) ? undefined : 'other'));
    if (kind === 'unanswered') store.feature(createPredictSource).predictFrom(source);
    else if (kind === 'answered') offered.value = { source, reading: {} };
    else if (kind === 'other') await open(source);
  }

  /** A paste may be a slip of the hand: a doubtful one is previewed, and any can be taken back. */
  async function open(source: OwnSource): Promise<void> {
    if (source.kind !== 'text' || (await sharedText(source))) return trainOn(source);
    if (!looksLikeTable(source.text)) {
      startDraft(source);
      dialogOpen.value = true;
      return;
    }
    const before = store.shownStep.peek();
    await trainOn(source);
    const made = before && (before.changed || before.work?.source.kind !== 'sample');
    const replaced = made && store.shownStep.peek() !== before;
    if (replaced) store.tell(notice('pasteOpened'), store.undoing());
  }

  /** `started`: the page's first tree, which would otherwise take the table's place. */
  function listen(started: Promise<unknown>): void {
    /** Outside the dialog a table opens at once; inside, it is previewed first. */
    function receive(event: Event, transfer: DataTransfer | null): void {
      const source = sourceOf(transfer);
      if (!source || event.defaultPrevented) return;
      if (source.kind === 'text') {
        const tooLong = dialogOpen.peek() && source.text.length > LONGEST_EDITABLE;
        const otherDialog = !dialogOpen.peek() && document.querySelector('dialog[open]');
        if ((isField(event.target) && !tooLong) || otherDialog) return;
      }
      event.preventDefault();
      if (dialogOpen.peek()) startDraft(source);
      else void started.then(() => openOrPredict(source));
    }
    const leave = () => {
      dragging.value = false;
    };
    addEventListener('paste', (event) => receive(event, event.clipboardData));
    addEventListener('dragover', (event) => {
      if (!carriesFile(event)) return;
      dragging.value = !event.defaultPrevented;
      event.preventDefault();
    });
    addEventListener('dragleave', (event) => event.relatedTarget ?? leave());
    addEventListener('drop', leave, { capture: true });
    addEventListener('drop', (event) => carriesFile(event) && receive(event, event.dataTransfer));
  }

  return { dragging, listen };
}
