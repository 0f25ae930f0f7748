import './open.css';
import { useFeature, useStore } from '../../state/index.ts';
import { Button, Icon } from '../../ui/index.ts';
import { createDraft } from './draft.ts';
import { createIncoming } from './incoming.ts';
import { OpenDialog } from './open-dialog.tsx';

export function UseMyData() {
  const { t } = useStore();
  const { dialogOpen } = useFeature(createDraft);
  const { open } = t.value.table;
  const dragging = useFeature(createIncoming).dragging.value;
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
