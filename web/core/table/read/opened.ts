import type { Notice } from '../../text/notice.ts';
import type { NamedCells, Reading, SourceLine } from '../types.ts';
import type { Batch } from './split.ts';

/** Where a table starts, and what its columns are called. */
export interface Layout {
  /** One for each field of a row; empty where the header gives none. */
  names: string[];
  header: boolean;
  /** Rows from this line on are data. */
  firstLine: number;
  /** The rows before that. */
  above: SourceLine[];
  /** What else the file says of each field. */
  declarations?: Omit<NamedCells, 'name' | 'cells'>[];
  notices: Notice[];
  newRules?: boolean;
}

/** An input of any format, ready to give its rows. */
export interface Opened {
  batches: Iterable<Batch>;
  reading: Omit<Reading, 'header'>;
  notices: Notice[];
  /** Present where the format declares it. */
  layout?: Layout;
  /** Has the last word on the columns, once all the rows are in. */
  finish?(columns: NamedCells[]): NamedCells[];
  mayHaveRowNames?: boolean;
  /** The first edition would not read it alike. This may come to light as the rows are read. */
  newRules?: boolean;
}
