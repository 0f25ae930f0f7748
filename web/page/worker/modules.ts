// What the page can call in the worker, by feature: `ask((worker) => worker.feature.name(...))`.
// Each module exports functions whose first argument is the `Context`, and loads when first called.
import * as training from './training.ts';

export const modules = {
  training: async () => training,
  accuracy: () => import('../accuracy/worker.ts'),
  assistant: () => import('./assistant.ts'),
  data: () => import('../data/worker.ts'),
  exports: () => import('../export/worker.ts'),
  forest: () => import('../forest/worker.ts'),
  grid: () => import('../data/grid/worker.ts'),
  homework: () => import('../homework/worker.ts'),
  map: () => import('../map/worker.ts'),
  open: () => import('../data/open/worker.ts'),
  practice: () => import('../practice/worker.ts'),
  predict: () => import('../predict/worker.ts'),
  reasons: () => import('../why/worker.ts'),
  second: () => import('../data/second/worker.ts'),
  share: () => import('../share/worker.ts'),
};
