// Pours rows into columns, passing over what is not data and refusing what would shift a cell.
import { type Notice, notice, refuse } from '../../text/notice.ts';
import { CellWriter, tidy } from '../cells.ts';
import { limits } from '../limits.ts';
import type { Cells } from '../types.ts';
import { isBlank, isComment, isEllipsis, isFooter, isRule, isSubtotal, labelOf } from './asides.ts';
import type { Layout } from './layout.ts';
import type { Batch, Row } from './split.ts';

type Remark =
  'commentsSkipped' | 'ellipsesSkipped' | 'totalsSkipped' | 'repeatedHeaders' | 'shortRowsPadded';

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
  private readonly remarks = new Map<Remark, { count: number; first: Row }>();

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
    while (this.rowCount + tail.length > 1 && tail.length > 0 && this.endsInFooter(tail)) {
      const row = tail.pop()!;
      notices.unshift(notice('footerSkipped', row.line, labelOf(row)));
    }
    for (const row of tail) this.store(row);
    for (const [code, { count, first }] of this.remarks) {
      notices.push(
        code === 'totalsSkipped'
          ? notice(code, count, first.line, labelOf(first))
          : notice(code, count, first.line),
      );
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
    // Dashes in every cell of a later row are missing values.
    const mayBeRule =
      line === firstLine || fields.length < this.width || fields[0]!.startsWith('=');
    if (mayBeRule && isRule(row)) return false;
    const aside = this.width > 1 && this.kindOfAside(row);
    if (aside) this.remark(aside, row);
    return !aside;
  }

  private kindOfAside(row: Row): Remark | undefined {
    const { fields } = row;
    const { names } = this.layout;
    if (fields.length < this.width && isComment(row)) return 'commentsSkipped';
    if (isEllipsis(row)) return 'ellipsesSkipped';
    if (isSubtotal(row)) return 'totalsSkipped';
    const repeated =
      fields[this.firstNamed]?.includes(names[this.firstNamed]!) &&
      names.every((name, at) => name === tidy(fields[at] ?? ''));
    return repeated ? 'repeatedHeaders' : undefined;
  }

  private remark(code: Remark, row: Row): void {
    const { count, first } = this.remarks.get(code) ?? { count: 0, first: row };
    this.remarks.set(code, { count: count + 1, first });
  }

  /** A row that begins with one of its column's values is data, whatever it looks like. */
  private endsInFooter(tail: Row[]): boolean {
    const [row, above] = [tail.at(-1)!, tail.slice(0, -1)];
    const [at, label] = [row.fields.findIndex((field) => !isBlank(field)), labelOf(row)];
    const isValue =
      this.writers[at]?.has(label) || above.some(({ fields }) => fields[at] === label);
    return !isValue && isFooter(row, this.width, above.at(-1)?.line);
  }

  private store(row: Row): void {
    const { fields, line } = row;
    const { writers } = this;
    if (fields.length < this.width) {
      if (!this.padShortRows) refuse('tooFewFields', line, fields.length, this.width);
      this.remark('shortRowsPadded', row);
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
