// Looks at the first rows to find where the table starts and what its columns are called.
import { type Notice, notice } from '../../text/notice.ts';
import { tidy } from '../cells.ts';
import { parseDate } from '../values/dates.ts';
import { isMarkerAmongNumbers } from '../values/markers.ts';
import { isNumber } from '../values/numbers.ts';
import { isComment, isEllipsis, isFooter, isRule, labelOf } from './asides.ts';
import { commonest } from './commonest.ts';
import type { Row } from './split.ts';

export interface Layout {
  /** One for each field of a row; empty where the header gives none. */
  names: string[];
  header: boolean;
  /** Rows from this line on are data. */
  firstLine: number;
  notices: Notice[];
}

export const HEAD_ROWS = 200;
const NUMBERS_TO_TELL = 20;
/** Fewer rows than this do not show what their table's rows are like. */
const LEAST_BODY = 4;

const filled = ({ fields }: Row) => fields.filter(Boolean).length;
const isQuantity = (text: string) => isNumber(text) || !Number.isNaN(parseDate(text, 'day-first'));

/** What each cell of `row` suggests, given the cells beneath it. */
function evidence(row: Row, body: Row[]) {
  const votes = { overNumbers: 0, unlikeBelow: 0, likeBelow: 0 };
  // Files joined end to end repeat their header, which is no sign that it is data.
  const others = body.filter(({ fields }) => fields.some((text, at) => text !== row.fields[at]));
  row.fields.forEach((text, at) => {
    if (!text || isMarkerAmongNumbers(text)) return;
    const below = others
      .map(({ fields }) => fields[at] ?? '')
      .filter((cell) => cell && !isMarkerAmongNumbers(cell));
    if (below.length === 0) return;
    if (below.slice(0, NUMBERS_TO_TELL).every(isQuantity)) {
      votes[isQuantity(text) ? 'likeBelow' : 'overNumbers']++;
    } else if (below.includes(text)) votes.likeBelow++;
    else if (new Set(below).size <= below.length / 2) votes.unlikeBelow++;
  });
  return votes;
}

function looksLikeData(row: Row, body: Row[]): boolean {
  const { overNumbers, unlikeBelow, likeBelow } = evidence(row, body);
  const numbers = row.fields.filter((text) => /^[\d.]+$/.test(text)).map(Number);
  // Columns are also named by numbers: 0, 1, 2, or a run of years.
  if (numbers.length > 2 && numbers.every((value, at) => value === at)) return false;
  if (unlikeBelow > 0 && numbers.every((value, at) => !(value <= numbers[at - 1]!))) return false;
  return overNumbers === 0 && likeBelow > unlikeBelow && likeBelow >= filled(row) / 2;
}

function isTitle(row: Row, below: Row[]): boolean {
  const [next, ...body] = below;
  if (!next) return false;
  const usual = commonest(below.map(filled));
  const width = commonest(below.map(({ fields }) => fields.length));
  if (filled(row) <= usual / 2 && (row.fields[0] || usual > 2)) return true;
  if (isComment(row) && (row.fields.length !== width || filled(row) < usual)) return true;
  if (filled(row) >= filled(next)) return false;
  if (filled(row) === 1 && row.fields[0]) return true;
  // The corner over a column of row names is left blank.
  if (!row.fields[0] && next.fields[0] && filled(row) === filled(next) - 1) return false;
  const { overNumbers, unlikeBelow, likeBelow } = evidence(next, body);
  return likeBelow === 0 && overNumbers + unlikeBelow > 0;
}

/** Units, types or the lower half of a header: words over numbers, and nothing like the rows. */
function continuesHeader(header: Row, [row, ...body]: Row[]): boolean {
  if (row?.fields.length !== header.fields.length || body.length < LEAST_BODY) return false;
  const { overNumbers, likeBelow } = evidence(row, body);
  return overNumbers > 0 && likeBelow === 0 && !row.fields.some(isQuantity);
}

/** A heading merged over two rows leaves a gap in one of them. */
const joined = (upper: Row, lower: Row) =>
  lower.fields.map((name, at) => name || (at > 0 && upper.fields[at]) || '');

/** The names, from the header and any row above or below that is part of it; and its last row. */
function wholeHeader(above: Row | undefined, first: Row, body: Row[]) {
  if (continuesHeader(first, body)) {
    const last = body[0]!;
    const grouped = first.fields.some((name, at) => at > 0 && !name && last.fields[at]);
    return { written: grouped ? joined(first, last) : joined(last, first), last };
  }
  const underGroups = above?.line === first.line - 1 && filled(above) > 1;
  return { written: underGroups ? joined(above, first) : first.fields, last: first };
}

/** R writes no name over its row names, so its header is one field short. */
function hasRowNames(header: Row, below: Row[]): boolean {
  const width = header.fields.length + 1;
  const body = below.filter(
    (row, at) => at < below.length - 1 || !isFooter(row, width, below[at - 1]?.line),
  );
  const firsts = body.map(({ fields }) => fields[0]!);
  return (
    body.every(({ fields }) => fields.length === width) &&
    body.some(({ fields }) => fields[width - 1]) &&
    firsts.every((text) => !/^-?\d*[.,]\d+$/.test(text)) &&
    new Set(firsts).size === body.length &&
    evidence({ ...header, fields: ['', ...header.fields] }, body).likeBelow === 0
  );
}

/** Undefined where there is nothing but blank rows. */
export function findLayout(
  head: Row[],
  header: boolean | undefined,
  mayHaveRowNames = false,
): Layout | undefined {
  const rows = head
    .filter(({ fields }) => fields.some(Boolean))
    .slice(0, HEAD_ROWS)
    .map(({ fields, line }) => ({ fields: fields.map(tidy), line }))
    .filter((row) => filled(row) > 0 && !isRule(row) && !isEllipsis(row));
  if (rows.length === 0) return undefined;
  const start = rows.findIndex((row, at) => !isTitle(row, rows.slice(at + 1)));
  const [first, ...body] = rows.slice(start) as [Row, ...Row[]];
  const notices: Notice[] = [];
  if (start > 0) {
    notices.push(notice('titleSkipped', start, labelOf(rows[0]!), first.line));
  }
  if (!(header ?? !looksLikeData(first, body))) {
    if (header === undefined) notices.push(notice('noHeader', first.line));
    return { names: first.fields.map(() => ''), header: false, firstLine: first.line, notices };
  }
  const { written, last } = wholeHeader(rows[start - 1], first, body);
  if (last !== first) notices.push(notice('secondHeaderRow', last.line, labelOf(last)));
  const names = written.map((name) => name.replace(/\s*\n\s*/g, ' '));
  if (mayHaveRowNames && hasRowNames(first, body)) {
    names.unshift('');
    notices.push(notice('rowNames'));
  }
  return { names, header: true, firstLine: last.line + 1, notices };
}
