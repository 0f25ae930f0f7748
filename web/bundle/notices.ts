import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** Shared by the page's build and its worker's, which runs inside it. */
const bundled = new Set<string>();

const read = (...path: string[]) => readFileSync(join(...path), 'utf8').trim();

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(read(folder, 'package.json'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `# ${name} ${version} (${license})\n\n${file ? read(folder, file) : ''}`;
}

export const notePackages = (): Plugin => ({
  name: 'melontree:note-packages',
  renderChunk(_, { moduleIds }) {
    for (const id of moduleIds) {
      const folder = PACKAGE_FOLDER.exec(id)?.[0];
      if (folder) bundled.add(folder);
    }
  },
});

/** Ships the licences of what is bundled: as a file, or inside the page where there is only that. */
export const notices = ({ inPage = false } = {}): Plugin => ({
  name: 'melontree:notices',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const parts = [read('LICENSE'), read('NOTICE.md'), ...[...bundled].sort().map(noticeOf)];
      const source = `${parts.join('\n\n')}\n`;
      if (!inPage) this.emitFile({ type: 'asset', fileName: 'notices.txt', source });
      else {
        for (const file of Object.values(bundle)) {
          if (file.type === 'asset' && file.fileName.endsWith('.html')) {
            file.source = `${file.source}<!--\n${source.replaceAll('-->', '->')}-->\n`;
          }
        }
      }
    },
  },
});
