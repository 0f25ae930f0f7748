import { memo } from '../memo.ts';
import type { Column } from '../types.ts';
import { parseCell } from './convert.ts';

const MOST_SPELLINGS = 12;

/**
 * The ways in which a column writes numbers or dates other than plainly, such as `$1,111.11` or
 * `1111/1/1`. Every digit is made a 1, so that they give no row away.
 */
export const spellingsOf = memo(({ cells, format }: Column): string[] => {
  const masked = new Set(cells.words.map((word) => word.replace(/\d/g, '1')));
  const unusual = [...masked].filter(
    (text) => !Number.isNaN(parseCell(text, format)) && parseCell(text, format) !== Number(text),
  );
  const oneOfEach = new Map(
    unusual.map((text) => [text.replace(/1+/g, (run) => (run.length === 4 ? run : '1')), text]),
  );
  return [...oneOfEach.values()].slice(0, MOST_SPELLINGS);
});
