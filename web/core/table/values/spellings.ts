import { textAt } from '../cells.ts';
import { memo } from '../memo.ts';
import type { Column } from '../types.ts';
import { parseCell } from './convert.ts';

const MOST_SPELLINGS = 12;

/** A cell such as `1,200` is stored as a number, whatever its mark means. One for each count of decimals. */
function groupedNumbers({ cells, format }: Column): string[] {
  if (!cells.mark || cells.mark === format.decimal) return [];
  const rowOf = new Map<number, number>();
  cells.codes.forEach((code, row) => {
    if (code < 0 && !rowOf.has(code)) rowOf.set(code, row);
  });
  return Array.from(rowOf.values(), (row) => textAt(cells, row));
}

/**
 * The ways in which a column writes numbers or dates other than plainly, such as `$1,111.11` or
 * `1111/1/1`. Every digit is made a 1, so that they give no row away.
 */
export const spellingsOf = memo((column: Column): string[] => {
  const { cells, format } = column;
  const texts = [...cells.words, ...groupedNumbers(column)];
  const masked = new Set(texts.map((text) => text.replace(/\d/g, '1')));
  const unusual = [...masked].filter(
    (text) => !Number.isNaN(parseCell(text, format)) && parseCell(text, format) !== Number(text),
  );
  const oneOfEach = new Map(
    unusual.map((text) => [text.replace(/1+/g, (run) => (run.length === 4 ? run : '1')), text]),
  );
  return [...oneOfEach.values()].slice(0, MOST_SPELLINGS);
});
