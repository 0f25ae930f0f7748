import type { ForestData } from '../forest/members.ts';
import type { View, Work } from '../work.ts';
import type { Model, ModelOutline } from '../workbench/types.ts';

/** In bytes. Browsers cannot make a string much longer than this. */
export const MAX_FILE_SIZE = 500e6;

/** What is to be saved. The rows go only with `work`. */
export interface Sharing {
  model: Model;
  work?: Work;
  view?: View;
  /** A link then holds the ghosts of a tree alone, however long they make it. */
  keepGhosts?: boolean;
  /** Of the forest whose member the model is. A file holds it all, and a link only its fingerprint. */
  forest?: ForestData;
  forestFingerprint?: number;
}

/** What a file, a link or the autosave gave back: a tree, the work that makes one, or both. */
export type Saved = {
  view: View;
  /** Of the tree as it was saved. */
  fingerprint?: number;
  forestFingerprint?: number;
} & ({ outline: ModelOutline; work?: undefined } | { outline?: ModelOutline; work: Work });

/**
 * The part of an autosave that is rewritten at every change. Its bulk, the tables' sources or a
 * tree's outline, is written once beside it.
 */
export interface AutosaveEntry {
  version: number;
  id: string;
  /** Milliseconds since 1970. */
  time: number;
  target: string;
  rows: number;
  ownRows: boolean;
  /** The id of its bulk, where that is not its own. */
  bulk?: string;
  /** The same for every version of the work on one table. */
  table?: string;
  /** When the work was last changed, rather than looked at. */
  changed?: number;
  /** An example as it comes, or another entry's work with another view. */
  spare?: boolean;
  received?: boolean;
  /** The file's name, or the example's id. */
  name?: string;
  /** The first few. */
  columns?: string[];
  /** Absent for a tree alone. */
  plan?: Omit<Work, 'source' | 'secondTables'>;
  view: View;
}
