// The library in browsers. Its engine is inside a script, so no bundler needs telling about wasm.
import { createLibrary } from './library/library.ts';
import { Workbench } from './workbench/workbench.ts';

export { UserError } from './text/notice.ts';

export const { train, open } = createLibrary(async () => {
  const [{ default: address }, { toUint8Array }] = await Promise.all([
    import('../../build/wasm/engine.wasm?url&inline'),
    import('js-base64'),
  ]);
  // Not fetched, which a page's content security policy may forbid.
  const bytes = toUint8Array(address.slice(address.indexOf(',') + 1));
  return Workbench.create(await WebAssembly.compile(bytes as BufferSource));
});
