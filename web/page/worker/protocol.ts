import type { Notice } from '../../core/text/notice.ts';
import type { Workbench } from '../../core/workbench/workbench.ts';
import type { modules } from './modules.ts';
import type { Session } from './session.ts';

type Remote<Module, Leading extends unknown[]> = {
  [Name in keyof Module]: Module[Name] extends (...args: [...Leading, ...infer Args]) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : never;
};

/** The worker as the page sees it. */
export type WorkerApi = { bench: Remote<Workbench, []> } & {
  [Name in keyof typeof modules]: Remote<Awaited<ReturnType<(typeof modules)[Name]>>, [Session]>;
};

export interface Call {
  id: number;
  module: string;
  name: string;
  args: unknown[];
}

/** A crash leaves the engine's memory in doubt, so the page replaces the worker. */
export type Outcome = { value: unknown } | { refusal: Notice } | { crash: string };

export interface Endpoint {
  /** `lock` is held for the worker's life, so that its release tells the page of a death. */
  start(
    wasm: WebAssembly.Module,
    lock: string,
    onProgress: (id: number, done: number) => void,
  ): Promise<{ locked: boolean }>;
  call(call: Call): Promise<Outcome>;
  cancel(id: number): void;
}
