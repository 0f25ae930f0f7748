import type * as wasm from '../../../build/wasm/engine.js';
import type { Control } from '../control.ts';
import type { Allocations, EngineClient } from '../engine/client.ts';
import {
  byRowSet,
  namedArithmetic,
  namedConfusion,
  namedCrossValidation,
  namedExplanation,
  namedProfile,
  namedScore,
  namedScores,
  namedSize,
} from '../engine/reports.ts';
import { Encoder } from '../engine/requests.ts';
import type { LookAhead } from '../optimal/types.ts';
import { openMember } from '../settings/forest.ts';
import type { ColumnValues, HeldOutSet, Prepared, Table } from '../table/types.ts';
import { refuse } from '../text/notice.ts';
import type { TreeData } from '../tree/data.ts';
import { questionOf } from '../tree/questions.ts';
import type { Question } from '../tree/types.ts';
import type { FoldHelper } from './folds.ts';
import type { Roc } from './ranking.ts';
import type { Arithmetic, Arrivals, Explanation, Profile } from './reasons.ts';
import { dataOf, type PredictOptions, TreeHandle } from './tree-handle.ts';
import type {
  Bag,
  ByRowSet,
  Confusion,
  CrossValidation,
  Fit,
  NodeRows,
  Predictions,
  RowSet,
  Scores,
  SizePoint,
  Stage,
  Unpruned,
} from './types.ts';

interface Parts {
  model: Fit;
  table: Table;
  prepared: Prepared;
  fit: wasm.Fit;
  tree: wasm.TreeHandle;
}

/** A tree with the rows that it was trained on. */
export class FittedTree extends TreeHandle<Fit> {
  readonly table: Table;
  readonly prepared: Prepared;
  private readonly fit: wasm.Fit;
  /** The last stage asked for, as views ask again and again. */
  private staged?: { key: string; tree: wasm.TreeHandle };

  constructor(parts: Parts, engine: EngineClient, memory: Allocations) {
    super(parts.model, parts.tree, engine, memory);
    this.table = parts.table;
    this.prepared = parts.prepared;
    this.fit = parts.fit;
  }

  /** What a new fit in that engine may take its growth from. */
  growthFor(engine: EngineClient): wasm.Fit | null {
    return engine === this.engine && !this.memory.freed ? this.fit : null;
  }

  unpruned(): Unpruned {
    const grown = this.call(() => this.fit.grown());
    try {
      return { leaves: this.call(() => grown.leaves()), scores: this.scoresOf(grown) };
    } finally {
      grown.delete();
    }
  }

  /** Table rows from 0, ascending. */
  partition(): ByRowSet<Uint32Array> {
    const { train, validation, test } = this.call(() => this.fit.partition());
    const any = (rows: Uint32Array) => (rows.length > 0 ? rows : undefined);
    return byRowSet({ train, validation: any(validation), test: any(test) });
  }

  /** Of a forest's member; undefined for a single tree. */
  bag(): Bag | undefined {
    if (!openMember(this.model.settings)) return undefined;
    const { score, ...rows } = this.call((wasm) => wasm.bagOf(this.fit));
    return { ...rows, ...(score && { score: namedScore(score) }) };
  }

  /** `splits: k` follows `tree.data.splitOrder`; `decisions: k` follows `tree.decision`. */
  stage(stage: Stage): { tree: TreeData; scores: Scores } {
    const tree = this.at(stage);
    return { tree: this.dataOf(tree), scores: this.scoresOf(tree) };
  }

  /** With a stage, the node as it was then (which differs only under subtree raising). */
  explain(node: number, stage?: Stage): Explanation {
    const raw = this.call(() => this.fit.explain(this.at(stage), node));
    const searched = this.model.search && raw.candidates.some(({ taken }) => taken);
    return {
      ...namedExplanation(raw, this.model.schema.features),
      ...(searched && { lookAhead: this.lookAhead(node) }),
      fromCountsOnly: false,
    };
  }

  /** As a search for the best tree counts them. */
  trainingErrors(): number {
    return this.call((wasm) => wasm.trainingErrors(this.fit));
  }

  private lookAhead(node: number): LookAhead {
    const { greedyTest, ...figures } = this.call((wasm) => wasm.lookAhead(this.fit, node));
    return { ...figures, greedy: greedyTest && questionOf(greedyTest, this.model.schema.features) };
  }

  profile(node: number, feature: string, stage?: Stage): Profile {
    const { features } = this.model.schema;
    const index = features.findIndex(({ name }) => name === feature);
    const raw = this.call(() => this.fit.profile(this.at(stage), node, index));
    return namedProfile(raw, features, index);
  }

  /** What any test would score at the node. */
  tryTest(node: number, question: Question, stage?: Stage): Arithmetic | undefined {
    const test = new Encoder(this.model.schema).test(question);
    const arithmetic = test && this.call(() => this.fit.tryTest(this.at(stage), node, test));
    return arithmetic && namedArithmetic(arithmetic);
  }

  /** By leaf. `orMissing` is by node: whether its edge's condition is printed with "or missing". */
  arrivals(orMissing: Int32Array, stage?: Stage): Map<number, Arrivals> {
    const found = this.call(() => this.fit.arrivals(this.at(stage), orMissing));
    return new Map(found.map((arrivals) => [arrivals.leaf, arrivals]));
  }

  /** Works for ghosts too. */
  rowsAt(node: number, set: RowSet = 'train', stage?: Stage): NodeRows {
    return this.call(() => this.fit.rowsAt(this.at(stage), node, set));
  }

  override predict(
    features: ColumnValues[],
    options: PredictOptions & { stage?: Stage } = {},
  ): Predictions {
    return this.predictWith(this.at(options.stage), features, options);
  }

  /** Classification only. */
  confusion(set: RowSet): Confusion {
    return namedConfusion(this.call(() => this.fit.confusion(set)));
  }

  /** Of two classes; undefined unless the set has rows of both. */
  roc(set: RowSet, positive: number): Roc | undefined {
    return this.call((wasm) => wasm.roc(this.fit, set, positive));
  }

  /** The tree with a held-out set's counts, and its own answers. */
  countedOn(set: HeldOutSet): TreeData {
    const tree = this.call((wasm) => wasm.countedOn(this.fit, set));
    try {
      return { ...this.dataOf(tree), countsOf: set };
    } finally {
      tree.delete();
    }
  }

  /** The unpruned tree's cost-complexity path, largest tree first. */
  sizeCurve(): SizePoint[] {
    return this.call(() => this.fit.sizeCurve()).map(namedSize);
  }

  /** Over all kept rows that are not test rows; `folds` gives each table row's fold. */
  async crossValidate(
    { helpers = [], ...control }: Control & { helpers?: Promise<FoldHelper>[] } = {},
    folds: ArrayLike<number> = [],
  ): Promise<CrossValidation> {
    if (this.model.search) refuse('optimalIsNotRegrown');
    const job = this.call((wasm) => wasm.startCrossValidation(this.fit, Array.from(folds)));
    if (helpers.length > 0 && folds.length === 0) {
      try {
        await (await import('./folds.ts')).shareFolds(this.engine, this.fit, job, helpers, control);
      } catch (error) {
        job.delete();
        throw error;
      }
    }
    return namedCrossValidation(await this.engine.run(job, control));
  }

  /** Features that predict the target almost alone. */
  async leakingFeatures(control: Control = {}): Promise<string[]> {
    const job = this.call((wasm) => wasm.startLeakageSearch(this.fit));
    const found = await this.engine.run(job, control);
    return found.map((index) => this.model.schema.features[index]!.name);
  }

  private dataOf(tree: wasm.TreeHandle): TreeData {
    return dataOf(this.engine, tree, this.model.schema, this.model.tree.positive);
  }

  private scoresOf(tree: wasm.TreeHandle): Scores {
    return namedScores(this.call(() => this.fit.scores(tree)));
  }

  private at(stage?: Stage): wasm.TreeHandle {
    if (!stage) return this.tree;
    const key = JSON.stringify(stage);
    if (this.staged?.key !== key) {
      const tree = this.call(() =>
        'splits' in stage
          ? this.fit.afterSplits(stage.splits)
          : this.fit.afterDecisions(stage.decisions),
      );
      if (this.staged) this.memory.remove(this.staged.tree);
      this.staged = { key, tree: this.memory.add(tree) };
    }
    return this.staged.tree;
  }
}
