import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const INLINE_SCRIPT = /<script[^>]*>([\s\S]*?)<\/script>/g;

function policyFor(html: string): string {
  const hashes = [...html.matchAll(INLINE_SCRIPT)].flatMap(([, code]) =>
    code ? `'sha256-${createHash('sha256').update(code).digest('base64')}'` : [],
  );
  return [
    "default-src 'self' blob: data:",
    ["script-src 'self' 'wasm-unsafe-eval'", ...hashes].join(' '),
    "worker-src 'self' blob:",
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Forbids the built page to reach any other host. It hashes inlined scripts, so it goes last. */
export const contentSecurityPolicy = (): Plugin => ({
  name: 'melontree:content-security-policy',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.html')) continue;
        const html = String(file.source);
        const tag = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}">`;
        file.source = html.replace(/<meta charset[^>]*>/i, `$&\n    ${tag}`);
        if (file.source === html) this.error('The policy needs a <meta charset> to follow.');
      }
    },
  },
});
