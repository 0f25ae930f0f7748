import { useSignal } from '@preact/signals';
import { Button, lazy } from '../ui/index.ts';
import { createAutosave, hasOwnRows } from './autosave.ts';
import './storage.css';
import { type Store, useStore } from '../state/index.ts';

const StorageDialog = lazy(() => import('./dialog.tsx').then((m) => m.StorageDialog));

function state(store: Store) {
  const { work } = store;
  const { keepRows, kept, storageFault } = store.feature(createAutosave);
  if (storageFault.value) return 'failing';
  if (hasOwnRows(work.value) && !keepRows.value) return 'rowsNotKept';
  if (kept.value.some(({ ownRows }) => ownRows)) return 'rowsKept';
  return 'workKept';
}

/** Says what this browser is keeping, and opens the controls over that. */
export function StorageStatus() {
  const store = useStore();
  const { t } = store;
  const open = useSignal(false);
  const show = (value: boolean) => () => {
    open.value = value;
  };
  return (
    <>
      <Button
        kind="quiet"
        class="storage-status"
        icon={state(store) === 'failing' ? 'warning' : 'info'}
        aria-haspopup="dialog"
        onClick={show(true)}
      >
        {t.value.share.storage.states[state(store)]}
      </Button>
      {open.value && <StorageDialog onClose={show(false)} />}
    </>
  );
}
