import type { Settings } from './settings/definitions.ts';
import type { Edit, HeldOutSet, ReadOptions, TableSource } from './table/types.ts';
import type { Path } from './tree/types.ts';
import type { Plan } from './workbench/types.ts';

/** A table whose rows are held out. */
export interface SecondTable {
  source: TableSource;
  reading: ReadOptions;
}

/** What the user has made. It never changes in place, so undo is a stack of these. */
export interface Work extends Required<Omit<Plan, 'searchResult'>>, Pick<Plan, 'searchResult'> {
  source: TableSource;
  reading: ReadOptions;
  edits: Edit[];
  secondTables?: Partial<Record<HeldOutSet, SecondTable>>;
}

/** What the work asks of its tables, without them. */
export const planOf = ({ source, reading, edits, secondTables, ...plan }: Work) => plan;

/** An exercise on the work's own table and settings. The student's progress is kept apart. */
export interface Practice {
  /** Absent: the tree is grown, and then pruned if the settings say so. */
  part?: 'growing' | 'pruning';
  /** Only this node is asked about, and what comes before it is given. */
  node?: Path;
  /** How much arithmetic is asked. */
  arithmetic: 'none' | 'scores' | 'all';
}

export type ForestRecipe = { trees: number } & Pick<Settings, 'featuresPerSplit'>;

/** How the work is being looked at. Links and the autosave carry it; undo does not. */
export interface View {
  selected?: Path;
  focus?: Path;
  tab?: 'tree' | 'rules' | 'map' | 'compare';
  layout?: 'top-down' | 'left-right';
  /** The impurity shown on the cards, where it is not the criterion's own. */
  measure?: 'entropy' | 'gini';
  digits?: number;
  /** The rows whose counts cards and rules show, in place of the training rows'. */
  counts?: HeldOutSet;
  /** Position on the replay's timeline; absent at the finished tree. */
  step?: number;
  lesson?: { id: string; page: number };
  presenting?: boolean;
  /** Practise takes the place of every view that would show an answer. */
  practice?: Practice;
  /** What Compare shows, where that can be worked out again from the work. */
  compare?: 'best' | 'resampled' | 'forest';
  /** The size at which Compare seeks the best tree. */
  best?: { depth: number; leaves?: number };
  /** The forest that Compare tries, until one is in the settings. */
  forest?: ForestRecipe;
  /** So many of its first members vote on the map. */
  voters?: number;
  mapAxes?: [string, string];
}
