// The site's engine comes in two parts: the functions that the first view runs, and the rest.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type Plugin, runnerImport } from 'vite';
import { run } from '../../scripts/lib/system.js';
import { binaryenTool, wasmFeatureFlags } from '../../scripts/lib/toolchain.js';
import { WASM } from './engine.ts';

const FOLDER = 'build/engine-parts';
const [INSTRUMENTED, PROFILE] = [`${FOLDER}/instrumented.wasm`, `${FOLDER}/profile`];
const [FIRST, REST] = [`${FOLDER}/engine.wasm`, `${FOLDER}/engine-rest.wasm`];

async function split(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  // With reference types, the placeholders would get a second table, which the worker does not expect.
  const flags = [...wasmFeatureFlags, '--disable-reference-types'];
  const command = [await binaryenTool('wasm-split'), ...flags, WASM];
  await run([...command, '--instrument', '-o', INSTRUMENTED]);
  const { module } = await runnerImport<typeof import('./rehearsal.ts')>(
    '/web/bundle/rehearsal.ts',
  );
  writeFileSync(PROFILE, await module.profile(readFileSync(INSTRUMENTED)));
  await run([...command, '--profile', PROFILE, '--export-prefix', '%', '-o1', FIRST, '-o2', REST]);
}

export const engineInParts = (): Plugin => ({
  name: 'melontree:engine-in-parts',
  apply: 'build',
  enforce: 'pre',
  buildStart: split,
  load: {
    filter: { id: /wasm\/engine\.wasm\?url$|worker\/rest-address\.ts$/ },
    handler(id) {
      const file = id.includes('.wasm') ? FIRST : REST;
      const name = file.slice(FOLDER.length + 1);
      const reference = this.emitFile({ type: 'asset', name, source: readFileSync(file) });
      return `export default import.meta.ROLLUP_FILE_URL_${reference};`;
    },
  },
});
