// More workers for the length of one question. They share no memory with the first, which sends
// each its own copy of the table through a port.
import type { Host } from '../state/host.ts';
import type { TreeWithRows } from '../state/trees.ts';

/** Below this many cells in all its fits, a job ends before another worker has started. */
const LEAST_CELLS = 2_000_000;
const MOST_HELPERS = 7;
/** A helper's table, its sorted columns and a growing tree. */
const BYTES_A_CELL = 60;
const BYTES_A_WORKER = 100e6;

function helperCount({ spare }: Host, { model: { scores, schema } }: TreeWithRows, fits: number) {
  const cells = (scores.train.tableRows ?? scores.train.rows) * schema.features.length;
  if (cells * fits < LEAST_CELLS) return 0;
  const fitting = Math.floor(spare.bytes / (BYTES_A_WORKER + cells * BYTES_A_CELL));
  return Math.min(spare.cores, fitting, fits - 1, MOST_HELPERS);
}

/**
 * Lends `use` a port to each helper that so many fits like `of` are worth; there may be none. It must
 * stop on `signal`: at `ending`, or when a helper dies, after which it is called again without any.
 */
export async function withHelpers<Value>(
  host: Host,
  of: TreeWithRows,
  fits: number,
  ending: AbortSignal,
  use: (ports: MessagePort[], signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  ending.throwIfAborted();
  const death = new AbortController();
  ending.addEventListener('abort', () => death.abort(), { signal: death.signal });
  const workers = Array.from({ length: helperCount(host, of, fits) }, () =>
    host.startWorker(() => death.abort()),
  );
  const ports = workers.map((worker) => {
    const { port1, port2 } = new MessageChannel();
    const serving = worker.api().assistant.serve(port2);
    serving.catch(() => death.abort());
    return port1;
  });
  try {
    return await use(ports, death.signal);
  } catch (error) {
    if (ending.aborted || !death.signal.aborted) throw error;
  } finally {
    for (const worker of workers) worker.close();
  }
  return use([], ending);
}
