import { proxy, transfer, wrap } from 'comlink';
import wasmUrl from '../../../build/wasm/engine.wasm?url';
import type { Control } from '../../core/control.ts';
import type { Search } from '../../core/optimal/types.ts';
import { type Notice, notice, UserError } from '../../core/text/notice.ts';
import type { Endpoint, Outcome, TreeId, WorkerApi } from './protocol.ts';
import EngineWorker from './worker.ts?worker&inline';

// Not compileStreaming: some static hosts send the wrong type for .wasm.
export const fetchEngine = () =>
  fetch(wasmUrl)
    .then((response) => response.arrayBuffer())
    .then(WebAssembly.compile);

export interface CallOptions extends Control {
  /** The tree that the calls are about. */
  tree?: TreeId;
}

interface Pending {
  control: Control;
  settle(outcome: Outcome): void;
}

/** One worker, from its start to its death. */
export class Connection {
  alive = true;
  private readonly worker = new EngineWorker();
  private readonly endpoint = wrap<Endpoint>(this.worker);
  private readonly pending = new Map<number, Pending>();
  private readonly started: Promise<void>;
  private lastId = 0;

  constructor(
    wasm: Promise<WebAssembly.Module>,
    private readonly onDeath: () => void,
  ) {
    this.started = this.start(wasm);
    this.worker.addEventListener('error', () => this.die());
  }

  /** Aborted calls reject only once the worker has let go of them. */
  api(control: CallOptions = {}): WorkerApi {
    const byName = (get: (name: string) => unknown) =>
      new Proxy({}, { get: (_, name) => get(String(name)) });
    return byName((module) =>
      byName(
        (name) =>
          (...args: unknown[]) =>
            this.call(module, name, args, control),
      ),
    ) as WorkerApi;
  }

  close(): void {
    this.alive = false;
    this.worker.terminate();
    for (const { settle } of this.pending.values()) settle({ crash: '' });
  }

  private async start(wasm: Promise<WebAssembly.Module>): Promise<void> {
    const lock = `melontree-worker-${Math.random()}`;
    const onProgress = (id: number, done: number, search?: Search) =>
      this.pending.get(id)?.control.onProgress?.(done, search);
    const onWarning = (id: number, warning: Notice) =>
      this.pending.get(id)?.control.onWarning?.(warning);
    const { locked } = await this.endpoint.start(
      await wasm,
      lock,
      proxy(onProgress),
      proxy(onWarning),
    );
    // A worker that the browser ends sends no event, but its lock comes free.
    if (locked) void navigator.locks.request(lock, () => this.die());
  }

  private async call(module: string, name: string, args: unknown[], control: CallOptions) {
    const id = ++this.lastId;
    const cancel = () => void this.endpoint.cancel(id);
    const enough = () => void this.endpoint.enough(id);
    const outcome = await new Promise<Outcome>((settle, reject) => {
      if (!this.alive) return settle({ crash: '' });
      this.pending.set(id, { control, settle });
      this.started
        .then((): Promise<Outcome> => {
          control.signal?.throwIfAborted();
          control.signal?.addEventListener('abort', cancel);
          control.enough?.addEventListener('abort', enough);
          const ports = args.flat().filter((one) => one instanceof MessagePort);
          return this.endpoint.call(
            transfer({ id, tree: control.tree, module, name, args }, ports),
          );
        })
        .then(settle, reject);
    }).finally(() => {
      this.pending.delete(id);
      control.signal?.removeEventListener('abort', cancel);
      control.enough?.removeEventListener('abort', enough);
    });
    if ('crash' in outcome) this.die();
    control.signal?.throwIfAborted();
    if ('value' in outcome) return outcome.value;
    throw new UserError('refusal' in outcome ? outcome.refusal : notice('workerDied'));
  }

  private die(): void {
    if (!this.alive) return;
    this.close();
    this.onDeath();
  }
}
