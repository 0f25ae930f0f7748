import type { Control } from '../control.ts';
import { EngineClient, type EngineColumn } from '../engine/client.ts';
import { Encoder } from '../engine/codec.ts';
import { engineOptions } from '../engine/options.ts';
import { namedExplanation, namedProfile, namedTree } from '../engine/reports.ts';
import { encodeChoices, encodeFills, encodeOutline } from '../engine/requests.ts';
import { prepare } from '../table/prepare.ts';
import type { ColumnValues, Prepared, Schema, Table } from '../table/types.ts';
import { notice, refuse } from '../text/notice.ts';
import { ROOT, type TreeData } from '../tree/tree.ts';
import { measures, type Question, stopReasons } from '../tree/types.ts';
import type { Arithmetic, Explanation, Profile } from './reasons.ts';
import { settle } from './settle.ts';
import {
  type ByRowSet,
  type Confusion,
  type CrossValidation,
  type Fit,
  type Model,
  type ModelOutline,
  type NodeRows,
  type Plan,
  type Predictions,
  type RouteStep,
  type RowSet,
  routeKinds,
  rowSets,
  type Scores,
  type SizePoint,
  type Stage,
  type Unpruned,
} from './types.ts';

function columnsOf({ features }: Schema, values: ColumnValues[]): EngineColumn[] {
  return values.map((column, index) => {
    const feature = features[index];
    return {
      values: column,
      levels: feature?.type === 'categorical' ? feature.levels.length : undefined,
    };
  });
}

/** Kinds are numbered as the engine's `StageKind`. */
function encodeStage(stage?: Stage) {
  if (!stage) return { kind: 0, amount: 0 };
  if ('splits' in stage) return { kind: 1, amount: stage.splits };
  return { kind: 2, amount: stage.decisions };
}

/**
 * Owns a table and the engine. All but the training methods speak of the current tree; those
 * marked "needs rows" refuse while that is a saved tree, opened without its table.
 */
export class Workbench {
  /** What `train` learns from. */
  table: Table | undefined;
  private current?: { model: Model; prepared?: Prepared };

  private constructor(private readonly engine: EngineClient) {}

  /** `wasm`: the compiled engine. */
  static async create(wasm: WebAssembly.Module): Promise<Workbench> {
    return new Workbench(await EngineClient.create(wasm));
  }

  get model(): Model {
    return this.current?.model ?? refuse('noTreeYet');
  }

  /** Undefined after `open`. */
  get prepared(): Prepared | undefined {
    return this.current?.prepared;
  }

  /** The most wasm memory used so far. */
  get memoryBytes(): number {
    return this.engine.memoryBytes;
  }

  /** Prepares the table and fits a tree, which becomes the current one. */
  train(plan: Plan, control: Control = {}): Promise<Fit> {
    return this.fit(plan, control, true);
  }

  /** The same, leaving the current tree in place. */
  trainAside(plan: Plan, control: Control = {}): Promise<Fit> {
    return this.fit(plan, control, false);
  }

  /** Makes a saved tree the current one. */
  open({ tree, schema, settings, scores }: ModelOutline): Model {
    const raw = this.engine.call(
      'open',
      columnsOf(
        schema,
        schema.features.map(() => new Float64Array()),
      ),
      schema.classes?.length ?? 0,
      measures.indexOf(tree.measure),
      tree.blend,
      encodeFills(tree, schema),
      encodeOutline(tree, schema),
      engineOptions(settings, schema.features),
    );
    this.current = { model: { schema, settings, scores, tree: namedTree(raw, schema) } };
    this.engine.dropColumnsBut([]);
    return this.model;
  }

  /** Needs rows. */
  unpruned(): Unpruned {
    return this.engine.call('unpruned');
  }

  /** Needs rows. Table rows from 0, ascending. */
  partition(): ByRowSet<Uint32Array> {
    return this.engine.call('partition');
  }

  /** Needs rows. `splits: k` follows `tree.data.splitOrder`; `decisions: k` follows `tree.decision`. */
  stage(stage: Stage): { tree: TreeData; scores: Scores } {
    const { tree, scores } = this.engine.call('stage', encodeStage(stage));
    return { tree: namedTree(tree, this.model.schema), scores };
  }

  /** With a stage, the node as it was then (which differs only under subtree raising). */
  explain(node: number, stage?: Stage): Explanation {
    const { schema, tree } = this.model;
    const raw = this.engine.call('explain', node, encodeStage(stage));
    return {
      ...namedExplanation(raw, schema.features, tree.measure),
      fromCountsOnly: !this.prepared,
    };
  }

  /** Needs rows. */
  profile(node: number, feature: string, stage?: Stage): Profile {
    const { features } = this.model.schema;
    const index = features.findIndex(({ name }) => name === feature);
    return namedProfile(
      this.engine.call('profile', node, index, encodeStage(stage)),
      features,
      index,
    );
  }

  /** Needs rows. What any test would score at the node. */
  tryTest(node: number, question: Question): Arithmetic | undefined {
    const { schema, tree } = this.model;
    const test = new Encoder(schema.features).question(question);
    const arithmetic = test && this.engine.call('tryTest', node, test);
    return arithmetic && { ...arithmetic, measure: tree.measure };
  }

  /** Needs rows. Works for ghosts too. */
  rowsAt(node: number, set: RowSet = 'train', stage?: Stage): NodeRows {
    return this.engine.call('rowsAt', node, rowSets.indexOf(set), encodeStage(stage));
  }

  /** One column for each of the schema's features. A column of one value stands for all `rows`. */
  predict(
    features: ColumnValues[],
    options: { stage?: Stage; probabilities?: boolean; rows?: number } = {},
  ): Predictions {
    const { stage, probabilities = false, rows = features[0]?.length ?? 0 } = options;
    const columns = columnsOf(this.model.schema, features);
    return this.engine.call('predict', columns, rows, encodeStage(stage), probabilities);
  }

  /** Of the columns' first row. */
  route(features: ColumnValues[]): RouteStep[] {
    const steps = this.engine.call('route', columnsOf(this.model.schema, features));
    return steps.map((step) => ({ ...step, by: routeKinds[step.by]! }));
  }

  /** Needs rows. Classification only. */
  confusion(set: RowSet): Confusion {
    return this.engine.call('confusion', rowSets.indexOf(set));
  }

  /** For each of the schema's features. */
  importance(): number[] {
    return this.current ? this.engine.call('importance') : refuse('noTreeYet');
  }

  /** Needs rows. The unpruned tree's cost-complexity path, largest tree first. */
  sizeCurve(): SizePoint[] {
    return this.engine.call('sizeCurve');
  }

  /** Needs rows. Over all kept rows that are not test rows; `folds` gives each table row's fold. */
  async crossValidate(
    control: Control = {},
    folds: ArrayLike<number> = [],
  ): Promise<CrossValidation> {
    const job = this.engine.call('startCrossValidation', folds);
    return this.engine.run(job, control, () => this.engine.call('finishCrossValidation', job));
  }

  /** Needs rows. Features that predict the target almost alone. */
  async giveaways(control: Control = {}): Promise<string[]> {
    const { features } = this.model.schema;
    const job = this.engine.call('startGiveaways');
    const found = await this.engine.run(job, control, () =>
      this.engine.call('finishGiveaways', job),
    );
    return Array.from(found, (index) => features[index]!.name);
  }

  private async fit(plan: Plan, control: Control, makeCurrent: boolean): Promise<Fit> {
    const { engine } = this;
    const prepared = prepare(this.table ?? refuse('needsRows'), plan.settings, plan);
    const { schema } = prepared;
    const { settings, emptyBranchesUpTo, notices } = settle(plan.settings, prepared);
    const features = columnsOf(schema, prepared.features);
    const target = { values: prepared.target, levels: schema.classes?.length };
    if (makeCurrent) engine.dropColumnsBut([...features, target]);

    const job = engine.call(
      'startFit',
      features.map((column) => engine.columnId(column)),
      engine.columnId(target),
      prepared.rows,
      engineOptions(settings, schema.features, emptyBranchesUpTo),
      encodeChoices(plan.choices ?? [], schema),
    );
    return engine.run(job, control, () => {
      const { tree, applied, ...result } = engine.call('finishFit', job, makeCurrent);
      if (stopReasons[tree.nodes.stop[ROOT]!] === 'no-gain') notices.push(notice('nothingGains'));
      const fit: Fit = {
        ...result,
        schema,
        settings,
        tree: namedTree(tree, schema),
        columns: prepared.columns,
        unusedChoices: applied.flatMap((used, index) => (used ? [] : index)),
        notices: [...prepared.notices, ...notices],
      };
      if (makeCurrent) this.current = { model: fit, prepared };
      return fit;
    });
  }
}
