// Looks at the first rows to find where the table starts and what its columns are called.
import { type Notice, notice, refuse } from '../../text/notice.ts';
import { tidy } from '../cells.ts';
import type { LineRole, ReadOptions, SourceLine } from '../types.ts';
import { isNewMarker } from '../values/markers.ts';
import { isBound } from '../values/numbers.ts';
import { parseTime } from '../values/times.ts';
import { isComment, isEllipsis, isFooter, isRule, labelOf } from './asides.ts';
import { commonest } from './commonest.ts';
import { evidence, filled, isPlainNumber, isQuantity } from './evidence.ts';
import type { Layout } from './opened.ts';
import { findPreamble, isResponse, type Preamble } from './preamble.ts';
import type { Row } from './split.ts';

export const HEAD_ROWS = 200;
/** Fewer rows than this do not show what their table's rows are like. */
const LEAST_BODY = 4;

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
  // It is the next row that is too long.
  if (filled(row) === width && filled(next) > width) return false;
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

/** The names, from the header and any row above or below that is part of it. */
function wholeHeader(above: Row | undefined, first: Row, below: Row | undefined): string[] {
  if (below?.fields.some(isResponse))
    return first.fields.map((name, at) => name || below.fields[at]!);
  if (below) {
    const grouped = first.fields.some((name, at) => at > 0 && !name && below.fields[at]);
    return grouped ? joined(first, below) : joined(below, first);
  }
  const underGroups = above?.line === first.line - 1 && filled(above) > 1;
  return underGroups ? joined(above, first) : first.fields;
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

/** The row with its bounds and times as plain numbers, and its newer markers as an older one. */
function plainly({ fields, line }: Row): Row {
  const plain = (text: string) => {
    if (isPlainNumber(text)) return text;
    if (isBound(text) || !Number.isNaN(parseTime(text))) return '1';
    return isNewMarker(text) ? '?' : text;
  };
  return { fields: fields.map(plain), line };
}

/** Which of the rows are above the data, counting from the first that is no title. */
function guessPreamble(rows: Row[], { header, edition }: ReadOptions, titled: boolean): Preamble {
  const latest = edition !== 1;
  // Names may be bounds, as of age groups; but then all the rows under them are not.
  const [first, ...body] = rows.map((row, at) => (latest && at > 0 ? plainly(row) : row));
  const found = latest && header !== false ? findPreamble([first!, ...body], titled) : undefined;
  if (found && (found.length > 1 || found.declarations)) return found;
  if (!(header ?? !looksLikeData(first!, body))) return { length: 0, names: 0 };
  return { length: continuesHeader(first!, body) ? 2 : 1, names: 0 };
}

/** Where the table starts among the rows, by the user's word as far as there is one. */
function findStart(rows: Row[], options: ReadOptions): Preamble & { start: number } {
  const { header, headerLine, firstLine } = options;
  const pointed = header !== false && headerLine !== undefined;
  const start = pointed
    ? rows.findIndex(({ line }) => line === headerLine)
    : rows.findIndex((row, at) => !isTitle(row, rows.slice(at + 1)));
  if (start < 0) refuse('noSuchLine', headerLine!);
  const guessed = guessPreamble(
    rows.slice(start),
    pointed ? { ...options, header: true } : options,
    start > 0,
  );
  const preamble = { ...guessed, start, ...(pointed && { names: 0 }) };
  if (firstLine === undefined) return preamble;
  if (pointed && firstLine <= headerLine) refuse('dataAboveHeader', firstLine, headerLine);
  const first = rows.findIndex(({ line }) => line >= firstLine);
  if (first < 0) refuse('noSuchLine', firstLine);
  if (guessed.length === 0 || first <= start) return { start: first, length: 0, names: 0 };
  return { ...preamble, length: first - start, names: Math.min(preamble.names, first - start - 1) };
}

function layoutOf(rows: Row[], options: ReadOptions, mayHaveRowNames: boolean): Layout {
  const { start, length, names: place, declarations } = findStart(rows, options);
  const [at, end] = [start + place, start + length];
  const first = rows[at]!;
  const chosen = {
    above: options.headerLine !== undefined,
    below: options.firstLine !== undefined,
  };
  const roleOf = (index: number): LineRole => {
    if (index === at) return 'header';
    if (index < at) return chosen.above || (chosen.below && length === 0) ? 'chosen' : 'title';
    return chosen.below ? 'chosen' : 'description';
  };
  const above = rows
    .slice(0, end)
    .map((row, index): SourceLine => ({ ...row, role: roleOf(index) }));
  const notices: Notice[] = [];
  const titles = above.filter(({ role }) => role === 'title');
  if (titles[0])
    notices.push(notice('titleSkipped', titles.length, labelOf(titles[0]), first.line));
  if (length === 0) {
    if (options.header === undefined) notices.push(notice('noHeader', first.line));
    const names = first.fields.map(() => '');
    return { names, header: false, firstLine: first.line, above, notices };
  }
  for (const row of above.filter(({ role }) => role === 'description')) {
    notices.push(notice('secondHeaderRow', row.line, labelOf(row)));
  }
  const below = at + 1 < end && !declarations && !chosen.below ? rows[at + 1] : undefined;
  const written = wholeHeader(chosen.above ? undefined : rows[at - 1], first, below);
  const names = written.map((name) => name.replace(/\s*\n\s*/g, ' '));
  if (mayHaveRowNames && hasRowNames(first, rows.slice(end))) {
    names.unshift('');
    notices.push(notice('rowNames'));
  }
  return { names, header: true, firstLine: rows[end - 1]!.line + 1, above, declarations, notices };
}

/** Undefined where there is nothing but blank rows. */
export function findLayout(head: Row[], options: ReadOptions, mayHaveRowNames = false) {
  const named = Math.max(options.headerLine ?? 0, options.firstLine ?? 0);
  const filledRows = head.filter(({ fields }) => fields.some(Boolean));
  const rows = filledRows
    .slice(0, filledRows.filter(({ line }) => line < named).length + HEAD_ROWS)
    .map(({ fields, line }) => ({ fields: fields.map(tidy), line }))
    .filter((row) => filled(row) > 0 && !isRule(row) && !isEllipsis(row));
  if (rows.length === 0) return undefined;
  const layout = layoutOf(rows, options, mayHaveRowNames);
  if (options.edition === 1) return layout;
  const gist = ({ names, firstLine, declarations }: Layout) =>
    JSON.stringify([names, firstLine, declarations]);
  const older = layoutOf(rows, { ...options, edition: 1, header: layout.header }, mayHaveRowNames);
  return { ...layout, newRules: gist(older) !== gist(layout) };
}
