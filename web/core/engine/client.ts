import loadEngine, { type MainModule, type Session } from '../../../build/wasm/engine.js';
import { type Control, checkpoint } from '../control.ts';
import type { ColumnValues } from '../table/types.ts';
import { type NoticeCode, UserError } from '../text/notice.ts';
import type { Reports } from './reports.ts';

/** A column as the engine takes it. Numbers have no levels. */
export interface EngineColumn {
  values: ColumnValues;
  levels?: number;
}

interface Answer<Value> {
  value: Value;
  refusal?: NoticeCode;
  figure?: number;
  fault?: string;
}

/** Cells that a job visits between looks at the clock: a few milliseconds' worth. */
const BUDGET = 1_000_000;
const MS_BETWEEN_CHECKPOINTS = 50;

/** The one holder of anything that lives in wasm memory. */
export class EngineClient {
  private readonly session: Session;
  private readonly columns = new Map<ColumnValues, { id: number; levels?: number }>();

  private constructor(private readonly module: MainModule) {
    this.session = new module.Session();
  }

  static async create(wasm: WebAssembly.Module): Promise<EngineClient> {
    const module = await new Promise<MainModule>((resolve, reject) => {
      const instantiateWasm = (
        imports: WebAssembly.Imports,
        ready: (instance: WebAssembly.Instance) => void,
      ) => WebAssembly.instantiate(wasm, imports).then(ready, reject);
      loadEngine({ instantiateWasm }).then(resolve, reject);
    });
    return new EngineClient(module);
  }

  /** Wasm memory never shrinks, so this is also its peak. */
  get memoryBytes(): number {
    return this.module.memoryBytes();
  }

  call<Method extends keyof Reports>(
    method: Method,
    ...args: Parameters<Session[Method]>
  ): Reports[Method] {
    const answer: Answer<Reports[Method]> = Reflect.apply(this.session[method], this.session, args);
    if (answer.refusal) throw new UserError({ code: answer.refusal, args: [answer.figure] });
    if (answer.fault) throw new Error(`The engine failed in ${method}: ${answer.fault}`);
    return answer.value;
  }

  /** The engine keeps a column, and its sorted order, for as long as the same array is used. */
  columnId(column: EngineColumn): number {
    const held = this.columns.get(column.values);
    if (held && held.levels === column.levels) return held.id;
    if (held) this.call('dropColumn', held.id);
    const id = this.call('addColumn', column);
    this.columns.set(column.values, { id, levels: column.levels });
    return id;
  }

  dropColumnsBut(wanted: EngineColumn[]): void {
    const kept = new Set(wanted.map(({ values }) => values));
    for (const [values, { id }] of this.columns) {
      if (kept.has(values)) continue;
      this.call('dropColumn', id);
      this.columns.delete(values);
    }
  }

  /** Runs a job to its end, and then `finish` at once; the job is dropped whatever happens. */
  async run<Result>(job: number, control: Control, finish: () => Result): Promise<Result> {
    try {
      let since = performance.now();
      for (let done = 0; done < 1; done = this.call('advance', job, BUDGET)) {
        if (performance.now() - since < MS_BETWEEN_CHECKPOINTS) continue;
        await checkpoint(control, done);
        since = performance.now();
      }
      control.signal?.throwIfAborted();
      return finish();
    } finally {
      this.call('dropJob', job);
    }
  }
}
