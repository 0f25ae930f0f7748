import type { Plugin } from 'vite';

const INLINE = '?worker&inline';

/**
 * Builds the site's worker with the page, so that the two share their chunks and both load rare
 * parts on demand. It starts from a blob, because the page's policy binds no worker loaded by URL.
 */
export const sharedWorker = (): Plugin => ({
  name: 'melontree:shared-worker',
  apply: 'build',
  enforce: 'pre',
  async resolveId(source, importer) {
    if (!source.endsWith(INLINE)) return undefined;
    const entry = await this.resolve(source.slice(0, -INLINE.length), importer);
    return `\0worker:${this.emitFile({ type: 'chunk', id: entry!.id })}`;
  },
  load(id) {
    const [, reference] = id.split('\0worker:');
    if (!reference) return undefined;
    return `
      const code = 'import ' + JSON.stringify(import.meta.ROLLUP_FILE_URL_${reference});
      const address = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
      export default class extends Worker {
        constructor() { super(address, { type: 'module' }); }
      }`;
  },
});
