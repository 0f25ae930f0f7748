import type { Control } from '../control.ts';
import { Allocations, columnsOf, EngineClient } from '../engine/client.ts';
import { engineOptions } from '../engine/options.ts';
import { namedTree } from '../engine/reports.ts';
import { encodeChoices, encodeFills, encodeOutline } from '../engine/requests.ts';
import { prepare } from '../table/prepare.ts';
import type { Table } from '../table/types.ts';
import { notice } from '../text/notice.ts';
import { ROOT } from '../tree/tree.ts';
import { measures, stopReasons } from '../tree/types.ts';
import { FittedTree } from './fitted-tree.ts';
import { settle } from './settle.ts';
import { SavedTree } from './tree-handle.ts';
import type { Fit, ModelOutline, Plan } from './types.ts';

export type { FittedTree, SavedTree };
/** Told apart by `prepared`, which only a tree with its rows has. */
export type AnyTree = FittedTree | SavedTree;

export interface TrainControl extends Control {
  /** A tree whose growth is taken over, if the new one would only repeat it. */
  reuse?: AnyTree;
}

/** Makes trees, any number of them, in one engine. */
export class Workbench {
  private constructor(private readonly engine: EngineClient) {}

  /** `wasm`: the compiled engine. */
  static async create(wasm: WebAssembly.Module): Promise<Workbench> {
    return new Workbench(await EngineClient.create(wasm));
  }

  /** Wasm memory never shrinks, so this is also its peak. */
  get memoryBytes(): number {
    return this.engine.call((wasm) => wasm.memoryBytes());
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

  open({ tree: outline, schema, settings, scores }: ModelOutline): SavedTree {
    const { engine } = this;
    const memory = new Allocations();
    const noRows = schema.features.map(() => new Float64Array());
    const opened = engine.call((wasm) =>
      wasm.openTree(
        columnsOf(schema, noRows),
        schema.classes?.length ?? 0,
        measures.indexOf(outline.measure),
        outline.blend,
        encodeFills(outline, schema),
        encodeOutline(outline, schema),
        settings.tolerance,
      ),
    );
    const arrays = engine.call(() => memory.add(opened).arrays());
    const model = { schema, settings, scores, tree: namedTree(arrays, schema) };
    return new SavedTree(model, opened, engine, memory);
  }

  private async fit(table: Table, plan: Plan, control: TrainControl, memory: Allocations) {
    const { engine } = this;
    const prepared = prepare(table, plan.settings, plan);
    const { schema } = prepared;
    const { settings, emptyBranchesUpTo, notices } = settle(plan.settings, prepared);
    const job = engine.call((wasm) =>
      wasm.startFit(
        columnsOf(schema, prepared.features).map((column) => engine.shareColumn(column, memory)),
        engine.shareColumn({ values: prepared.target, levels: schema.classes?.length }, memory),
        prepared.rows,
        engineOptions(settings, schema.features, emptyBranchesUpTo),
        encodeChoices(plan.choices ?? [], schema),
        control.reuse?.prepared ? control.reuse.growthFor(engine) : null,
      ),
    );
    const fit = memory.add(await engine.run(job, control));
    const tree = memory.add(engine.call(() => fit.tree()));
    const arrays = engine.call(() => tree.arrays());
    const { applied, ...outcome } = engine.call(() => fit.outcome());
    if (stopReasons[arrays.nodes.stop[ROOT]!] === 'no-gain') notices.push(notice('nothingGains'));
    const model: Fit = {
      ...outcome,
      schema,
      settings,
      tree: namedTree(arrays, schema),
      scores: engine.call(() => fit.scores(tree)),
      columns: prepared.columns,
      unusedChoices: applied.flatMap((used: boolean, index: number) => (used ? [] : index)),
      notices: [...prepared.notices, ...notices],
    };
    return new FittedTree({ model, table, prepared, fit, tree }, engine, memory);
  }
}
