import type { Feature } from '../table/types.ts';
import type { Measure, TreeOutline } from './types.ts';

type Columns<Whole extends string, Real extends string> = Record<Whole, Int32Array> &
  Record<Real, Float64Array>;

/** A tree as the engine hands it over: typed arrays, so that any size crosses a worker at once. */
export interface TreeArrays {
  nodes: Columns<
    | 'parent'
    | 'firstChild'
    | 'childCount'
    | 'depth'
    | 'leaves'
    | 'descendants'
    | 'countsAt'
    | 'countsEnd'
    | 'splitAt'
    | 'decisionAt'
    | 'fillBranch'
    | 'stop'
    | 'ties'
    | 'cut'
    | 'ghost'
    | 'chosen'
    | 'raised',
    'weight' | 'coverage' | 'errors' | 'value' | 'entropy' | 'gini' | 'variance' | 'spread'
  >;
  /** Only the classes present at each node. */
  counts: Columns<'label' | 'heaviest', 'weight' | 'rate' | 'lift'>;
  decisions: Columns<
    'node' | 'kind' | 'verdict' | 'leaves',
    'asLeaf' | 'asSubtree' | 'asRaised' | 'rows' | 'alpha'
  >;
  splits: Float64Array;
  /** The nodes that growth split, in the order in which it did. */
  splitOrder: Int32Array;
}

/** Read it through `Tree`. */
export interface TreeData extends TreeArrays {
  measure: Measure;
  blend: boolean;
  fills: TreeOutline['fills'];
  features: Feature[];
  classes: string[] | null;
}
