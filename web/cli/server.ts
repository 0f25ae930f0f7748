import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { USUAL_PORT } from '../core/link/address.ts';
import { refuse } from '../core/text/notice.ts';
import { reasonOf, words } from './terminal.ts';

const HOST = '127.0.0.1';
const ANY_PORT = 0;

const mediaTypes = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.wasm', 'application/wasm'],
  ['.svg', 'image/svg+xml'],
  ['.woff2', 'font/woff2'],
]);

/** The files are read beforehand and a request only looks one up, so no path reaches the disk. */
function siteListener(): RequestListener {
  const site = fileURLToPath(new URL('../site', import.meta.url));
  const names = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter(extname);
  const files = new Map(
    names.map((name) => [`/${name.replaceAll(sep, '/')}`, readFileSync(join(site, name))]),
  );
  return ({ method, url = '' }, response) => {
    const path = url.replace(/\?.*/, '').replace(/^\/$/, '/index.html');
    const file = files.get(path);
    if (method !== 'GET' && method !== 'HEAD')
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (!file) response.writeHead(404).end();
    else {
      const type = mediaTypes.get(extname(path)) ?? 'application/octet-stream';
      response
        .writeHead(200, {
          'Content-Type': type,
          'Cache-Control': 'no-cache',
          'X-Content-Type-Options': 'nosniff',
        })
        .end(file);
    }
  };
}

/** Without a port, it takes the usual one, or any that is free. */
export async function serve(port?: number): Promise<void> {
  const server = createServer(siteListener());
  const listen = async (on: number) => once(server.listen(on, HOST), 'listening');
  const listening =
    port === undefined ? listen(USUAL_PORT).catch(() => listen(ANY_PORT)) : listen(port);
  await listening.catch((error) => refuse('cannotServe', reasonOf(error)));
  console.log(words.serving(`http://${HOST}:${(server.address() as AddressInfo).port}/`));
}
