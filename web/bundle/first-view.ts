// What keeps the site's first view small.
import type { Plugin, Rolldown } from 'vite';

/** Gives an error its code for a message, so that a Chinese reader need not fetch the English. */
export const codesForMessages = (): Plugin => ({
  name: 'melontree:codes-for-messages',
  apply: 'build',
  load: {
    filter: { id: /core\/text\/fallback\.ts$/ },
    handler: () =>
      'export const fallback = { notices: new Proxy({}, { get: (_, code) => () => code }) };',
  },
});

const ENTRIES = /web\/(index\.html|page\/main\.tsx|page\/worker\/worker\.ts)/;
const DRAWS = /web\/page\/(?!worker\/)|worker\/connection|\0worker:|preact|d3-(sel|tra|zoom|drag)/;

/** Three files compress a tenth better than the fifty that sharing would otherwise cut them into. */
export const chunks: Rolldown.CodeSplittingGroup[] = [
  // Apart, or they would run only after the chunks on which their own chunk depends.
  { name: 'polyfills', test: /core-js|boot\/polyfills/ },
  { name: 'core', tags: ['$initial'], test: (id) => !ENTRIES.test(id) && !DRAWS.test(id) },
  { name: 'page', tags: ['$initial'], test: (id) => !ENTRIES.test(id) },
];
