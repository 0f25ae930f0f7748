// The page's side of the worker. Jobs run one at a time, and a new one supersedes the last. It also
// ends every question, and those asked meanwhile wait. A tree lives in the worker for as long as it
// is held, and is grown again if its worker has died.

import { computed, signal } from '@preact/signals';
import type { Control } from '../../core/control.ts';
import type { Search } from '../../core/optimal/types.ts';
import { heldOutSets, type TableSource } from '../../core/table/types.ts';
import { notice } from '../../core/text/notice.ts';
import { Tree } from '../../core/tree/tree.ts';
import { planOf, type Work } from '../../core/work.ts';
import type { Plan } from '../../core/workbench/types.ts';
import type { WorkerApi } from '../worker/protocol.ts';
import type { Host, WorkerLink } from './host.ts';
import type { Messages } from './messages.ts';
import { type Input, type Trained, type TreeWithRows, withRows } from './trees.ts';

export interface Job {
  phase: 'reading' | 'training';
  /** From 0 to 1. */
  done: number;
  cancel(): void;
  /** Where a search for the best tree stands, and the way to settle for that. */
  search?: Search;
  stopSearch(): void;
}

export interface Asking extends Control {
  /** The page's own tree, unless another is named. */
  about?: Trained;
}

/** Lets a job's steps reach the worker, each under the name that the progress bar gives it. */
type Steps = (phase: Job['phase']) => WorkerApi;
type Readable = Pick<Work, 'source' | 'reading'>;

export function createTrainer(host: Host, { tell }: Messages) {
  /** The page's own tree. */
  const trained = signal<Trained>();
  const job = signal<Job>();

  let worker = host.startWorker(onDeath);
  let current: AbortController | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  const questions = new Map<AbortController, Promise<unknown>>();
  const held = new Map<number, { holders: number; home: WorkerLink }>();
  const sourceIds = new WeakMap<TableSource, number>();
  let lastId = 0;

  /** A job that was running reports the death itself. */
  function onDeath(): void {
    if (trained.peek() && !current) tell(notice('workerReplaced'));
  }

  const isHeld = ({ id }: Trained) => held.has(id);
  const lives = ({ id }: Trained) => held.get(id)?.home.alive ?? false;

  function free(id: number, home: WorkerLink): void {
    // A dead worker has freed it already.
    home
      .api()
      .training.release(id)
      .catch(() => {});
  }

  /** Keeps a tree open to questions until it is released as often. Whoever makes one holds it. */
  function hold<T extends Trained>(tree: T): T {
    held.get(tree.id)!.holders++;
    return tree;
  }

  function release({ id }: Trained): void {
    const entry = held.get(id)!;
    if (--entry.holders > 0) return;
    held.delete(id);
    free(id, entry.home);
  }

  /** A call that is aborted may have made its tree all the same. */
  async function underNewId<T>(make: (id: number) => Promise<T>): Promise<T> {
    const [id, home] = [++lastId, worker];
    try {
      const tree = await make(id);
      held.set(id, { holders: 1, home });
      return tree;
    } catch (error) {
      free(id, home);
      throw error;
    }
  }

  /** Supersedes the job before it, and starts once the worker has let go of everything else. */
  function exclusively<T>(run: (steps: Steps) => Promise<T>): Promise<T> {
    current?.abort();
    for (const question of questions.keys()) question.abort();
    const controller = new AbortController();
    const { signal } = controller;
    current = controller;
    const enough = new AbortController();
    const ways = { cancel: () => controller.abort(), stopSearch: () => enough.abort() };
    const report = (phase: Job['phase'], done: number, search?: Search) => {
      if (current === controller) job.value = { phase, done, search, ...ways };
    };
    report('training', 0);
    const result = Promise.allSettled([queue, ...questions.values()])
      .then(() => {
        signal.throwIfAborted();
        if (!worker.alive) worker = host.startWorker(onDeath);
        return run((phase) => {
          report(phase, 0);
          const own = trained.peek();
          const tree = own && lives(own) ? own.id : undefined;
          return worker.api({
            tree,
            signal,
            enough: enough.signal,
            onProgress: (done, search) => report(phase, done, search),
            onWarning: tell,
          });
        });
      })
      .finally(() => {
        if (current !== controller) return;
        current = undefined;
        job.value = undefined;
      });
    queue = result.catch(() => {});
    return result;
  }

  /** A source is copied on its way to the worker, which therefore knows it by this number. */
  function sourceId(source: TableSource): number {
    if (!sourceIds.has(source)) sourceIds.set(source, ++lastId);
    return sourceIds.get(source)!;
  }

  const tableKey = ({ source, reading }: Readable) => JSON.stringify([sourceId(source), reading]);

  /** Has the worker read a table, unless it holds that one already. */
  async function read(steps: Steps, { source, reading }: Readable): Promise<string> {
    const key = tableKey({ source, reading });
    const { training } = steps('reading');
    if (!(await training.holds(key))) await training.read(key, source, reading);
    return key;
  }

  async function grow(steps: Steps, id: number, { work, outline }: Input): Promise<Trained> {
    if (outline) {
      const model = await steps('training').training.open(id, outline);
      return { id, outline, model, tree: new Tree(model.tree) };
    }
    const { edits, secondTables } = work;
    const key = await read(steps, work);
    const others = heldOutSets.flatMap((set) => {
      const table = secondTables?.[set];
      return table ? { ...table, set, key: tableKey(table) } : [];
    });
    const { fit, dots } = await steps('training').training.train(
      id,
      key,
      edits,
      planOf(work),
      others,
    );
    return withRows(id, work, fit, dots);
  }

  const train = (input: Input) =>
    exclusively((steps) => underNewId((id) => grow(steps, id, input)));

  /** Makes a tree the page's own, which takes over the caller's hold on it. */
  function adopt(tree: Trained): void {
    const before = trained.peek();
    trained.value = tree;
    if (before) release(before);
  }

  const revive = (tree: Trained) =>
    exclusively(async (steps) => {
      await grow(steps, tree.id, tree);
      const entry = held.get(tree.id);
      if (entry) entry.home = worker;
      else free(tree.id, worker);
    });

  /** Resolves once no job is running or waiting. */
  async function idle(): Promise<void> {
    // The extra turn lets a finished job's owner publish its tree, or start its next job.
    while (current) await queue.then(() => new Promise((resolve) => setTimeout(resolve)));
  }

  /** Asks the worker about a tree. A job meanwhile, or the tree's release, is an `AbortError`. */
  async function ask<T>(
    question: (worker: WorkerApi) => T | Promise<T>,
    { about, signal, ...control }: Asking = {},
  ): Promise<T> {
    do await idle();
    while (current);
    const controller = new AbortController();
    const tree = about ?? trained.peek();
    if (signal?.aborted || (tree && !isHeld(tree))) controller.abort();
    controller.signal.throwIfAborted();
    if (tree && !lives(tree)) {
      await revive(tree);
      return ask(question, { about, signal, ...control });
    }
    const abort = () => controller.abort();
    signal?.addEventListener('abort', abort);
    const answer = Promise.resolve(
      question(worker.api({ tree: tree?.id, signal: controller.signal, ...control })),
    );
    questions.set(controller, answer);
    try {
      return await answer;
    } finally {
      questions.delete(controller);
      signal?.removeEventListener('abort', abort);
    }
  }

  /** Another tree on the rows of `of`, which leaves the page's own alone. The caller holds it. */
  function variant(of: TreeWithRows, patch: Partial<Plan>, control: Control = {}) {
    const work = { ...of.work, ...patch };
    const make = ({ training }: WorkerApi) =>
      underNewId(async (id): Promise<TreeWithRows> => {
        const { fit, dots } = await training.variant(id, planOf(work));
        return withRows(id, work, fit, dots);
      });
    return ask(make, { ...control, about: of });
  }

  const busy = computed(() => job.value !== undefined);
  return {
    ...{ trained, job, busy, idle, exclusively, read, train, adopt, variant, ask },
    ...{ hold, release, isHeld, sourceId, tableKey },
  };
}

export type Trainer = ReturnType<typeof createTrainer>;
