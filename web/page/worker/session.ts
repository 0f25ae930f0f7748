import type { Control } from '../../core/control.ts';
import type { Table } from '../../core/table/index.ts';
import type { Workbench } from '../../core/workbench/workbench.ts';

/** The first argument of every function that the page can call in the worker. */
export interface Session {
  bench: Workbench;
  /** The current tree's table, edits applied; undefined while a saved tree is open. */
  table: Table | undefined;
  /** Aborted when the answer is no longer wanted. */
  control: Control;
  /** Buffers in the answer that the page may take over, rather than copy. */
  handOver: ArrayBuffer[];
}
