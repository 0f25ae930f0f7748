import { CountsSwitch } from '../accuracy/counts.tsx';
import {
  drawerTabs,
  inspectorTabs,
  mainTabs,
  type Store,
  type Tab,
  useStore,
} from '../state/index.ts';
import { Button, Tabs } from '../ui/index.ts';
import { NodeTrail } from './node-trail.tsx';
import { slots, tabViews } from './slots.ts';

interface ListProps {
  /** Names the list, and its panel. */
  place: 'views' | 'inspector' | 'drawer';
  tabs: readonly Tab[];
  value: Tab | undefined;
  onChange?(tab: Tab): void;
}

function TabList({ place, tabs, value, onChange }: ListProps) {
  const { openTab, phone, t } = useStore();
  const { page } = t.value;
  const names = phone.value ? { ...page.tabs, solution: page.solutionForShort } : page.tabs;
  const options = tabs.map((tab) => ({ value: tab, label: names[tab] }));
  return (
    <Tabs
      label={page[place]}
      panel={`${place}-panel`}
      tabs={options}
      value={value}
      onChange={onChange ?? openTab}
    />
  );
}

function TabPanel({ place, tab }: { place: ListProps['place']; tab: Tab }) {
  const { t } = useStore();
  const View = tabViews[tab];
  return (
    <div
      id={`${place}-panel`}
      class={`tab-panel tab-${tab}`}
      role="tabpanel"
      aria-label={t.value.page.tabs[tab]}
      tabIndex={tab === 'tree' ? undefined : 0}
    >
      <View />
    </div>
  );
}

function PanelToggle({ side }: { side: 'settings' | 'inspector' }) {
  const { inspectorOpen, settingsOpen, t } = useStore();
  const open = side === 'settings' ? settingsOpen : inspectorOpen;
  return (
    <Button
      kind="quiet"
      icon={side === 'settings' ? 'panelLeft' : 'panelRight'}
      label={t.value.page.togglePanel[side]}
      aria-expanded={open.value}
      onClick={() => {
        open.value = !open.value;
      }}
    />
  );
}

export function MainPanel() {
  const { embedded, mainTab, model, phone, presenting } = useStore();
  const tab = mainTab.value;
  const tabs = mainTabs.filter((name) => !embedded || name !== 'compare');
  return (
    <main class="main-panel">
      {!presenting.value && (
        <div class="panel-bar">
          {!phone.value && !embedded && <PanelToggle side="settings" />}
          <TabList place="views" tabs={tabs} value={tab} />
          {(tab === 'tree' || tab === 'rules') && <CountsSwitch />}
          {!phone.value && <PanelToggle side="inspector" />}
        </div>
      )}
      <slots.Lesson />
      {model.value.settings.trees && tab !== 'compare' && <slots.MemberBar />}
      <TabPanel key={tab} place="views" tab={tab} />
    </main>
  );
}

export function Inspector() {
  const { inspectorOpen, inspectorTab, t } = useStore();
  if (!inspectorOpen.value) return null;
  const tab = inspectorTab.value;
  return (
    <aside class="inspector" aria-label={t.value.page.inspector}>
      <div class="panel-bar">
        <TabList place="inspector" tabs={inspectorTabs} value={tab} />
      </div>
      {tab !== 'predict' && <NodeTrail tab={tab} />}
      <TabPanel key={tab} place="inspector" tab={tab} />
    </aside>
  );
}

function closeDrawer({ drawerTab }: Store) {
  drawerTab.value = undefined;
}

export function DrawerTabs() {
  const store = useStore();
  const { drawerTab, openTab, t } = store;
  const tab = drawerTab.value;
  return (
    <div class="drawer-tabs">
      <TabList
        place="drawer"
        tabs={drawerTabs}
        value={tab}
        onChange={(next) => (next === tab ? closeDrawer(store) : openTab(next))}
      />
      {tab && (
        <Button
          kind="quiet"
          icon="down"
          label={t.value.page.closeDrawer}
          onClick={() => closeDrawer(store)}
        />
      )}
    </div>
  );
}

export function Drawer() {
  const { drawerTab, t } = useStore();
  const tab = drawerTab.value;
  return tab ? (
    <section class="drawer" aria-label={t.value.page.drawer}>
      <TabPanel key={tab} place="drawer" tab={tab} />
    </section>
  ) : null;
}

/** On a phone, the inspector and the drawer are one sheet. */
export function Sheet() {
  const store = useStore();
  const { drawerTab, embedded, inspectorOpen, inspectorTab, openTab, t } = store;
  const tab = drawerTab.value ?? (inspectorOpen.value ? inspectorTab.value : undefined);
  const close = () => {
    closeDrawer(store);
    inspectorOpen.value = false;
  };
  const onChange = (next: Tab) => {
    close();
    if (next !== tab) openTab(next);
  };
  const tabs = embedded ? inspectorTabs : [...inspectorTabs, ...drawerTabs];
  return (
    <aside class={tab ? 'sheet open' : 'sheet'} aria-label={t.value.page.inspector}>
      <div class="panel-bar">
        <TabList place="inspector" tabs={tabs} value={tab} onChange={onChange} />
        {tab && (
          <Button kind="quiet" icon="down" label={t.value.page.closeDrawer} onClick={close} />
        )}
      </div>
      {(tab === 'why' || tab === 'rows') && <NodeTrail tab={tab} />}
      {tab && <TabPanel key={tab} place="inspector" tab={tab} />}
    </aside>
  );
}
