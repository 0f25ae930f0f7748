import type { Control } from '../control.ts';
import {
  Allocations,
  columnsOf,
  EngineClient,
  type EngineColumn,
  type Instantiate,
} from '../engine/client.ts';
import { namedScores } from '../engine/reports.ts';
import { Encoder } from '../engine/requests.ts';
import { prepare } from '../table/prepare.ts';
import type { Table } from '../table/types.ts';
import { notice } from '../text/notice.ts';
import { ROOT, Tree } from '../tree/tree.ts';
import { FittedTree } from './fitted-tree.ts';
import type { FoldHelper } from './folds.ts';
import { pose } from './problem.ts';
import { rankingOf } from './ranking.ts';
import { dataOf, SavedTree } from './tree-handle.ts';
import type { Fit, ModelOutline, Plan } from './types.ts';

export type { FittedTree, SavedTree };
/** Told apart by `prepared`, which only a tree with its rows has. */
export type AnyTree = FittedTree | SavedTree;

export interface TrainControl extends Control {
  /** A tree whose growth is taken over, if the new one would only repeat it. */
  reuse?: AnyTree;
}

async function preparedFor(table: Table, plan: Plan) {
  const own = prepare(table, plan.settings, plan);
  if (!table.secondTables) return own;
  const { withSecondTables } = await import('../table/second.ts');
  return withSecondTables(own, table.secondTables, plan.settings);
}

/** Makes trees, any number of them, in one engine. */
export class Workbench {
  private constructor(readonly engine: EngineClient) {}

  /** `wasm`: the compiled engine. */
  static async create(wasm: WebAssembly.Module, instantiate?: Instantiate): Promise<Workbench> {
    return new Workbench(await EngineClient.create(wasm, instantiate));
  }

  /** Wasm memory never shrinks, so this is also its peak. */
  get memoryBytes(): number {
    return this.engine.call((wasm) => wasm.memoryBytes());
  }

  /** What its trees and their columns take now. */
  get allocatedBytes(): number {
    return this.engine.call((wasm) => wasm.allocatedBytes());
  }

  /** Whether a column only memorises rows. `ordered`: its numbers may also tell by their order. */
  memorises(column: EngineColumn, target: EngineColumn, ordered: boolean): boolean {
    return this.engine.call((wasm) => wasm.memorises(column, target, ordered));
  }

  async train(table: Table, plan: Plan, control: TrainControl = {}): Promise<FittedTree> {
    const memory = new Allocations();
    try {
      return await this.fit(table, plan, control, memory);
    } catch (error) {
      memory.free();
      throw error;
    }
  }

  open({ tree: outline, schema, settings, ...figures }: ModelOutline): SavedTree {
    const { engine } = this;
    const memory = new Allocations();
    const encoder = new Encoder(schema);
    const { rowWeight = 1 } = outline;
    const { positive, cutoff } = rankingOf(settings, schema);
    const empty = {
      ...outline,
      cutoff,
      classes: schema.classes?.length ?? 0,
      rowWeight,
      tolerance: settings.tolerance * rowWeight,
      fills: encoder.fills(outline),
      classCosts: outline.classCosts ?? [],
    };
    const nodes = outline.nodes.map((node) => encoder.node(node));
    const noRows = schema.features.map(() => new Float64Array());
    const opened = engine.call((wasm) => wasm.openTree(empty, nodes, columnsOf(schema, noRows)));
    const model = {
      schema,
      settings,
      ...figures,
      tree: dataOf(engine, memory.add(opened), schema, positive),
    };
    return new SavedTree(model, opened, engine, memory);
  }

  /** Fits folds for another engine's cross-validation. Its columns stay for this engine's life. */
  async foldHelper(table: Table, plan: Plan): Promise<FoldHelper> {
    const { engine } = this;
    const { packFold } = await import('./folds.ts');
    const { problem } = pose(engine, await preparedFor(table, plan), plan, new Allocations());
    const posed = engine.call((wasm) => wasm.ungrownFit(problem));
    return (fold) => packFold(engine, posed, fold, {});
  }

  private async fit(table: Table, plan: Plan, control: TrainControl, memory: Allocations) {
    const { engine } = this;
    const prepared = await preparedFor(table, plan);
    const { schema } = prepared;
    const { problem, settings, notices } = pose(engine, prepared, plan, memory);
    const request = { problem, prepared, settings, searchResult: plan.searchResult };
    const best =
      settings.growth === 'optimal'
        ? await (await import('../optimal/search.ts')).bestTree(engine, request, control)
        : undefined;
    const previous = control.reuse?.prepared ? control.reuse.growthFor(engine) : null;
    const job = engine.call((wasm) =>
      wasm.startFit({ ...problem, choices: best?.choices ?? problem.choices }, previous),
    );
    const fit = memory.add(await engine.run(job, control));
    const tree = memory.add(engine.call(() => fit.tree()));
    const data = dataOf(engine, tree, schema, rankingOf(settings, schema).positive);
    if (new Tree(data).node(ROOT).stop === 'no-gain') notices.push(notice('nothingGains'));
    const alpha = engine.call(() => fit.alpha());
    const oneStandardError = engine.call(() => fit.oneStandardError());
    const model: Fit = {
      ...(alpha !== undefined && { alpha }),
      ...(oneStandardError && { oneStandardError }),
      schema,
      settings,
      tree: data,
      scores: namedScores(engine.call(() => fit.scores(tree))),
      columns: prepared.columns,
      unusedChoices: best ? [...problem.choices.keys()] : engine.call(() => fit.unusedChoices()),
      notices: [...prepared.notices, ...notices, ...(best?.notices ?? [])],
      ...best?.outcome(new Tree(data)),
    };
    return new FittedTree({ model, table, prepared, fit, tree }, engine, memory);
  }
}
