// Where each feature's views go. They are mounted only once there is a tree, and those outside the
// first view are fetched when they are first shown.

import type { ComponentType } from 'preact';
import { DataSection } from '../data/columns/data-section.tsx';
import { Examples } from '../data/examples.tsx';
import { UseMyData } from '../data/open/use-my-data.tsx';
import { ExportButton } from '../export/export-button.tsx';
import { LessonBar } from '../lessons/lesson-bar.tsx';
import { Timeline } from '../replay/timeline.tsx';
import { ShareButton } from '../share/share-button.tsx';
import { StorageStatus } from '../storage/status.tsx';
import { TeachMenu } from '../teach/teach-menu.tsx';
import { lazy } from '../ui/index.ts';
import { WhyTab } from '../why/why-tab.tsx';
import { guarded } from './guarded.tsx';
import { MainTree } from './main-tree.tsx';

const slot = (load: () => Promise<ComponentType>) => guarded(lazy(load));

export const tabViews = {
  tree: guarded(MainTree),
  rules: slot(() => import('../rules/rules-view.tsx').then((m) => m.RulesView)),
  map: slot(() => import('../map/map-view.tsx').then((m) => m.MapView)),
  compare: slot(() => import('../compare/compare-view.tsx').then((m) => m.CompareView)),
  why: guarded(WhyTab),
  rows: slot(() => import('../data/grid/views.tsx').then((m) => m.RowsTab)),
  predict: slot(() => import('../predict/predict-panel.tsx').then((m) => m.PredictPanel)),
  data: slot(() => import('../data/grid/views.tsx').then((m) => m.DataTab)),
  accuracy: slot(() => import('../accuracy/accuracy-panel.tsx').then((m) => m.AccuracyPanel)),
  solution: slot(() => import('../solution/solution.tsx').then((m) => m.Solution)),
};

export const slots = {
  /** In the header, on the left. */
  Examples: guarded(Examples),
  UseMyData: guarded(UseMyData),
  /** In the header, on the right. */
  Teach: guarded(TeachMenu),
  Export: guarded(ExportButton),
  Share: guarded(ShareButton),
  /** At the top of the settings panel. */
  DataSection: guarded(DataSection),
  /** At its foot. */
  StorageStatus: guarded(StorageStatus),
  /** Above the tree. */
  Lesson: guarded(LessonBar),
  MemberBar: slot(() => import('../forest/member-bar.tsx').then((m) => m.MemberBar)),
  /** Under the tree. */
  Timeline: guarded(Timeline),
  /** In the inspector's place while presenting. */
  Presenter: slot(() => import('../present/presenter.tsx').then((m) => m.Presenter)),
  /** At the embedded page's foot. */
  OpenInFull: slot(() => import('../share/open-in-full.tsx').then((m) => m.OpenInFull)),
};
