import type { Edit, ReadOptions, TableSource } from './table/types.ts';
import type { Path } from './tree/types.ts';
import type { Plan } from './workbench/types.ts';

/** What the user has made. It never changes in place, so undo is a stack of these. */
export interface Work extends Required<Plan> {
  source: TableSource;
  reading: ReadOptions;
  edits: Edit[];
}

/** How the work is being looked at. Links and the autosave carry it; undo does not. */
export interface View {
  selected?: Path;
  focus?: Path;
  tab?: 'tree' | 'rules' | 'map' | 'compare';
  layout?: 'top-down' | 'left-right';
  /** The impurity shown on the cards, where it is not the criterion's own. */
  measure?: 'entropy' | 'gini';
  digits?: number;
  /** Position on the replay's timeline; absent at the finished tree. */
  step?: number;
  lesson?: { id: string; page: number };
  presenting?: boolean;
  mapAxes?: [string, string];
}
