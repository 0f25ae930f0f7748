// Where each feature's views go. Their code is fetched when they are first shown, and they are
// mounted only once there is a tree.

import type { ComponentType } from 'preact';
import { TreeView } from '../tree/tree-view.tsx';
import { lazy } from '../ui/index.ts';

function slot({ load }: { load: (() => Promise<ComponentType>) | undefined }): ComponentType {
  return load ? lazy(load) : () => null;
}

export const tabViews = {
  tree: TreeView,
  rules: slot({
    load: () => import('../rules/rules-view.tsx').then((m) => m.RulesView),
  }),
  map: slot({
    load: () => import('../map/map-view.tsx').then((module) => module.MapView),
  }),
  compare: slot({
    load: () => import('../compare/compare-view.tsx').then((m) => m.CompareView),
  }),
  why: slot({
    load: () => import('../why/why-panel.tsx').then((m) => m.WhyPanel),
  }),
  rows: slot({
    load: () => import('../data/grid/views.tsx').then((m) => m.RowsTab),
  }),
  predict: slot({
    load: () => import('../predict/predict-panel.tsx').then((m) => m.PredictPanel),
  }),
  data: slot({
    load: () => import('../data/grid/views.tsx').then((m) => m.DataTab),
  }),
  accuracy: slot({
    load: () => import('../accuracy/accuracy-panel.tsx').then((m) => m.AccuracyPanel),
  }),
  solution: slot({
    load: () => import('../solution/solution.tsx').then((m) => m.Solution),
  }),
};

export const slots = {
  /** In the header, on the left. */
  Examples: slot({
    load: () => import('../data/examples.tsx').then((m) => m.Examples),
  }),
  /** Also listens for a table pasted or dropped anywhere. */
  UseMyData: slot({
    load: () => import('../data/open/use-my-data.tsx').then((m) => m.UseMyData),
  }),
  /** In the header, on the right. */
  Present: slot({
    load: () => import('../present/present-button.tsx').then((m) => m.PresentButton),
  }),
  Export: slot({
    load: () => import('../export/export-button.tsx').then((m) => m.ExportButton),
  }),
  Share: slot({
    load: () => import('../share/share-button.tsx').then((m) => m.ShareButton),
  }),
  /** At the top of the settings panel. */
  DataSection: slot({
    load: () => import('../data/columns/data-section.tsx').then((m) => m.DataSection),
  }),
  /** At its foot. */
  StorageStatus: slot({
    load: () => import('../storage/status.tsx').then((m) => m.StorageStatus),
  }),
  /** Above the tree. */
  Lesson: slot({
    load: () => import('../lessons/lesson-bar.tsx').then((m) => m.LessonBar),
  }),
  /** Under the tree. */
  Timeline: slot({
    load: () => import('../replay/timeline.tsx').then((m) => m.Timeline),
  }),
  /** In the inspector's place while presenting. */
  Presenter: slot({
    load: () => import('../present/presenter.tsx').then((m) => m.Presenter),
  }),
  /** In the embedded page's corner. */
  OpenInFull: slot({
    load: () => import('../share/open-in-full.tsx').then((m) => m.OpenInFull),
  }),
};

/** Opens the address's link or the autosave, if there is one. */
export const restore: { load?: () => Promise<() => Promise<unknown>> } = {
  load: () => import('../share/startup.ts').then((m) => m.startup),
};
