// Knows the rows that stand in a table without being its data: rules, comments, totals and notes.
import { tidy } from '../cells.ts';
import { isNumber } from '../values/numbers.ts';
import type { Row } from './split.ts';

const TOTAL = /^((grand |sub)?totals?|summe|gesamt|[合总總小]\s*[计計]|.* (total|汇总))[:：]?$/i;
/** These can be categories too, so they count only at the end, and with a gap in their row. */
const STATISTIC = /^(sum|average|mean|平均值?)[:：]?$/i;
const NOTE = /^(?!\d).*(:(?!\w)|：)|^[([]\d+ rows?\b|^[#*注]/;

export const isBlank = (field: string) => field.trim() === '';
export const isComment = ({ fields }: Row) => /^(#|\/\/)/.test(fields[0] ?? '');
const contentOf = ({ fields }: Row) => fields.map(tidy).filter(Boolean);
export const labelOf = (row: Row) => contentOf(row)[0] ?? '';

/** A line drawn in characters: Markdown's `|:--|`, or a database client's `+----+` or `├──┼──┤`. */
export function isRule({ fields }: Row): boolean {
  return (
    fields.some((field) => /[-=─═—]{2}|:-|-:/.test(field)) &&
    fields.every((field) => /^[-:=+—\s\u2500-\u257f]*$/.test(field))
  );
}

/** What pandas, or a writer, puts in place of the rows that are not shown. */
export function isEllipsis({ fields }: Row): boolean {
  return fields.every((field) => /^\s*(\.{2,}|[…⋮·]+)\s*$/.test(field));
}

/** A total's label and figures, with the other columns left empty. It may stand anywhere. */
export function isSubtotal(row: Row): boolean {
  const at = row.fields.findIndex(Boolean);
  if (!row.fields.includes('', at) || !TOTAL.test(row.fields[at] ?? '')) return false;
  return contentOf(row).slice(1).every(isNumber);
}

/** Whether a full row that begins with this could be blank, a rule, dots or a total. */
export const mayBeginAside = (label: string) =>
  /^[-:=+—.…⋮·\s\u2500-\u257f]*$/.test(label) || TOTAL.test(label);

/** Whether the last row of a table, which follows the one on `lineAbove`, is a note or a total. */
export function isFooter(row: Row, width: number, lineAbove = row.line): boolean {
  const [label = '', ...others] = contentOf(row);
  if (width < 2 || isNumber(label)) return false;
  const gap = others.length + 1 < width;
  if (TOTAL.test(label) || (gap && STATISTIC.test(label))) {
    return others.every((text) => isNumber(text) || /^[-—/]+$/.test(text));
  }
  const setApart = row.line > lineAbove + 1;
  const short = row.fields.length < width;
  if (others.length > 0) return short && (setApart || NOTE.test(label));
  return NOTE.test(label) || (short && /\s/.test(label)) || (setApart && (short || width > 2));
}
