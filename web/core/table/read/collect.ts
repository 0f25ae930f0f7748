// Pours rows into columns, passing over what is not data and refusing what would shift a cell.
import { type Notice, notice, refuse } from '../../text/notice.ts';
import { CellWriter, tidy } from '../cells.ts';
import { limits } from '../limits.ts';
import type { Cells } from '../types.ts';
import { isNumber } from '../values/numbers.ts';
import { isComment, isRule, type Layout } from './layout.ts';
import type { Batch, Row } from './split.ts';

const TOTAL = /^((grand |sub)?totals?|summe|gesamt|[合总總小]\s*[计計])[:：]?$/i;
/** These can be categories too, so they need a gap in their row as well. */
const STATISTIC = /^(sum|average|mean|平均值?)[:：]?$/i;
const NOTE = /^(?!\d).*[:：]|^\(\d+ rows?\)$|^[#*注]/;
const isBlank = (field: string) => field.trim() === '';

/** Rows wait this long before they are stored, since notes and totals are known by coming last. */
const TAIL_ROWS = 12;

export class Collector {
  rowCount = 0;
  blankRows = 0;
  private readonly writers: CellWriter[];
  /** The fields from the first that has a name to the last. */
  private readonly width: number;
  private readonly firstNamed: number;
  private readonly layout: Layout;
  private readonly padShortRows: boolean;
  private capacity = 0;
  private waiting: Row[] = [];
  private readonly found = {
    repeatedHeaders: [] as number[],
    commentsSkipped: [] as number[],
    shortRowsPadded: [] as number[],
  };

  /** `padShortRows`: empty cells at the end of a row may have been trimmed off. */
  constructor(layout: Layout, padShortRows: boolean) {
    const { names } = layout;
    if (names.length > limits.columns) refuse('tooManyColumns', limits.columns);
    this.layout = layout;
    this.padShortRows = padShortRows;
    this.writers = names.map(() => new CellWriter());
    this.width = names.findLastIndex(Boolean) + 1 || names.length;
    this.firstNamed = names.findIndex(Boolean);
  }

  add({ rows, done }: Batch): void {
    const all = this.waiting.concat(rows.filter((row) => this.isData(row)));
    this.reserve(this.rowCount + all.length, done);
    this.waiting = all.splice(-TAIL_ROWS);
    for (const row of all) this.store(row);
  }

  finish(): { columns: Cells[]; notices: Notice[] } {
    const tail = this.waiting;
    const notices: Notice[] = [];
    while (this.rowCount + tail.length > 1 && tail.at(-1)?.fields.every(isBlank)) {
      tail.pop();
      this.blankRows++;
    }
    while (this.rowCount + tail.length > 1 && tail.length > 0 && this.isFooter(tail)) {
      const { line, fields } = tail.pop()!;
      notices.unshift(
        notice('footerSkipped', line, tidy(fields.find((field) => !isBlank(field))!)),
      );
    }
    for (const row of tail) this.store(row);
    for (const code of ['repeatedHeaders', 'commentsSkipped', 'shortRowsPadded'] as const) {
      const lines = this.found[code];
      if (lines.length > 0) notices.push(notice(code, lines.length, lines[0]!));
    }
    return { columns: this.writers.map((writer) => writer.finish()), notices };
  }

  private isData(row: Row): boolean {
    const { fields, line } = row;
    const { names, firstLine } = this.layout;
    if (line < firstLine) return false;
    // In a table of one column, a blank line is a missing value.
    if (names.length > 1 && fields.every(isBlank)) {
      if (fields.length > 1) this.blankRows++;
      return false;
    }
    if ((line === firstLine || fields.length < this.width) && isRule(row)) return false;
    if (fields.length < this.width && isComment(row)) {
      this.found.commentsSkipped.push(line);
      return false;
    }
    const repeated =
      this.width > 1 &&
      fields[this.firstNamed]?.includes(names[this.firstNamed]!) &&
      names.every((name, at) => name === tidy(fields[at] ?? ''));
    if (repeated) this.found.repeatedHeaders.push(line);
    return !repeated;
  }

  /** Whether the last of these rows is a note or a total. */
  private isFooter(tail: Row[]): boolean {
    const { fields, line } = tail.at(-1)!;
    const at = fields.findIndex((field) => !isBlank(field));
    const [label = '', ...others] = fields.map(tidy).filter(Boolean);
    const above = tail.slice(0, -1);
    const isValue = this.writers[at]?.has(label) || above.some((row) => row.fields[at] === label);
    if (this.width < 2 || isValue || isNumber(label)) return false;
    const gap = others.length + 1 < this.width;
    if (TOTAL.test(label) || (gap && STATISTIC.test(label))) return others.every(isNumber);
    const setApart = line > (above.at(-1)?.line ?? line) + 1;
    const short = fields.length < this.width;
    if (others.length > 0) return short && (setApart || NOTE.test(label));
    return (
      NOTE.test(label) || (short && /\s/.test(label)) || (setApart && (short || this.width > 2))
    );
  }

  private store({ fields, line }: Row): void {
    const { writers } = this;
    if (fields.length < this.width) {
      if (!this.padShortRows) refuse('tooFewFields', line, fields.length, this.width);
      this.found.shortRowsPadded.push(line);
    } else if (fields.length > writers.length && !fields.slice(writers.length).every(isBlank)) {
      refuse('tooManyFields', line, fields.length, writers.length);
    }
    for (let at = 0; at < writers.length; at++) writers[at]!.push(fields[at] ?? '');
    this.rowCount++;
  }

  /** Sizes the columns by the share read so far, so that they are seldom copied. */
  private reserve(needed: number, done: number): void {
    if (needed <= this.capacity) return;
    const most = Math.min(limits.rows, Math.floor(limits.cells / this.writers.length));
    // Far past the limit, the share read is proof enough, and saves the wait.
    if (needed > most || needed / done > 2 * most) refuse('tooManyRows', most, this.writers.length);
    const expected = done < 1 ? Math.max((1.03 * needed) / done, 1.2 * needed) : needed;
    this.capacity = Math.min(most, Math.ceil(expected));
    for (const writer of this.writers) writer.reserve(this.capacity);
  }
}
