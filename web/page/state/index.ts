export type { ChangeOptions, Project, Step } from './changes.ts';
export * from './context.ts';
export { isAbort, noticeOf, retried } from './messages.ts';
export type { Theme } from './preferences.ts';
export * from './store.ts';
export * from './trees.ts';
export * from './use-answer.ts';
export * from './use-variants.ts';
export { drawerTabs, inspectorTabs, mainTabs, type Tab } from './view.ts';
