// Held-out rows as people type them: a share, a count, or row numbers and ranges.
import { limits } from '../table/limits.ts';

/** `size` is a share below 1, and otherwise a count. */
export interface HeldOut {
  size: number | null;
  rows: number[] | null;
}

const plain = (text: string) => text.normalize('NFKC').trim();

/** Such as `4, 5, 11-15`. What is no row number stays text, so that a refusal can quote it. */
export function parseRowList(text: string): (number | string)[] {
  const parts = plain(text)
    .replace(/\s*(?:[-–—~至到]|\.\.)\s*/g, '-')
    .split(/[\s,、;]+/);
  const rows = new Set<number | string>();
  for (const part of parts.filter(Boolean)) {
    const [, from = '0', to = from] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    if (+from < 1 || +from > +to || +to > Math.max(+from, limits.rows)) rows.add(part);
    else for (let step = 0; step <= +to - +from; step++) rows.add(+from + step);
  }
  return [...rows];
}

/** Undefined where the text is none of the four. */
export function parseHeldOut(typed: string): HeldOut | undefined {
  const text = plain(typed);
  if (text === '') return { size: null, rows: null };
  const sized = (size: number, right: boolean) => (right ? { size, rows: null } : undefined);
  // No row is numbered 0, so `0,3` is a decimal and `2,000` a count.
  const share = /^(\d*[.,]?\d+)\s*%$|^(0?[.,]\d+)$/.exec(text);
  if (share) {
    const size = Number(
      share[1] ? `${share[1].replace(',', '.')}e-2` : share[2]!.replace(',', '.'),
    );
    return sized(size, size < 1);
  }
  if (/^\d+$|^\d{1,3}[, ]0\d\d$/.test(text)) {
    const size = Number(text.replace(/\D/, ''));
    return sized(size, Number.isSafeInteger(size));
  }
  const rows = parseRowList(text);
  const whole = rows.length > 0 && rows.every((row) => typeof row === 'number');
  return whole ? { size: null, rows } : undefined;
}

/** What `parseHeldOut` reads back as the same. Named rows take the place of a size. */
export function formatHeldOut({ size, rows }: HeldOut): string {
  if (!rows?.length) {
    if (size === null) return '';
    return size > 0 && size < 1 ? `${Number((size * 100).toPrecision(15))}%` : String(size);
  }
  // A number alone would be a count.
  if (rows.length === 1) return `${rows[0]}-${rows[0]}`;
  const runs: [number, number][] = [];
  for (const row of rows) {
    const last = runs.at(-1);
    if (last && last[1] === row - 1) last[1] = row;
    else runs.push([row, row]);
  }
  return runs
    .map(([from, to]) => (to === from ? from : `${from}${to === from + 1 ? ', ' : '-'}${to}`))
    .join(', ');
}
