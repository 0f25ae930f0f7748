import type * as wasm from '../../../build/wasm/engine.js';
import { Allocations, columnsOf, type EngineClient, type EngineColumn } from '../engine/client.ts';
import { namedExplanation, namedScore, namedStep, namedTree } from '../engine/reports.ts';
import type { Answered } from '../table/answers.ts';
import type { ColumnValues, Schema } from '../table/types.ts';
import { refuse } from '../text/notice.ts';
import type { TreeData } from '../tree/data.ts';
import type { ChiSquareTest, Explanation } from './reasons.ts';
import type { Model, Predictions, RouteStep } from './types.ts';

export interface PredictOptions {
  probabilities?: boolean;
  rows?: number;
}

export const forgotten = new FinalizationRegistry((memory: Allocations) => memory.free());

export function dataOf(
  engine: EngineClient,
  tree: wasm.TreeHandle,
  schema: Schema,
  positive?: number,
): TreeData {
  const arrays = engine.call(() => tree.arrays());
  const empty = tree.withoutNodes();
  const { cutoff } = empty;
  return {
    ...namedTree(empty, arrays, schema),
    ...(positive !== undefined && { positive }),
    ...(cutoff && {
      cutoff,
      nodesBeforeCutoff: engine.call(() => tree.arraysBeforeCutoff()).nodes,
    }),
  };
}

/** Lends the engine another table's rows, for as long as it takes to judge them. */
export function assessed(
  engine: EngineClient,
  schema: Schema,
  { features, target, classes, weights, rows }: Answered,
  judge: (data: wasm.Dataset, rows: Uint32Array) => wasm.Assessment,
) {
  const memory = new Allocations();
  const share = (column: EngineColumn) => engine.shareColumn(column, memory);
  try {
    const data = {
      features: columnsOf(schema, features).map(share),
      target: share({ values: target, levels: classes?.length }),
      weights: weights ? share({ values: weights, levels: undefined }) : null,
    };
    const { score, confusion, auc } = judge(data, rows);
    return { score: namedScore(score), confusion: confusion.matrix, auc };
  } finally {
    memory.free();
  }
}

/** A tree in the engine. It never changes, and lives until it is disposed of or forgotten. */
export abstract class TreeHandle<Described extends Model = Model> {
  constructor(
    readonly model: Described,
    protected readonly tree: wasm.TreeHandle,
    protected readonly engine: EngineClient,
    protected readonly memory: Allocations,
  ) {
    forgotten.register(this, memory);
  }

  /** Frees the tree in the engine. Its `model` can still be read. */
  dispose(): void {
    this.memory.free();
  }

  /** One column for each of the schema's features. A column of one value stands for all `rows`. */
  predict(features: ColumnValues[], options: PredictOptions = {}): Predictions {
    return this.predictWith(this.tree, features, options);
  }

  /** Of the columns' first row. */
  route(features: ColumnValues[]): RouteStep[] {
    const steps = this.call(() => this.tree.route(columnsOf(this.model.schema, features)));
    return steps.map(namedStep);
  }

  /** How it does on another table's rows. */
  assess(answered: Answered) {
    return assessed(this.engine, this.model.schema, answered, (data, rows) =>
      this.call((wasm) => wasm.assess(this.tree, data, rows)),
    );
  }

  /** Of a node's branches, which may be ghosts. Classification only. */
  chiSquareTest(node: number): ChiSquareTest {
    return this.call(() => this.tree.chiSquareTest(node));
  }

  /** For each of the schema's features. */
  importance(): number[] {
    return this.call(() => this.tree.importance());
  }

  protected predictWith(tree: wasm.TreeHandle, features: ColumnValues[], options: PredictOptions) {
    const { probabilities = false, rows = features[0]?.length ?? 0 } = options;
    const columns = columnsOf(this.model.schema, features);
    return this.call((): Predictions => tree.predict(columns, rows, probabilities));
  }

  protected call<Value>(call: (module: wasm.MainModule) => Value): Value {
    return this.memory.freed ? refuse('treeDisposed') : this.engine.call(call);
  }
}

/** A tree without its rows, as a link or a file holds it. */
export class SavedTree extends TreeHandle {
  readonly table: undefined;
  readonly prepared: undefined;

  /** For a call into the engine that takes the tree itself. */
  lend<Value>(use: (tree: wasm.TreeHandle, module: wasm.MainModule) => Value): Value {
    return this.call((wasm) => use(this.tree, wasm));
  }

  /** Only the split taken, worked out from its children's counts. */
  explain(node: number): Explanation {
    const { schema, settings } = this.model;
    const raw = this.call(() => this.tree.explainFromCounts(node, settings.criterion));
    return { ...namedExplanation(raw, schema.features), fromCountsOnly: true };
  }
}
