import { readFileSync } from 'node:fs';
import { type Plugin, transformWithOxc } from 'vite';

/** Chrome 109 is the last for Windows 7, and Safari 16.4 the first with wasm's SIMD. */
export const OLDEST = { chrome: '109', safari: '16.4', firefox: '128' };

export const targets = Object.entries({ ...OLDEST, ios: OLDEST.safari }).map((pair) =>
  pair.join(''),
);

/** Gives the page and its worker the polyfills, ahead of everything else that they import. */
export const polyfills = (): Plugin => ({
  name: 'melontree:polyfills',
  enforce: 'pre',
  transform: {
    filter: { id: /web\/page\/(main\.tsx|worker\/worker\.ts)(\?worker_file.*)?$/ },
    handler: (code) => `import '/boot/polyfills.ts';${code}`,
  },
});

const GATE = 'web/boot/gate.ts';

/** Writes the gate into the page, where it runs even if no file can be loaded. */
export const gate = ({ oneFile = false } = {}): Plugin => ({
  name: 'melontree:gate',
  async transformIndexHtml(html) {
    const { code } = await transformWithOxc(readFileSync(GATE, 'utf8'), GATE, {
      define: { ONE_FILE: String(oneFile) },
    });
    return {
      html: html.replace(/\{(chrome|safari|firefox)\}/g, (_, name: 'chrome') => OLDEST[name]),
      tags: [{ tag: 'script', children: `{\n${code}}`, injectTo: 'head' }],
    };
  },
});
