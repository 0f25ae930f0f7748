// Pours rows into columns, passing over what is not data and refusing what would shift a cell.
import { type Notice, notice, refuse } from '../../text/notice.ts';
import { CellWriter, tidy } from '../cells.ts';
import { limits } from '../limits.ts';
import type { Cells } from '../types.ts';
import { isBlank, isComment, isEllipsis, isFooter, isRule, isSubtotal, labelOf } from './asides.ts';
import type { Layout } from './layout.ts';
import type { Batch, Row } from './split.ts';

type Aside = 'commentsSkipped' | 'ellipsesSkipped' | 'rulesSkipped' | 'totalsSkipped';
type Remark = Aside | 'repeatedHeaders' | 'shortRowsPadded' | 'asidesKept';

const labelAt = ({ fields }: Row) => fields.findIndex((field) => !isBlank(field));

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
  private readonly separator: string | undefined;
  private readonly everyRow: boolean;
  private capacity = 0;
  private waiting: Row[] = [];
  private readonly remarks = new Map<Remark, { count: number; first: Row }>();

  constructor(layout: Layout, separator: string | undefined, everyRow: boolean) {
    const { names } = layout;
    if (names.length > limits.columns) refuse('tooManyColumns', limits.columns);
    this.layout = layout;
    this.separator = separator;
    this.everyRow = everyRow;
    this.writers = names.map(() => new CellWriter());
    this.width = names.findLastIndex(Boolean) + 1 || names.length;
    this.firstNamed = names.findIndex(Boolean);
  }

  add({ rows, done }: Batch): void {
    const isValue = this.valuesAmong(this.waiting.concat(rows));
    const all = this.waiting.concat(rows.filter((row) => this.isData(row, isValue)));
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
      if (isSubtotal(tail.at(-1)!) || this.keeps(tail.at(-1)!)) break;
      const row = tail.pop()!;
      notices.unshift(notice('footerSkipped', row.line, labelOf(row)));
    }
    for (const row of tail) this.store(row);
    for (const [code, { count, first }] of this.remarks) {
      notices.push(
        code === 'totalsSkipped' || code === 'asidesKept'
          ? notice(code, count, first.line, labelOf(first))
          : notice(code, count, first.line),
      );
    }
    return { columns: this.writers.map((writer) => writer.finish()), notices };
  }

  /** Tells whether a row's label is one of its column's values, here or in the rows before. */
  private valuesAmong(rows: Row[]): (row: Row) => boolean {
    const keyOf = (row: Row) => `${labelAt(row)} ${labelOf(row)}`;
    let values: Set<string> | undefined;
    return (row) => {
      values ??= new Set(rows.filter((other) => !isSubtotal(other)).map(keyOf));
      return values.has(keyOf(row)) || Boolean(this.writers[labelAt(row)]?.has(labelOf(row)));
    };
  }

  private isData(row: Row, isValue: (row: Row) => boolean): boolean {
    const { fields, line } = row;
    const { names, firstLine } = this.layout;
    if (line < firstLine) return false;
    // In a table of one column, a blank line is a missing value.
    if (names.length > 1 && fields.every(isBlank)) {
      if (fields.length > 1) this.blankRows++;
      return false;
    }
    const aside = this.kindOfAside(row);
    if (aside === 'rulesSkipped' && (this.separator === '|' || fields.length < this.width))
      return false;
    if (aside === 'totalsSkipped' && isValue(row)) return true;
    if (aside && this.keeps(row)) return true;
    const remark = aside ?? (this.repeatsHeader(row) && 'repeatedHeaders');
    if (remark) this.remark(remark, row);
    return !remark;
  }

  private kindOfAside(row: Row): Aside | undefined {
    const { fields, line } = row;
    const short = fields.length < this.width;
    // Dashes in every cell of a later row are missing values.
    const mayBeRule = line === this.layout.firstLine || short || fields[0]!.startsWith('=');
    if (mayBeRule && isRule(row)) return 'rulesSkipped';
    if (this.width < 2) return undefined;
    if (short && isComment(row)) return 'commentsSkipped';
    if (isEllipsis(row)) return 'ellipsesSkipped';
    return isSubtotal(row) ? 'totalsSkipped' : undefined;
  }

  private repeatsHeader({ fields }: Row): boolean {
    const { names } = this.layout;
    return (
      this.width > 1 &&
      Boolean(fields[this.firstNamed]?.includes(names[this.firstNamed]!)) &&
      names.every((name, at) => name === tidy(fields[at] ?? ''))
    );
  }

  /** Whether a row that looks like no data stays all the same, which is then reported. */
  private keeps(row: Row): boolean {
    const kept = this.everyRow && row.fields.length >= this.width;
    if (kept) this.remark('asidesKept', row);
    return kept;
  }

  private remark(code: Remark, row: Row): void {
    const { count, first } = this.remarks.get(code) ?? { count: 0, first: row };
    this.remarks.set(code, { count: count + 1, first });
  }

  /** A row that begins with one of its column's values is data, whatever it looks like. */
  private endsInFooter(tail: Row[]): boolean {
    const [row, above] = [tail.at(-1)!, tail.slice(0, -1)];
    const [at, label] = [labelAt(row), labelOf(row)];
    const isValue =
      this.writers[at]?.has(label) || above.some(({ fields }) => fields[at] === label);
    return !isValue && isFooter(row, this.width, above.at(-1)?.line);
  }

  private store(row: Row): void {
    const { fields, line } = row;
    const { writers } = this;
    if (fields.length < this.width) {
      // Empty cells at the end of a row are often trimmed off with their tabs.
      if (this.separator !== '\t') refuse('tooFewFields', line, fields.length, this.width);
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
