// What a visitor's first minute asks of the engine. The functions that this runs load with the page.
import { rowDots } from '../core/picture/dots.ts';
import { readTable } from '../core/table/index.ts';
import { Tree } from '../core/tree/tree.ts';
import { type FittedTree, Workbench } from '../core/workbench/workbench.ts';

const OPENING_SAMPLES = ['play-tennis', 'watermelon-2.0'];
const ALGORITHMS = ['id3', 'c45', 'cart'] as const;
const PAGE_BYTES = 65_536;

function explore(fitted: FittedTree): void {
  const tree = new Tree(fitted.model.tree);
  rowDots(fitted, tree);
  fitted.partition();
  fitted.stage({ splits: 1 });
  for (const id of tree.walk()) {
    fitted.explain(id);
    for (const { name } of fitted.model.schema.features) fitted.profile(id, name);
  }
}

async function visit(workbench: Workbench): Promise<void> {
  for (const id of OPENING_SAMPLES) {
    const table = await readTable({ kind: 'sample', id });
    let reuse: FittedTree | undefined;
    for (const algorithm of ALGORITHMS) {
      const plan = { settings: { algorithm } };
      const fitted = await workbench.train(table, plan, { reuse, onWarning() {} });
      explore(fitted);
      reuse?.dispose();
      reuse = fitted;
    }
  }
}

/** `instrumented` comes from `wasm-split --instrument`, and the result is for its `--profile`. */
export async function profile(instrumented: BufferSource): Promise<Uint8Array> {
  let exports: WebAssembly.Exports = {};
  const workbench = await Workbench.create(
    await WebAssembly.compile(instrumented),
    async (wasm, imports) => {
      const instance = await WebAssembly.instantiate(wasm, imports);
      exports = instance.exports;
      return instance;
    },
  );
  await visit(workbench);
  const memory = Object.values(exports).find((each) => each instanceof WebAssembly.Memory)!;
  const write = exports.__write_profile as (at: number, room: number) => number;
  const bytes = write(0, 0);
  const at = memory.grow(Math.ceil(bytes / PAGE_BYTES)) * PAGE_BYTES;
  return new Uint8Array(memory.buffer, at, write(at, bytes));
}
