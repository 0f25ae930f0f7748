import { useState } from 'preact/hooks';
import { useStore } from '../state/index.ts';
import { Button, lazy } from '../ui/index.ts';

const ExportDialog = lazy(() => import('./export-dialog.tsx').then((m) => m.ExportDialog));

export function ExportButton() {
  const { t } = useStore();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="download" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t.value.output.export.title}
      </Button>
      {open && <ExportDialog onClose={() => setOpen(false)} />}
    </>
  );
}
