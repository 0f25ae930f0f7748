import { expose, transfer } from 'comlink';
import type { Search } from '../../core/optimal/types.ts';
import { type Notice, notice, refuse, UserError } from '../../core/text/notice.ts';
import { Workbench } from '../../core/workbench/workbench.ts';
import { Context } from './context.ts';
import { instantiateInParts, RestNotLoaded } from './engine-parts.ts';
import { Holdings } from './holdings.ts';
import { modules } from './modules.ts';
import type { Call, Endpoint } from './protocol.ts';

type Functions = Record<string, (...args: unknown[]) => unknown>;

let workbench: Workbench;
const holdings = new Holdings();
let report: (id: number, done: number, search?: Search) => void;
let warn: (id: number, warning: Notice) => void;
const running = new Map<number, { controller: AbortController; enough: AbortController }>();

async function invoke({ module, name, args }: Call, context: Context): Promise<unknown> {
  if (module === 'bench') {
    const tree = name in context.tree ? context.tree : context.fitted;
    return (tree as unknown as Functions)[name]!(...args);
  }
  const loaded = await modules[module as keyof typeof modules]().catch(() =>
    refuse('partNotLoaded'),
  );
  context.control.signal?.throwIfAborted();
  return (loaded as unknown as Functions)[name]!(context, ...args);
}

/** False where locks are not to be had: plain HTTP, and some browsers' `file://`. */
function holdForLife(lock: string): Promise<boolean> {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(false);
    navigator.locks
      .request(lock, () => new Promise(() => resolve(true)))
      .catch(() => resolve(false));
  });
}

expose({
  async start(wasm, lock, onProgress, onWarning) {
    workbench = await Workbench.create(wasm, instantiateInParts);
    report = onProgress;
    warn = onWarning;
    return { locked: await holdForLife(lock) };
  },

  async call(call) {
    const [controller, enough] = [new AbortController(), new AbortController()];
    running.set(call.id, { controller, enough });
    try {
      const onProgress = (done: number, search?: Search) => report(call.id, done, search);
      const onWarning = (warning: Notice) => warn(call.id, warning);
      const control = { signal: controller.signal, enough: enough.signal, onProgress, onWarning };
      const context = new Context(workbench, holdings, control, call.tree);
      return transfer({ value: await invoke(call, context) }, context.handOver);
    } catch (error) {
      if (error instanceof UserError) return { refusal: error.notice };
      if (error instanceof WebAssembly.RuntimeError) return { crash: error.message };
      if (error instanceof RestNotLoaded) {
        return { crash: error.message, refusal: notice('partNotLoaded') };
      }
      if (controller.signal.aborted) return { value: undefined };
      throw error;
    } finally {
      running.delete(call.id);
    }
  },

  cancel(id) {
    running.get(id)?.controller.abort();
  },

  enough(id) {
    running.get(id)?.enough.abort();
  },
} satisfies Endpoint);
