import { drawerTab, openTab, setView, t } from '../state/index.ts';
import { Button } from '../ui/index.ts';

function present(): void {
  openTab('why');
  drawerTab.value = undefined;
  setView({ presenting: true });
}

export function PresentButton() {
  return (
    <Button kind="quiet" icon="present" onClick={present}>
      {t.value.explain.present.start}
    </Button>
  );
}
