import { computed, signal } from '@preact/signals';
import type { View } from '../../core/work.ts';
import type { Host } from './host.ts';

export const mainTabs = ['tree', 'rules', 'map', 'compare'] as const;
export const inspectorTabs = ['why', 'rows', 'predict'] as const;
export const drawerTabs = ['data', 'accuracy', 'solution'] as const;
type InspectorTab = (typeof inspectorTabs)[number];
type DrawerTab = (typeof drawerTabs)[number];
export type Tab = (typeof mainTabs)[number] | InspectorTab | DrawerTab;

const among = <T extends Tab>(tabs: readonly T[], tab: Tab): tab is T => tabs.includes(tab as T);

export function createView({ embedded, media }: Host) {
  const view = signal<View>({});
  const inspectorTab = signal<InspectorTab>('why');
  const inspectorOpen = signal(!media.cramped.peek());
  /** Undefined while the drawer is closed. */
  const drawerTab = signal<DrawerTab>();

  function setView(patch: View): void {
    view.value = { ...view.peek(), ...patch };
  }

  function openTab(tab: Tab): void {
    if (among(mainTabs, tab)) setView({ tab });
    else if (among(drawerTabs, tab)) drawerTab.value = tab;
    else {
      inspectorTab.value = tab;
      inspectorOpen.value = true;
    }
  }

  return {
    view,
    setView,
    digits: computed(() => view.value.digits ?? 3),
    presenting: computed(() => view.value.presenting ?? false),
    practising: computed(() => view.value.practice !== undefined),
    practise: () => setView({ practice: { arithmetic: 'scores' }, step: undefined }),
    mainTab: computed(() => {
      const { tab = 'tree' } = view.value;
      return embedded && tab === 'compare' ? 'tree' : tab;
    }),
    inspectorTab,
    inspectorOpen,
    settingsOpen: signal(!media.phone.peek()),
    drawerTab,
    openTab,
  };
}

export type ViewState = ReturnType<typeof createView>;
