import { describe, test } from 'vitest';
import { hasShared, NO_SHARED } from './shared.ts';

/** A suite that reads ../shared. Without it the body never runs, and one skipped test says why. */
export function describeShared(name: string, body: () => void) {
  if (hasShared) describe(name, body);
  else test.skip(`${name}: ${NO_SHARED}`);
}
