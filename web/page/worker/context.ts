import type { Control } from '../../core/control.ts';
import { refuse } from '../../core/text/notice.ts';
import type { AnyTree, FittedTree, Workbench } from '../../core/workbench/workbench.ts';
import type { Holdings, TreeId } from './holdings.ts';

/** The first argument of every function that the page can call in the worker. */
export class Context {
  /** Buffers in the answer that the page may take over, rather than copy. */
  readonly handOver: ArrayBuffer[] = [];

  constructor(
    readonly workbench: Workbench,
    readonly holdings: Holdings,
    /** Aborted when the answer is no longer wanted. */
    readonly control: Control,
    readonly treeId?: TreeId,
  ) {}

  /** The tree that the call names. */
  get tree(): AnyTree {
    return this.holdings.tree(this.treeId) ?? refuse('treeDisposed');
  }

  /** The same, for a question that needs its rows. */
  get fitted(): FittedTree {
    const { tree } = this;
    return tree.prepared ? tree : refuse('needsRows');
  }
}
