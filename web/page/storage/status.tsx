import { useSignal } from '@preact/signals';
import { t, work } from '../state/index.ts';
import { Button, lazy } from '../ui/index.ts';
import { hasOwnRows, keepRows, kept, storageFault } from './autosave.ts';
import './storage.css';

const StorageDialog = lazy(() => import('./dialog.tsx').then((m) => m.StorageDialog));

function state() {
  if (storageFault.value) return 'failing';
  if (hasOwnRows(work.value) && !keepRows.value) return 'rowsNotKept';
  if (kept.value.some(({ ownRows }) => ownRows)) return 'rowsKept';
  return 'workKept';
}

/** Says what this browser is keeping, and opens the controls over that. */
export function StorageStatus() {
  const open = useSignal(false);
  const show = (value: boolean) => () => {
    open.value = value;
  };
  return (
    <>
      <Button
        kind="quiet"
        class="storage-status"
        icon={state() === 'failing' ? 'warning' : 'info'}
        aria-haspopup="dialog"
        onClick={show(true)}
      >
        {t.value.share.storage.states[state()]}
      </Button>
      {open.value && <StorageDialog onClose={show(false)} />}
    </>
  );
}
