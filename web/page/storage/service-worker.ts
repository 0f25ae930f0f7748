// Keeps a whole release, so that the site runs with the network off. The page itself is asked for
// afresh on every visit, which is how a new release arrives; every other file's name changes with
// its content. web/bundle/offline.ts fills in the two constants.
declare const RELEASE: string;
declare const RELEASE_FILES: string[];

interface LastingEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The part of a service worker's scope used here; its own types clash with the page's. */
const scope = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: LastingEvent) => void): void;
};

/** A classroom's wifi may connect and then say nothing. */
const PATIENCE_MS = 3000;
/** A tab that is still open may yet load a part of the release before this one. */
const RELEASES_KEPT = 2;

const home = scope.registration.scope;
const pageFile = `${home}index.html`;
const cachePrefix = `melontree ${home} `;
const cacheName = cachePrefix + RELEASE;

async function keepRelease(): Promise<void> {
  // Made anew, so that the order of the caches is that of their installation.
  await caches.delete(cacheName);
  const cache = await caches.open(cacheName);
  await cache.addAll(RELEASE_FILES.map((file) => new Request(file, { cache: 'no-cache' })));
  await scope.skipWaiting();
}

async function dropOldReleases(): Promise<void> {
  const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  await Promise.all(ours.slice(0, -RELEASES_KEPT).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

async function freshestPage(request: Request): Promise<Response> {
  const kept = await caches.match(pageFile, { cacheName, ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = await Promise.race([
    fetch(request, { cache: 'no-cache' }).catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  // A copy, because a response that some host redirected cannot answer a navigation.
  return fresh && fresh.status < 400 ? fresh : new Response(kept.body, kept);
}

async function keptFile(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

scope.addEventListener('install', (event) => event.waitUntil(keepRelease()));
scope.addEventListener('activate', (event) => event.waitUntil(dropOldReleases()));
scope.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, '');
  if (address === home || address === pageFile) event.respondWith(freshestPage(request));
  else if (address.startsWith(`${home}assets/`)) event.respondWith(keptFile(request));
});
