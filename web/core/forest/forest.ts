import type * as wasm from '../../../build/wasm/engine.js';
import { fingerprintOf } from '../document/hash.ts';
import { Allocations, columnsOf, type EngineClient } from '../engine/client.ts';
import { FNV_OFFSET, hash } from '../hash.ts';
import type { Answered } from '../table/answers.ts';
import type { ColumnValues } from '../table/types.ts';
import { refuse } from '../text/notice.ts';
import type { TreeData } from '../tree/data.ts';
import { rankingOf } from '../workbench/ranking.ts';
import {
  assessed,
  dataOf,
  forgotten,
  type PredictOptions,
  SavedTree,
} from '../workbench/tree-handle.ts';
import type { ForestData, ForestScores } from './members.ts';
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

  /** Of the vote. */
  abstract scores(): ForestScores;

  protected abstract scoresOf(member: number): ForestScores;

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
      tree: dataOf(engine, tree, model.schema, rankingOf(model.settings, model.schema).positive),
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

  /** How the vote does on another table's rows. */
  assess(answered: Answered) {
    return assessed(this.engine, this.model.schema, answered, (data, rows) =>
      this.call((wasm) => wasm.assessForest(this.handle, this.size, data, rows)),
    );
  }

  /** What a file holds of it. */
  data(): ForestData {
    return {
      scores: this.scores(),
      stump: this.copied(() => this.handle.stump()),
      members: Array.from({ length: this.size }, (_, at) => ({
        tree: this.copied(() => this.handle.member(at + 1)),
        scores: this.scoresOf(at + 1),
      })),
    };
  }

  /** Stands for all the members. Links hold it: never change it. */
  fingerprint(): number {
    let sum = FNV_OFFSET;
    for (let member = 1; member <= this.size; member++) {
      const own = fingerprintOf({ tree: this.copied(() => this.handle.member(member)) });
      sum = hash(new TextEncoder().encode(`${own},`), sum);
    }
    return sum;
  }

  private copied(make: () => wasm.TreeHandle | null): TreeData {
    const tree = this.call(make)!;
    try {
      return dataOf(this.engine, tree, this.model.schema);
    } finally {
      tree.delete();
    }
  }

  protected call<Value>(call: (module: wasm.MainModule) => Value): Value {
    return this.memory.freed ? refuse('treeDisposed') : this.engine.call(call);
  }
}
