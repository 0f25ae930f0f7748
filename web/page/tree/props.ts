import type { View } from '../../core/work.ts';
import type { Shown } from '../state/index.ts';
import type { Fitting } from './fitting.ts';

/** How one tree is being looked at. */
export type TreeViewState = Pick<View, 'selected' | 'focus' | 'layout' | 'measure'>;

export interface TreeViewProps {
  shown: Shown;
  view: TreeViewState;
  onView(patch: TreeViewState): void;
  /** Nodes to light up, such as the path of a prediction. */
  lit?: number[];
  /** The cards start without their figures. */
  titlesOnly?: boolean;
  /** Draws the cards in another way. It changes only with the tree. */
  paint?: Fitting['paint'];
  /** A card was clicked or tapped; `onView` has reported the selection. */
  onPick?(id: number): void;
  /** The nodes of the finished tree that are not folded away. */
  onUnfolded?(nodes: ReadonlySet<number>): void;
}
