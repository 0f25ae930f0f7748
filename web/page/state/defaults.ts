// The page's defaults, which suit the table. Each is written into the settings, where it shows.

import type { Settings } from '../../core/settings/definitions.ts';

export interface TableShape {
  rows: number;
  regression: boolean;
}

const TEXTBOOK_ROWS = 100;
const READABLE_LEAVES = 12;
const TEST_SHARE = 0.2;

/** The limit that keeps an unpruned tree readable; a textbook's table needs none. */
export function readableLeaves(rows: number): number | undefined {
  return rows > TEXTBOOK_ROWS ? READABLE_LEAVES : undefined;
}

/** `picked`: the algorithm that the user last picked. */
export function startingSettings(
  { rows, regression }: TableShape,
  picked?: Settings['algorithm'],
): Partial<Settings> {
  const maxLeaves = readableLeaves(rows);
  const algorithm = regression ? 'cart' : (picked ?? (maxLeaves ? 'cart' : 'id3'));
  return { algorithm, ...(maxLeaves && { maxLeaves, test: TEST_SHARE }) };
}
