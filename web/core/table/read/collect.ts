// Pours rows into columns, passing over what is not data and refusing what would shift a cell.
import { type Notice, notice, refuse } from '../../text/notice.ts';
import { CellWriter, tidy } from '../cells.ts';
import { limits } from '../limits.ts';
import type { Cells, LineRole, ReadOptions } from '../types.ts';
import { isNumber } from '../values/numbers.ts';
import { isBlank, isComment, isEllipsis, isFooter, isRule, isSubtotal, labelOf } from './asides.ts';
import { LineLog, LOGGED_ROWS } from './lines.ts';
import type { Layout } from './opened.ts';
import { isAllData } from './regular.ts';
import type { Block } from './scanner.ts';
import type { Batch, Row } from './split.ts';
import { beginsWithTotal, hasKnownValue, isTotal } from './totals.ts';

type Aside = 'commentsSkipped' | 'ellipsesSkipped' | 'rulesSkipped' | 'totalsSkipped';
type Remark = Aside | 'repeatedHeaders' | 'shortRowsPadded' | 'asidesKept';

const ROLES: Record<Aside | 'repeatedHeaders', LineRole> = {
  commentsSkipped: 'comment',
  ellipsesSkipped: 'dots',
  rulesSkipped: 'rule',
  totalsSkipped: 'total',
  repeatedHeaders: 'repeat',
};

interface Manner extends Pick<ReadOptions, 'separator' | 'skipLast' | 'edition'> {
  /** Keeps full rows that look like totals or notes. */
  everyRow: boolean;
  /** The format has no titles, totals or notes. */
  onlyData: boolean;
}

const labelAt = ({ fields }: Row) => fields.findIndex((field) => !isBlank(field));

/** Rows wait this long before they are stored, since notes and totals are known by coming last. */
const TAIL_ROWS = 12;
/** A total may be followed by a mean and the like. */
const SUMMARY_ROWS = 3;

export class Collector {
  rowCount = 0;
  blankRows = 0;
  /** The first edition would keep a row that this one skips. */
  newRules = false;
  readonly log = new LineLog();
  private readonly writers: CellWriter[];
  /** The fields from the first that has a name to the last. */
  private readonly width: number;
  private readonly firstNamed: number;
  private capacity = 0;
  private waiting: Row[] = [];
  /** A block is stored whole only once another follows, since its last rows may be the table's. */
  private held: Batch | undefined;
  /** The rows that the user may have had skipped, with the one before them. */
  private ending: Row[] = [];
  private readonly remarks = new Map<Remark, { count: number; first: Row; last: Row }>();

  constructor(
    private readonly layout: Layout,
    private readonly manner: Manner,
  ) {
    const { names } = layout;
    if (names.length > limits.columns) refuse('tooManyColumns', limits.columns);
    for (const line of layout.above) this.log.skip(line, line.role);
    this.writers = names.map(() => new CellWriter());
    this.width = names.findLastIndex(Boolean) + 1 || names.length;
    this.firstNamed = names.findIndex(Boolean);
  }

  add(batch: Batch): void {
    const { held } = this;
    this.held = batch.block && this.takesWhole(batch.block) ? batch : undefined;
    if (held && this.held) this.storeBlock(held.block!, held.done);
    else if (held) this.addRows(held);
    if (!this.held) this.addRows(batch);
  }

  private takesWhole(block: Block): boolean {
    return (
      this.manner.skipLast === undefined &&
      this.rowCount >= LOGGED_ROWS &&
      block.height >= TAIL_ROWS + LOGGED_ROWS &&
      isAllData(block, this.layout.names)
    );
  }

  private storeBlock(block: Block, done: number): void {
    const { width, height } = block;
    this.store(this.waiting.splice(0));
    this.reserve(this.rowCount + height, done);
    for (let at = 0; at < width; at++)
      this.writers[at]!.pushEvery(width, block, at, width * height);
    this.rowCount += height;
  }

  private addRows({ rows: given, done }: Batch): void {
    const rows = this.beforeEnding(given);
    const isValue = this.valuesAmong(this.waiting.concat(rows));
    const all = this.waiting.concat(rows.filter((row) => this.isData(row, isValue)));
    this.reserve(this.rowCount + all.length + this.ending.length, done);
    this.waiting = all.splice(-TAIL_ROWS);
    this.store(all);
  }

  /** `whole`: these were all the rows, so the last of them may be notes or totals. */
  finish(whole: boolean): { columns: Cells[]; notices: Notice[] } {
    if (this.held) this.addRows(this.held);
    const notices: Notice[] = [];
    if (!whole) this.store(this.waiting);
    else if (this.manner.skipLast !== undefined) notices.push(...this.endAsChosen());
    else if (this.manner.onlyData) this.store(this.waiting);
    else notices.push(...this.endByGuess());
    for (const [code, { count, first }] of this.remarks) {
      notices.push(
        code === 'totalsSkipped' || code === 'asidesKept'
          ? notice(code, count, first.line, labelOf(first))
          : notice(code, count, first.line),
      );
    }
    const columns = this.columns();
    if (whole && !this.manner.onlyData && beginsWithTotal(columns, this.rowCount))
      notices.push(notice('totalOnTop'));
    return { columns, notices };
  }

  private columns(): Cells[] {
    return this.writers.map((writer) => writer.finish());
  }

  private beforeEnding(rows: Row[]): Row[] {
    const { skipLast } = this.manner;
    if (skipLast === undefined) return rows;
    const all = this.ending.concat(rows.filter(({ line }) => line >= this.layout.firstLine));
    let held = 0;
    const last = all.findLastIndex(({ fields }) => !fields.every(isBlank) && held++ === skipLast);
    this.ending = all.splice(Math.max(0, last));
    return all;
  }

  private endAsChosen(): Notice[] {
    const rows = this.ending.filter(({ fields }) => !fields.every(isBlank));
    const last = rows.length > this.manner.skipLast! ? rows.shift() : undefined;
    for (const row of rows) this.log.skip(row, 'chosen');
    this.store(this.waiting);
    if (!last) return [];
    const doubtful = isSubtotal(last) || isTotal(last.fields, this.columns());
    this.store([last]);
    return doubtful ? [notice('totalKept', last.line, labelOf(last))] : [];
  }

  private endByGuess(): Notice[] {
    const tail = this.waiting;
    const notices: Notice[] = [];
    const skip = (row: Row, role: LineRole) => {
      this.log.skip(row, role);
      notices.unshift(notice('footerSkipped', row.line, labelOf(row)));
    };
    const several = () => this.rowCount + tail.length > 1 && tail.length > 0;
    while (several() && tail.at(-1)!.fields.every(isBlank)) {
      tail.pop();
      this.blankRows++;
    }
    while (several() && (this.endsInFooter(tail) || this.isBeside(tail.at(-1)!))) {
      if (isSubtotal(tail.at(-1)!) || this.keeps(tail.at(-1)!)) break;
      const row = tail.pop()!;
      skip(row, row.fields.filter(isNumber).length > 0 ? 'total' : 'note');
    }
    this.store(tail.splice(0, tail.length - SUMMARY_ROWS));
    return [...this.storeUpToTotal(tail), ...notices];
  }

  private storeUpToTotal(rows: Row[]): Notice[] {
    for (const [at, row] of rows.entries()) {
      const [columns, after] = [this.columns(), rows.slice(at + 1)];
      const summed =
        this.manner.edition !== 1 &&
        this.remarks.get('asidesKept')?.last !== row &&
        !after.some((each) => isNumber(labelOf(each)) || hasKnownValue(each.fields, columns)) &&
        isTotal(row.fields, columns);
      if (summed && !this.keeps(row)) {
        this.newRules = true;
        for (const each of [row, ...after]) this.log.skip(each, 'total');
        return [
          notice('sumsSkipped', row.line),
          ...after.map((each) => notice('footerSkipped', each.line, labelOf(each))),
        ];
      }
      this.store([row]);
    }
    return [];
  }

  /** Whether a row has nothing under any name: a jotting beside the table. */
  private isBeside({ fields }: Row): boolean {
    const beside = this.manner.edition !== 1 && fields.slice(0, this.width).every(isBlank);
    this.newRules ||= beside;
    return beside;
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
    if (this.manner.onlyData) return true;
    // In a table of one column, a blank line is a missing value.
    if (names.length > 1 && fields.every(isBlank)) {
      if (fields.length > 1) this.blankRows++;
      return false;
    }
    const aside = this.kindOfAside(row);
    if (aside === 'rulesSkipped' && (this.manner.separator === '|' || fields.length < this.width))
      return false;
    if (aside === 'totalsSkipped' && isValue(row)) return true;
    if (aside && this.keeps(row)) return true;
    const remark = aside ?? (this.repeatsHeader(row) && 'repeatedHeaders');
    if (remark) {
      this.remark(remark, row);
      this.log.skip(row, ROLES[remark]);
    }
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
    const kept = this.manner.everyRow && row.fields.length >= this.width;
    if (kept) this.remark('asidesKept', row);
    return kept;
  }

  private remark(code: Remark, row: Row): void {
    const { count, first } = this.remarks.get(code) ?? { count: 0, first: row };
    this.remarks.set(code, { count: count + 1, first, last: row });
  }

  /** A row that begins with one of its column's values is data, whatever it looks like. */
  private endsInFooter(tail: Row[]): boolean {
    const [row, above] = [tail.at(-1)!, tail.slice(0, -1)];
    const [at, label] = [labelAt(row), labelOf(row)];
    const isValue =
      this.writers[at]?.has(label) || above.some(({ fields }) => fields[at] === label);
    return !isValue && isFooter(row, this.width, above.at(-1)?.line);
  }

  private store(rows: Row[]): void {
    this.log.keep(rows, this.rowCount);
    for (const row of rows) this.storeRow(row);
  }

  private storeRow(row: Row): void {
    const { fields, line } = row;
    const { writers } = this;
    if (fields.length < this.width) {
      // Empty cells at the end of a row are often trimmed off with their tabs.
      if (this.manner.separator !== '\t') refuse('tooFewFields', line, fields.length, this.width);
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
