import './open.css';
import { useFeature, useStore } from '../../state/index.ts';
import { Button, Icon, lazy } from '../../ui/index.ts';
import { createSecondTables } from '../second/state.ts';
import { createDraft, textSource } from './draft.ts';
import { createIncoming } from './incoming.ts';

const OpenDialog = lazy(() => import('./open-dialog.tsx').then((m) => m.OpenDialog));
const UseDialog = lazy(() => import('../second/use-dialog.tsx').then((m) => m.UseDialog));

export function UseMyData() {
  const { t } = useStore();
  const { dialogOpen, draft, startDraft } = useFeature(createDraft);
  const offered = useFeature(createSecondTables).offered.value;
  const { open } = t.value.table;
  const dragging = useFeature(createIncoming).dragging.value;
  const show = () => {
    // This button is for another table; the one in use has a button of its own.
    const { source, continues } = draft.peek();
    if (source === continues) startDraft(textSource(''));
    dialogOpen.value = true;
  };
  return (
    <>
      <Button kind="primary" onClick={show}>
        {open.title}
      </Button>
      {dialogOpen.value && <OpenDialog />}
      {offered && <UseDialog table={offered} />}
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
