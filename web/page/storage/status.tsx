import { useState } from 'preact/hooks';
import { useFeature, useStore } from '../state/index.ts';
import { Button, lazy } from '../ui/index.ts';
import { createAutosave } from './autosave.ts';
import './storage.css';

const StorageDialog = lazy(() => import('./dialog.tsx').then((m) => m.StorageDialog));

/** Says what this browser is keeping, and opens the controls over that. */
export function StorageStatus() {
  const { t } = useStore();
  const status = useFeature(createAutosave).status.value;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        kind="quiet"
        class="storage-status"
        icon={status === 'failing' || status === 'deleted' ? 'warning' : 'info'}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t.value.storage.states[status]}
      </Button>
      {open && <StorageDialog onClose={() => setOpen(false)} />}
    </>
  );
}
