import type { Control } from '../control.ts';
import type { ColumnValues, Prepared } from '../table/types.ts';
import type { TreeData } from '../tree/tree.ts';
import type { Question } from '../tree/types.ts';
import type { Arithmetic, Explanation, Profile } from './reasons.ts';
import type {
  ByRowSet,
  Confusion,
  CrossValidation,
  Fit,
  Model,
  ModelOutline,
  NodeRows,
  Plan,
  Predictions,
  RouteStep,
  RowSet,
  Scores,
  SizePoint,
  Stage,
} from './types.ts';

/** Owns a table and the engine. All but the training methods speak of the current tree. */
export declare class Workbench {
  /** `wasm`: the compiled engine. */
  static create(wasm: WebAssembly.Module): Promise<Workbench>;
  /** A `Table` from web/core/table. */
  table: unknown;
  /** Calls `prepare` on the table, then fits; the result becomes the current tree. */
  train(plan: Plan, control?: Control): Promise<Fit>;
  /** The same, leaving the current tree in place. */
  trainAside(plan: Plan, control?: Control): Promise<Fit>;
  /** Makes a saved tree the current one. Methods that need rows then refuse with `needsRows`. */
  open(outline: ModelOutline): Model;
  readonly model: Model;
  /** Undefined after `open`. */
  readonly prepared: Prepared | undefined;
  /** Needs rows. Table rows from 0, ascending. */
  partition(): ByRowSet<Uint32Array>;
  /** Needs rows. `splits: k` follows `tree.data.splitOrder`; `decisions: k` follows `tree.decision`. */
  stage(stage: Stage): { tree: TreeData; scores: Scores };
  /** With a stage, the node as it was then (which differs only under subtree raising). */
  explain(node: number, stage?: Stage): Explanation;
  /** Needs rows. */
  profile(node: number, feature: string, stage?: Stage): Profile;
  /** Needs rows. What any test would score at the node. */
  tryTest(node: number, question: Question): Arithmetic | undefined;
  /** Needs rows. Works for ghosts too. */
  rowsAt(node: number, set?: RowSet, stage?: Stage): NodeRows;
  /** One column for each of the schema's features, in its order. */
  predict(
    features: ColumnValues[],
    options?: { stage?: Stage; probabilities?: boolean; rows?: number },
  ): Predictions;
  route(features: ColumnValues[], row?: number): RouteStep[];
  /** Needs rows. Classification only. */
  confusion(set: RowSet): Confusion;
  /** For each of the schema's features. */
  importance(): number[];
  /** Needs rows. The unpruned tree's cost-complexity path, largest tree first. */
  sizeCurve(): SizePoint[];
  /** Needs rows. Over all kept rows that are not test rows; `folds` gives each table row's fold. */
  crossValidate(control?: Control, folds?: ArrayLike<number>): Promise<CrossValidation>;
  /** Needs rows. Features that predict the target almost alone. */
  giveaways(): string[];
}
