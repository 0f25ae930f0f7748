import type { LineRole, SourceLine } from '../types.ts';
import type { Row } from './split.ts';

const MOST_SKIPPED = 30;
const [FIRST_ROWS, LAST_ROWS] = [5, 2];
/** Rows further than this from both ends of the table need not be offered to the log. */
export const LOGGED_ROWS = Math.max(FIRST_ROWS, LAST_ROWS);

/** Keeps the lines that a preview shows: those skipped, and the first and last rows of data. */
export class LineLog {
  private readonly skipped: SourceLine[] = [];
  private readonly rows: SourceLine[] = [];

  skip({ fields, line }: Row, role: LineRole): void {
    // The last ones stay, since notes and totals come at the end.
    if (this.skipped.length === MOST_SKIPPED) this.skipped.splice(MOST_SKIPPED / 2, 1);
    this.skipped.push({ fields, line, role });
  }

  /** `rows` are those of the table from `first` on. */
  keep(rows: Row[], first: number): void {
    const line = (at: number): SourceLine => ({ ...rows[at]!, role: 'data', row: first + at });
    const leading = Math.max(0, Math.min(rows.length, FIRST_ROWS - first));
    for (let at = 0; at < leading; at++) this.rows.push(line(at));
    for (let at = Math.max(leading, rows.length - LAST_ROWS); at < rows.length; at++) {
      if (this.rows.push(line(at)) > FIRST_ROWS + LAST_ROWS) this.rows.splice(FIRST_ROWS, 1);
    }
  }

  get lines(): SourceLine[] {
    return [...this.skipped, ...this.rows].sort((a, b) => a.line - b.line);
  }
}
