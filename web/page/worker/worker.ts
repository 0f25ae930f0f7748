import { expose, transfer } from 'comlink';
import { refuse, UserError } from '../../core/text/notice.ts';
import { Workbench } from '../../core/workbench/workbench.ts';
import { modules } from './modules.ts';
import type { Call, Endpoint } from './protocol.ts';
import type { Session } from './session.ts';

type Functions = Record<string, (...args: unknown[]) => unknown>;

let bench: Workbench;
let report: (id: number, done: number) => void;
const running = new Map<number, AbortController>();

async function invoke(
  { id, module, name, args }: Call,
  signal: AbortSignal,
  handOver: ArrayBuffer[],
): Promise<unknown> {
  if (module === 'bench') return (bench as unknown as Functions)[name]!(...args);
  const loaded = await modules[module as keyof typeof modules]().catch(() =>
    refuse('partNotLoaded'),
  );
  signal.throwIfAborted();
  const control = { signal, onProgress: (done: number) => report(id, done) };
  const session: Session = { bench, table: bench.table, control, handOver };
  return (loaded as unknown as Functions)[name]!(session, ...args);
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
  async start(wasm, lock, onProgress) {
    bench = await Workbench.create(wasm);
    report = onProgress;
    return { locked: await holdForLife(lock) };
  },

  async call(call) {
    const controller = new AbortController();
    running.set(call.id, controller);
    try {
      const handOver: ArrayBuffer[] = [];
      return transfer({ value: await invoke(call, controller.signal, handOver) }, handOver);
    } catch (error) {
      if (error instanceof UserError) return { refusal: error.notice };
      if (error instanceof WebAssembly.RuntimeError) return { crash: error.message };
      if (controller.signal.aborted) return { value: undefined };
      throw error;
    } finally {
      running.delete(call.id);
    }
  },

  cancel(id) {
    running.get(id)?.abort();
  },
} satisfies Endpoint);
