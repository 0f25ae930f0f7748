import loadEngine, {
  type ClassHandle,
  type ColumnHandle,
  type Job,
  type MainModule,
} from '../../../build/wasm/engine.js';
import { type Control, checkpoint } from '../control.ts';
import type { ColumnValues, Schema } from '../table/types.ts';
import { type NoticeCode, notice, UserError } from '../text/notice.ts';

/** A column as the engine takes it. Numbers have no levels. */
export interface EngineColumn {
  values: ColumnValues;
  levels: number | undefined;
}

export function columnsOf({ features }: Schema, values: ColumnValues[]): EngineColumn[] {
  return values.map((column, index) => {
    const feature = features[index];
    return {
      values: column,
      levels: feature?.type === 'categorical' ? feature.levels.length : undefined,
    };
  });
}

/** Cells that a job visits between looks at the clock: a few milliseconds' worth. */
const BUDGET = 1_000_000;
const MS_BETWEEN_CHECKPOINTS = 50;
const ENORMOUS_NODES = 500_000;

/** Objects in wasm memory that are freed together. */
export class Allocations {
  freed = false;
  private readonly objects = new Set<Pick<ClassHandle, 'delete'>>();

  add<Owned extends Pick<ClassHandle, 'delete'>>(object: Owned): Owned {
    this.objects.add(object);
    return object;
  }

  remove(object: ClassHandle): void {
    if (this.objects.delete(object)) object.delete();
  }

  free(): void {
    this.freed = true;
    for (const object of this.objects) object.delete();
    this.objects.clear();
  }
}

interface SharedColumn {
  column: ColumnHandle;
  levels?: number;
  users: number;
}

export type Instantiate = (
  wasm: WebAssembly.Module,
  imports: WebAssembly.Imports,
) => Promise<WebAssembly.Instance>;

/** One instance of the wasm module. */
export class EngineClient {
  private readonly columns = new WeakMap<ColumnValues, SharedColumn>();

  private constructor(private readonly module: MainModule) {}

  static async create(
    wasm: WebAssembly.Module,
    instantiate: Instantiate = WebAssembly.instantiate,
  ): Promise<EngineClient> {
    const module = await new Promise<MainModule>((resolve, reject) => {
      const instantiateWasm = (
        imports: WebAssembly.Imports,
        ready: (instance: WebAssembly.Instance) => void,
      ) => instantiate(wasm, imports).then(ready, reject);
      loadEngine({ instantiateWasm }).then(resolve, reject);
    });
    return new EngineClient(module);
  }

  /** Makes one call into the engine, and throws what that failed with. */
  call<Value>(call: (module: MainModule) => Value): Value {
    const value = call(this.module);
    const failure = this.module.takeFailure();
    if (!failure) return value;
    if (!failure.refused) throw new Error(`The engine failed: ${failure.what}`);
    throw new UserError({ code: failure.what as NoticeCode, args: [failure.figure] });
  }

  /** Trees that are trained on the same array share one column, and so its sorted order. */
  shareColumn(given: EngineColumn, owner: Allocations): ColumnHandle {
    const known = this.columns.get(given.values);
    const shared =
      known?.users && known.levels === given.levels
        ? known
        : { column: this.call((wasm) => wasm.addColumn(given)), levels: given.levels, users: 0 };
    this.columns.set(given.values, shared);
    shared.users++;
    owner.add({ delete: () => --shared.users === 0 && shared.column.delete() });
    return shared.column;
  }

  /** Runs a job to its end, or until it has done `enough`; it is freed whatever happens. */
  async run<Result>(
    job: Job & { result(): Result },
    control: Control,
    enough = () => false,
  ): Promise<Result> {
    try {
      let since = performance.now();
      let warn = control.onWarning;
      for (let done = 0; done < 1 && !enough(); done = this.call(() => job.advance(BUDGET))) {
        const nodes = warn ? this.call((wasm) => wasm.expectedNodes(job)) : 0;
        if (nodes > ENORMOUS_NODES) {
          warn?.(notice('enormousTree', Number(nodes.toPrecision(1))));
          warn = undefined;
        }
        if (performance.now() - since < MS_BETWEEN_CHECKPOINTS) continue;
        await checkpoint(control, done);
        since = performance.now();
      }
      control.signal?.throwIfAborted();
      return this.call(() => job.result());
    } finally {
      job.delete();
    }
  }
}
