import type { Search } from '../../core/optimal/types.ts';
import type { Notice } from '../../core/text/notice.ts';
import type { FittedTree } from '../../core/workbench/workbench.ts';
import type { Context } from './context.ts';
import type { TreeId } from './holdings.ts';
import type { modules } from './modules.ts';

export type { TreeId };

type Remote<Module, Leading extends unknown[]> = {
  [Name in keyof Module]: Module[Name] extends (...args: [...Leading, ...infer Args]) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : never;
};

/** The worker as the page sees it. `bench` is the tree that the call names. */
export type WorkerApi = { bench: Remote<FittedTree, []> } & {
  [Name in keyof typeof modules]: Remote<Awaited<ReturnType<(typeof modules)[Name]>>, [Context]>;
};

export interface Call {
  id: number;
  tree?: TreeId;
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
    onProgress: (id: number, done: number, search?: Search) => void,
    onWarning: (id: number, warning: Notice) => void,
  ): Promise<{ locked: boolean }>;
  call(call: Call): Promise<Outcome>;
  cancel(id: number): void;
  /** Ends the call's search on its best tree so far. */
  enough(id: number): void;
}
