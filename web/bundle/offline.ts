import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Plugin, transformWithOxc } from 'vite';

const SOURCE = 'web/page/storage/service-worker.ts';

/** Writes the service worker, with the list of this release's files. */
export const offline = (): Plugin => ({
  name: 'melontree:offline',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const files = Object.keys(bundle).sort();
      const digest = createHash('sha256');
      for (const file of files.map((name) => bundle[name]!)) {
        digest.update(file.type === 'chunk' ? file.code : file.source);
      }
      const { code } = await transformWithOxc(readFileSync(SOURCE, 'utf8'), SOURCE, {
        define: {
          RELEASE: JSON.stringify(digest.digest('hex').slice(0, 12)),
          RELEASE_FILES: JSON.stringify(files),
        },
      });
      this.emitFile({ type: 'asset', fileName: 'service-worker.js', source: code });
    },
  },
});
