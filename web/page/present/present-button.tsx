import { type Store, useStore } from '../state/index.ts';
import { Button } from '../ui/index.ts';

function present({ drawerTab, openTab, setView }: Store): void {
  openTab('why');
  drawerTab.value = undefined;
  setView({ presenting: true });
}

export function PresentButton() {
  const store = useStore();
  const { t } = store;
  return (
    <Button kind="quiet" icon="present" onClick={() => present(store)}>
      {t.value.explain.present.start}
    </Button>
  );
}
