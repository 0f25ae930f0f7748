// Keeps the worker in step with the page. Training is exclusive: it ends every question about the
// old tree, and questions asked meanwhile wait for the new one.

import { computed, signal } from '@preact/signals';
import type { Control } from '../../core/control.ts';
import type { Dots } from '../../core/picture/dots.ts';
import type { TableSource } from '../../core/table/types.ts';
import { notice } from '../../core/text/notice.ts';
import type { Work } from '../../core/work.ts';
import type { Fit, Model, ModelOutline, Unpruned } from '../../core/workbench/types.ts';
import { Connection, fetchEngine } from '../worker/connection.ts';
import type { WorkerApi } from '../worker/protocol.ts';
import { attempt, tell } from './messages.ts';

/** What the page is about: a table with a plan, or a saved tree alone. */
export type Subject = { work: Work; outline?: never } | { outline: ModelOutline; work?: never };

export interface Trained {
  id: number;
  subject: Subject;
  model: Model;
  fit?: Fit & { unpruned?: Unpruned };
  dots?: Dots;
}

export interface Job {
  phase: 'reading' | 'training';
  /** From 0 to 1. */
  done: number;
  cancel(): void;
}

export const trained = signal<Trained>();
export const job = signal<Job>();
export const busy = computed(() => job.value !== undefined);

/** Lets a job's steps reach the worker, each under the name that the progress bar gives it. */
type Steps = (phase: Job['phase']) => WorkerApi;

const wasm = fetchEngine();
let lastTreeId = 0;
let connection = new Connection(wasm, recover);
let current: AbortController | undefined;
let queue: Promise<unknown> = Promise.resolve();
const questions = new Map<AbortController, Promise<unknown>>();

/** A job that was running reports the death itself, and its rollback restores the tree. */
function recover(): void {
  const last = trained.peek();
  if (!last || current) return;
  tell(notice('workerReplaced'));
  void attempt(() => exclusively((steps) => train(steps, last.subject)).then(publish));
}

function publish(result: Trained): void {
  trained.value = result;
}

/** Supersedes the job before it, and starts once the worker has let go of everything else. */
export function exclusively<T>(run: (steps: Steps) => Promise<T>): Promise<T> {
  current?.abort();
  for (const question of questions.keys()) question.abort();
  const controller = new AbortController();
  const { signal } = controller;
  current = controller;
  const report = (phase: Job['phase'], done: number) => {
    if (current === controller) job.value = { phase, done, cancel: () => controller.abort() };
  };
  report('training', 0);
  const result = Promise.allSettled([queue, ...questions.values()])
    .then(() => {
      signal.throwIfAborted();
      if (!connection.alive) connection = new Connection(wasm, recover);
      return run((phase) => {
        report(phase, 0);
        return connection.api({
          tree: trained.peek()?.id,
          signal,
          onProgress: (done) => report(phase, done),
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

const sourceIds = new WeakMap<TableSource, number>();
let lastSourceId = 0;

/** A source is copied on its way to the worker, which therefore knows it by this number. */
export function sourceId(source: TableSource): number {
  if (!sourceIds.has(source)) sourceIds.set(source, ++lastSourceId);
  return sourceIds.get(source)!;
}

type Readable = Pick<Work, 'source' | 'reading'>;

export const tableKey = ({ source, reading }: Readable) =>
  JSON.stringify([sourceId(source), reading]);

/** Has the worker read a table, unless it holds that one already. */
export async function read(steps: Steps, { source, reading }: Readable) {
  const key = tableKey({ source, reading });
  const worker = steps('reading');
  if (!(await worker.training.holds(key))) await worker.training.read(key, source, reading);
  return key;
}

export async function train(steps: Steps, subject: Subject): Promise<Trained> {
  const id = ++lastTreeId;
  const older = Array.from({ length: id - 1 }, (_, at) => at + 1);
  await steps('training').training.release(...older.filter((one) => one !== trained.peek()?.id));
  if (subject.outline) {
    return { id, subject, model: await steps('training').training.open(id, subject.outline) };
  }
  const { source, reading, edits, ...plan } = subject.work;
  const key = await read(steps, { source, reading });
  const { fit, dots } = await steps('training').training.train(id, key, edits, plan);
  return { id, subject, model: fit, fit, dots };
}

/** Resolves once no job is running or waiting. */
export async function idle(): Promise<void> {
  // The extra turn lets a finished job's owner publish its tree, or start its rollback.
  while (current) await queue.then(() => new Promise((resolve) => setTimeout(resolve)));
}

/** Asks the worker about the current tree. A change meanwhile rejects with an `AbortError`. */
export async function ask<T>(
  question: (worker: WorkerApi) => T | Promise<T>,
  { signal, onProgress }: Control = {},
): Promise<T> {
  do await idle();
  while (current);
  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = () => controller.abort();
  signal?.addEventListener('abort', abort);
  const answer = Promise.resolve(
    question(connection.api({ tree: trained.peek()?.id, signal: controller.signal, onProgress })),
  );
  questions.set(controller, answer);
  try {
    return await answer;
  } finally {
    questions.delete(controller);
    signal?.removeEventListener('abort', abort);
  }
}
