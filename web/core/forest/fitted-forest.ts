import type * as wasm from '../../../build/wasm/engine.js';
import { type Control, checkpoint } from '../control.ts';
import { Allocations } from '../engine/client.ts';
import { namedScore } from '../engine/reports.ts';
import { featuresDrawn } from '../settings/forest.ts';
import { prepare } from '../table/prepare.ts';
import { withSecondTables } from '../table/second.ts';
import type { ColumnRole, Prepared, Table } from '../table/types.ts';
import { type Notice, refuse } from '../text/notice.ts';
import { pose } from '../workbench/problem.ts';
import { rankingOf } from '../workbench/ranking.ts';
import type { Plan } from '../workbench/types.ts';
import type { FittedTree, Workbench } from '../workbench/workbench.ts';
import { Agenda } from './agenda.ts';
import { Forest } from './forest.ts';
import { memberPlan } from './member.ts';
import type { ForestScores, HeldOutScores } from './members.ts';
import type {
  GrowControl,
  PackedMember,
  PermutationImportance,
  Round,
  Stability,
} from './types.ts';

/** Half of what wasm can address, which leaves room for the table and for growth. */
const MEMORY_LIMIT = 2e9;
const MS_BETWEEN_CHECKPOINTS = 30;

function namedHeldOut(scores: wasm.HeldOutScores): HeldOutScores {
  return Object.fromEntries(
    Object.entries(scores).flatMap(([set, score]) => (score ? [[set, namedScore(score)]] : [])),
  );
}

/** A forest with the rows that it grows on. It only ever gains members, at its end. */
export class FittedForest extends Forest {
  readonly rounds: Round[] = [];
  readonly prepared: Prepared;
  readonly columns: ColumnRole[];
  readonly notices: Notice[];
  /** The settling of the last call of `grow`, for which the next waits. */
  private growing: Promise<unknown> = Promise.resolve();

  /** It has no members until it is told to `grow`. */
  constructor(
    private readonly workbench: Workbench,
    readonly table: Table,
    readonly plan: Plan,
  ) {
    const { engine } = workbench;
    const own = prepare(table, plan.settings, plan);
    const { secondTables } = table;
    const prepared = secondTables ? withSecondTables(own, secondTables, plan.settings) : own;
    const memory = new Allocations();
    let posed: ReturnType<typeof pose>;
    let handle: wasm.ForestHandle;
    try {
      posed = pose(engine, prepared, memberPlan(plan, 1), memory);
      const { cutoff } = rankingOf({ ...posed.settings, trees: null }, prepared.schema);
      const problem = { ...posed.problem, options: { ...posed.problem.options, cutoff } };
      handle = memory.add(engine.call((wasm) => wasm.startForest(problem)));
    } catch (error) {
      memory.free();
      throw error;
    }
    const { settings, notices } = posed;
    super(
      { schema: prepared.schema, settings: { ...settings, member: null } },
      handle,
      engine,
      memory,
    );
    this.prepared = prepared;
    this.columns = prepared.columns;
    this.notices = notices;
  }

  get size(): number {
    return this.rounds.length;
  }

  get featuresPerSplit(): number {
    return featuresDrawn(this.model.settings, this.model.schema.features.length);
  }

  /** The memory that so many members will take, going by the first. */
  expectedBytes(trees = this.model.settings.trees!): number {
    return trees * this.call(() => this.handle.memberBytes(1));
  }

  /**
   * Adds members until there are `trees`. Once the first shows that they would not fit in memory, it
   * refuses. If it is cancelled the members so far remain, and a later call goes on from them.
   */
  grow(control: GrowControl = {}): Promise<this> {
    const grown = this.growing.then(() => this.growTo(control));
    this.growing = grown.catch(() => {});
    return grown;
  }

  /** Grows any member, for another engine's forest of the same table and plan. */
  async pack(member: number, control: Control = {}): Promise<PackedMember> {
    return this.withFit(member, control, (fit) => this.call((wasm) => wasm.packTree(fit)));
  }

  /** A member with its rows, grown again: it explains itself, and has a `bag`. */
  member(member: number, control: Control = {}): Promise<FittedTree> {
    const trees = Math.max(this.size, this.model.settings.trees!);
    const plan = { ...this.plan, settings: { ...this.plan.settings, trees } };
    return this.workbench.train(this.table, memberPlan(plan, member), control);
  }

  /** The training score takes a vote on every row; `rounds` has the others at no cost. */
  scores(members = this.size): ForestScores {
    const train = namedScore(this.call(() => this.handle.trainingScore(members)));
    return { train, ...this.rounds[members - 1]!.forest };
  }

  /** Of a tree of this workbench with the same features, such as the plan's own. */
  stability(tree: FittedTree, members = this.size): Stability {
    const { features } = this.model.schema;
    if (JSON.stringify(tree.model.schema.features) !== JSON.stringify(features)) {
      refuse('badColumns');
    }
    const fit = tree.growthFor(this.engine) ?? refuse('treeDisposed');
    const raw = this.call(() => this.handle.stability(members, fit));
    const rounds = this.rounds.slice(0, members);
    const spreadOf = (values: number[]) => this.call((wasm) => wasm.spreadAmong(values));
    const on = rounds[0]!.own.test ? 'test' : 'outOfBag';
    const scores = spreadOf(
      rounds.flatMap(({ own: { [on]: score } }) =>
        score ? ('rmse' in score ? score.rmse : score.accuracy) : [],
      ),
    );
    return {
      ...raw,
      members,
      questions: raw.questions.map((question) => ({
        ...question,
        rivals: question.rivals.map((rival) => ({
          ...rival,
          feature: features[rival.feature]?.name ?? null,
        })),
      })),
      ...(scores && { scores: { ...scores, on } }),
      leaves: spreadOf(rounds.map(({ leaves }) => leaves))!,
    };
  }

  /** In the order of the schema's features; none if no member has rows out of its bag. */
  async importance(control: Control = {}, members = this.size): Promise<PermutationImportance[]> {
    const job = this.call(() => this.handle.startPermutation(members));
    const { features } = this.model.schema;
    const found = await this.engine.run(job, control);
    return found.map((figures, index) => ({ feature: features[index]!.name, ...figures }));
  }

  protected scoresOf(member: number): ForestScores {
    const train = namedScore(this.call(() => this.handle.bagScore(member)));
    return { train, ...this.rounds[member - 1]!.own };
  }

  private async growTo(control: GrowControl): Promise<this> {
    const { signal, helpers = [], memoryLimit = MEMORY_LIMIT } = control;
    const { trees = this.model.settings.trees! } = control;
    const within = {
      signal,
      onProgress: (done: number) => control.onProgress?.((this.size + done) / trees),
    };
    const growHere = (member: number, own: Control = within) =>
      this.withFit(member, own, (fit) => this.call(() => this.handle.addFit(fit)));
    const record = ({ leaves, member, forest }: wasm.Round) => {
      const own = namedHeldOut(member);
      this.rounds.push({ member: this.size + 1, leaves, own, forest: namedHeldOut(forest) });
      control.onMember?.(this.rounds.at(-1)!);
    };

    if (this.size === 0) record(await growHere(1, { ...within, onWarning: control.onWarning }));
    const bytes = this.expectedBytes(trees);
    if (bytes > memoryLimit) {
      refuse('forestTooLarge', trees, bytes, Math.floor((trees * memoryLimit) / bytes));
    }

    const agenda = new Agenda(this.size + 1, trees, helpers);
    try {
      for (let since = performance.now(); this.size < trees; ) {
        const member = this.size + 1;
        const meanwhile = agenda.isAway(member) && agenda.take();
        if (meanwhile) {
          agenda.put(meanwhile, await this.pack(meanwhile, within));
        } else {
          const packed = await agenda.collect(member);
          record(packed ? this.call(() => this.handle.addPacked(packed)) : await growHere(member));
        }
        // The helpers' answers are heard only between turns of the event loop.
        if (helpers.length > 0) await new Promise((resume) => setTimeout(resume));
        signal?.throwIfAborted();
        if (performance.now() - since < MS_BETWEEN_CHECKPOINTS) continue;
        await checkpoint(within, 0);
        since = performance.now();
      }
    } finally {
      agenda.close();
    }
    return this;
  }

  private async withFit<Value>(member: number, control: Control, use: (fit: wasm.Fit) => Value) {
    const job = this.call(() => this.handle.startMember(member));
    const fit = await this.engine.run(job, control);
    try {
      return use(fit);
    } finally {
      fit.delete();
    }
  }
}
