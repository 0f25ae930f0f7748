import './open.css';
import { useEffect, useState } from 'preact/hooks';
import { createPredictSource } from '../../predict/source.ts';
import { isAbort, type Store, useFeature, useStore } from '../../state/index.ts';
import { Button, Icon } from '../../ui/index.ts';
import { createDraft, LONGEST_EDITABLE, type OwnSource, sourceOf } from './draft.ts';
import { OpenDialog } from './open-dialog.tsx';

const isField = (target: EventTarget | null) =>
  target instanceof Element &&
  target.closest('input:not([type=radio], [type=checkbox], [type=range]), textarea') !== null;
const carriesFile = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files') ?? false;
const otherDialogOpen = (store: Store) => {
  const { dialogOpen } = store.feature(createDraft);
  return !dialogOpen.peek() && document.querySelector('dialog[open]') !== null;
};

async function openOrPredict(store: Store, source: OwnSource): Promise<void> {
  const { exclusively, idle } = store;
  const { predictFrom } = store.feature(createPredictSource);
  const { trainOn } = store.feature(createDraft);
  await idle();
  // As a job, with progress, because a large workbook takes a while to unpack.
  const unanswered = await exclusively((steps) => steps('reading').data.isForPrediction(source))
    // Whatever is wrong with it will be said when it is opened.
    .catch((error) => (isAbort(error) ? undefined : false));
  if (unanswered) predictFrom(source);
  else if (unanswered === false) await trainOn(source);
}

/** Outside the dialog a table opens at once; inside, it is previewed first. */
function receive(store: Store, event: Event, transfer: DataTransfer | null): void {
  const { dialogOpen, startDraft } = store.feature(createDraft);
  const source = sourceOf(transfer);
  if (!source || event.defaultPrevented) return;
  if (source.kind === 'text') {
    const tooLong = dialogOpen.peek() && source.text.length > LONGEST_EDITABLE;
    if ((isField(event.target) && !tooLong) || otherDialogOpen(store)) return;
  }
  event.preventDefault();
  if (dialogOpen.peek()) startDraft(source);
  else void openOrPredict(store, source);
}

/** Takes a table pasted or dropped anywhere, unless a view takes it first. True under a file. */
function usePasteAndDrop(): boolean {
  const store = useStore();
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const over = (event: DragEvent) => {
      if (!carriesFile(event)) return;
      setDragging(!event.defaultPrevented);
      event.preventDefault();
    };
    addEventListener('paste', (event) => receive(store, event, event.clipboardData), { signal });
    addEventListener('dragover', over, { signal });
    addEventListener('dragleave', (event) => event.relatedTarget ?? setDragging(false), { signal });
    addEventListener('drop', () => setDragging(false), { signal, capture: true });
    addEventListener(
      'drop',
      (event) => carriesFile(event) && receive(store, event, event.dataTransfer),
      {
        signal,
      },
    );
    return () => listening.abort();
  }, []);
  return dragging;
}

export function UseMyData() {
  const { t } = useStore();
  const { dialogOpen } = useFeature(createDraft);
  const { open } = t.value.table;
  const dragging = usePasteAndDrop();
  const show = () => {
    dialogOpen.value = true;
  };
  return (
    <>
      <Button kind="primary" onClick={show}>
        {open.title}
      </Button>
      {dialogOpen.value && <OpenDialog />}
      {dragging && (
        <div class="drop-hint">
          <p>
            <Icon name="table" />
            {open.dropHere}
          </p>
        </div>
      )}
    </>
  );
}
