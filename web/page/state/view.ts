import { computed, signal } from '@preact/signals';
import type { View } from '../../core/work.ts';
import { cramped, phone } from './preferences.ts';

export const view = signal<View>({});

export function setView(patch: View): void {
  view.value = { ...view.peek(), ...patch };
}

export const digits = computed(() => view.value.digits ?? 3);
export const presenting = computed(() => view.value.presenting ?? false);

export const mainTabs = ['tree', 'rules', 'map', 'compare'] as const;
export const inspectorTabs = ['why', 'rows', 'predict'] as const;
export const drawerTabs = ['data', 'accuracy', 'solution'] as const;
export type MainTab = (typeof mainTabs)[number];
export type InspectorTab = (typeof inspectorTabs)[number];
export type DrawerTab = (typeof drawerTabs)[number];
export type Tab = MainTab | InspectorTab | DrawerTab;

export const mainTab = computed(() => view.value.tab ?? 'tree');
export const inspectorTab = signal<InspectorTab>('why');
export const inspectorOpen = signal(!cramped.peek());
export const settingsOpen = signal(!phone.peek());
/** Undefined while the drawer is closed. */
export const drawerTab = signal<DrawerTab>();

const among = <T extends Tab>(tabs: readonly T[], tab: Tab): tab is T => tabs.includes(tab as T);

export function openTab(tab: Tab): void {
  if (among(mainTabs, tab)) setView({ tab });
  else if (among(drawerTabs, tab)) drawerTab.value = tab;
  else {
    inspectorTab.value = tab;
    inspectorOpen.value = true;
  }
}
