// Where each feature's views go. Their code is fetched when they are first shown, and they are
// mounted only once there is a tree.

import type { ComponentType } from 'preact';
import { lazy } from '../ui/index.ts';
import { guarded } from './guarded.tsx';
import { MainTree } from './main-tree.tsx';

const slot = (load: () => Promise<ComponentType>) => guarded(lazy(load));

export const tabViews = {
  tree: guarded(MainTree),
  rules: slot(() => import('../rules/rules-view.tsx').then((m) => m.RulesView)),
  map: slot(() => import('../map/map-view.tsx').then((m) => m.MapView)),
  compare: slot(() => import('../compare/compare-view.tsx').then((m) => m.CompareView)),
  why: slot(() => import('../why/why-tab.tsx').then((m) => m.WhyTab)),
  rows: slot(() => import('../data/grid/views.tsx').then((m) => m.RowsTab)),
  predict: slot(() => import('../predict/predict-panel.tsx').then((m) => m.PredictPanel)),
  data: slot(() => import('../data/grid/views.tsx').then((m) => m.DataTab)),
  accuracy: slot(() => import('../accuracy/accuracy-panel.tsx').then((m) => m.AccuracyPanel)),
  solution: slot(() => import('../solution/solution.tsx').then((m) => m.Solution)),
};

export const slots = {
  /** In the header, on the left. */
  Examples: slot(() => import('../data/examples.tsx').then((m) => m.Examples)),
  UseMyData: slot(() => import('../data/open/use-my-data.tsx').then((m) => m.UseMyData)),
  /** In the header, on the right. */
  Present: slot(() => import('../present/present-button.tsx').then((m) => m.PresentButton)),
  Export: slot(() => import('../export/export-button.tsx').then((m) => m.ExportButton)),
  Share: slot(() => import('../share/share-button.tsx').then((m) => m.ShareButton)),
  /** At the top of the settings panel. */
  DataSection: slot(() => import('../data/columns/data-section.tsx').then((m) => m.DataSection)),
  /** At its foot. */
  StorageStatus: slot(() => import('../storage/status.tsx').then((m) => m.StorageStatus)),
  /** Above the tree. */
  Lesson: slot(() => import('../lessons/lesson-bar.tsx').then((m) => m.LessonBar)),
  /** Under the tree. */
  Timeline: slot(() => import('../replay/timeline.tsx').then((m) => m.Timeline)),
  /** In the inspector's place while presenting. */
  Presenter: slot(() => import('../present/presenter.tsx').then((m) => m.Presenter)),
  /** At the embedded page's foot. */
  OpenInFull: slot(() => import('../share/open-in-full.tsx').then((m) => m.OpenInFull)),
};
