import type * as wasm from '../../../build/wasm/engine.js';
import { Allocations, columnsOf, type EngineClient } from '../engine/client.ts';
import type { ColumnValues } from '../table/types.ts';
import { refuse } from '../text/notice.ts';
import { dataOf, forgotten, type PredictOptions, SavedTree } from '../workbench/tree-handle.ts';
import type { Scores } from '../workbench/types.ts';
import type { ForestModel, ForestPredictions, Votes } from './types.ts';

/**
 * Trees that vote. Members are numbered from 1, and a question about `members` is about so many of
 * the first. It lives until it is disposed of or forgotten.
 */
export abstract class Forest {
  constructor(
    readonly model: ForestModel,
    protected readonly handle: wasm.ForestHandle,
    protected readonly engine: EngineClient,
    protected readonly memory: Allocations,
  ) {
    forgotten.register(this, memory);
  }

  /** The members that it has now. */
  abstract get size(): number;

  protected abstract scoresOf(member: number): Scores;

  dispose(): void {
    this.memory.free();
  }

  /** A member without its rows. It is disposed of apart from the forest. */
  tree(member: number): SavedTree {
    const { engine, model } = this;
    const memory = new Allocations();
    const tree = memory.add(this.call(() => this.handle.member(member)));
    const described = {
      schema: model.schema,
      settings: { ...model.settings, trees: this.size, member },
      scores: this.scoresOf(member),
      tree: dataOf(engine, tree, model.schema),
    };
    return new SavedTree(described, tree, engine, memory);
  }

  /** One column for each of the schema's features. A column of one value stands for all `rows`. */
  predict(
    features: ColumnValues[],
    options: PredictOptions & { members?: number } = {},
  ): ForestPredictions {
    const { probabilities = false, rows = features[0]?.length ?? 0, members = this.size } = options;
    const columns = columnsOf(this.model.schema, features);
    return this.call(() => this.handle.vote(members, columns, rows, probabilities));
  }

  /** On the columns' first row. */
  votes(features: ColumnValues[], members = this.size): Votes {
    const { schema } = this.model;
    const answers = this.call(() => this.handle.answers(members, columnsOf(schema, features)));
    const values = answers.map(({ value }) => value);
    const together = this.predict(features, { members, rows: 1, probabilities: true });
    const shares = [...(together.probabilities ?? [])];
    return {
      value: together.values[0]!,
      counts: shares.map((_, label) => values.filter((value) => value === label).length),
      shares,
      members: answers,
      ...(!schema.classes && { spread: this.call((wasm) => wasm.spreadAmong(values)) }),
    };
  }

  protected call<Value>(call: (module: wasm.MainModule) => Value): Value {
    return this.memory.freed ? refuse('treeDisposed') : this.engine.call(call);
  }
}
