import type { TreeHandle } from '../../../build/wasm/engine.js';
import type { Feature, HeldOutSet } from '../table/types.ts';
import type { Cutoff, Measure, TreeOutline } from './types.ts';

/**
 * A tree as the engine hands it over (engine/wasm/tree_arrays.cpp): tables of typed arrays, so that
 * any size crosses a worker at once. Read it through `Tree`.
 */
export interface TreeData extends Omit<ReturnType<TreeHandle['arrays']>, 'growth'> {
  /** The nodes that growth split, in the order in which it did. */
  splitOrder: Int32Array;
  measure: Measure;
  blend: boolean;
  fills: TreeOutline['fills'];
  classCosts?: TreeOutline['classCosts'];
  rowWeight?: TreeOutline['rowWeight'];
  /** The index of the class whose rate and lift leaves show. */
  positive?: number;
  /** Where the answers are those of a cut-off: it, and the nodes as they answered before. */
  cutoff?: Cutoff;
  nodesBeforeCutoff?: TreeData['nodes'];
  /** The held-out rows whose counts stand in place of the training rows'. It is only for showing. */
  countsOf?: HeldOutSet;
  features: Feature[];
  classes: string[] | null;
}
