// Reference material may lie in a folder `shared` beside the checkout. It is read in place, and the
// tests that need it are skipped where it is absent.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

// Not from this file's own place, which changes when the benchmark is bundled.
const folder = resolve('../shared');

export const hasShared = existsSync(join(folder, 'reference'));
export const NO_SHARED = 'needs the reference material in ../shared';

export const sharedPath = (...parts: string[]) => join(folder, ...parts);
export const sharedText = (...parts: string[]) => readFileSync(sharedPath(...parts), 'utf8');
export const sharedJson = (...parts: string[]) => JSON.parse(sharedText(...parts));
export const sharedFiles = (...parts: string[]) => readdirSync(sharedPath(...parts)).sort();
