import { isLink } from '../link/address.ts';
import { readLink } from '../link/link.ts';
import { readFile } from './file.ts';
import type { Saved } from './types.ts';

/** Reads a link, or the text of a saved file. */
export const readSaved = (text: string): Saved => (isLink(text) ? readLink(text) : readFile(text));
