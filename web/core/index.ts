// The library under Node.
import { newWorkbench } from './engine/node.ts';
import type { Library } from './library/api.ts';
import { createLibrary } from './library/library.ts';

export type * from './library/api.ts';
export { UserError } from './text/notice.ts';

const library = createLibrary(newWorkbench);

/** Trains a tree. Bad input rejects with a `UserError`. */
export const train: Library['train'] = library.train;
/** Opens a link, or a saved file's text or bytes. */
export const open: Library['open'] = library.open;
