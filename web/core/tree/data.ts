import type { TreeHandle } from '../../../build/wasm/engine.js';
import type { Feature } from '../table/types.ts';
import type { Measure, TreeOutline } from './types.ts';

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
  features: Feature[];
  classes: string[] | null;
}
