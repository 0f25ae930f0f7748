import { useState } from 'preact/hooks';
import { useStore } from '../state/index.ts';
import { Button, lazy } from '../ui/index.ts';

const ShareDialog = lazy(() => import('./share-dialog.tsx').then((m) => m.ShareDialog));

export function ShareButton() {
  const { t } = useStore();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="share" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t.value.share.share}
      </Button>
      {open && <ShareDialog onClose={() => setOpen(false)} />}
    </>
  );
}
