// Cross-validation shared among engines. A fold's result does not depend on where it was fitted.
import type * as wasm from '../../../build/wasm/engine.js';
import type { Control } from '../control.ts';
import type { EngineClient } from '../engine/client.ts';
import { Agenda } from '../forest/agenda.ts';

/** A fold's result, for another engine with the same table and plan. */
export type PackedFold = number[];
/** Folds count from 1. */
export type FoldHelper = (fold: number) => Promise<PackedFold>;

export async function packFold(
  engine: EngineClient,
  fit: wasm.Fit,
  fold: number,
  control: Control,
) {
  const job = engine.call((wasm) => wasm.startFold(fit, fold - 1));
  return (await engine.run(job, control)).folds[0]!.packed;
}

/** Gives `job` the result of every fold, each fitted by whoever is free. */
export async function shareFolds(
  engine: EngineClient,
  fit: wasm.Fit,
  job: wasm.CrossValidation,
  helpers: Promise<FoldHelper>[],
  { signal, onProgress }: Control,
): Promise<void> {
  const count = engine.call(() => job.size());
  let finished = 0;
  const counted = (fitFold: FoldHelper) => async (fold: number) => {
    const packed = await fitFold(fold);
    onProgress?.(++finished / count);
    return packed;
  };
  const here = counted((fold) => packFold(engine, fit, fold, { signal }));
  const agenda = new Agenda(
    1,
    count,
    helpers.map((helper) => helper.then(counted)),
  );
  // A helper that has been ended never answers.
  const aborted = new Promise<undefined>((resume) =>
    signal?.addEventListener('abort', () => resume(undefined)),
  );
  try {
    for (let fold = 1; fold <= count; ) {
      const meanwhile = agenda.isAway(fold) && agenda.take();
      if (meanwhile) agenda.put(meanwhile, await here(meanwhile));
      else {
        const arrived = await Promise.race([agenda.collect(fold), aborted]);
        signal?.throwIfAborted();
        const packed = arrived ?? (await here(fold));
        engine.call(() => job.adopt(packed));
        fold++;
      }
      // The helpers' answers are heard only between turns of the event loop.
      await new Promise((resume) => setTimeout(resume));
    }
  } finally {
    agenda.close();
  }
}
