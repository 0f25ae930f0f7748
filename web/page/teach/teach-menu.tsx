import { useState } from 'preact/hooks';
import { lessonMenuGroups } from '../lessons/menu.ts';
import { type Store, useStore } from '../state/index.ts';
import { lazy, Menu } from '../ui/index.ts';

const HomeworkDialog = lazy(() =>
  import('../homework/homework-dialog.tsx').then((m) => m.HomeworkDialog),
);

function present({ drawerTab, openTab, setView }: Store): void {
  openTab('why');
  drawerTab.value = undefined;
  setView({ presenting: true });
}

export function TeachMenu() {
  const store = useStore();
  const { teach, explain, page } = store.t.value;
  const [homework, setHomework] = useState(false);
  const practisable = store.hasTable.value && !store.practising.value;
  const practise = { label: page.practise, detail: page.practiseHelp, onSelect: store.practise };
  const items = [
    ...(practisable ? [practise] : []),
    { label: explain.present.start, detail: teach.presentHelp, onSelect: () => present(store) },
    { label: teach.homework, detail: teach.homeworkHelp, onSelect: () => setHomework(true) },
  ];
  return (
    <>
      <Menu
        kind="quiet"
        icon="present"
        label={teach.title}
        groups={[{ items }, ...lessonMenuGroups(store)]}
      />
      {homework && <HomeworkDialog onClose={() => setHomework(false)} />}
    </>
  );
}
