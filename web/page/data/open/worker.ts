// Opening a table, in the worker: its preview, and what is kept when it is read anew.
import { bytesOf } from '../../../core/blob.ts';
import type { Settings } from '../../../core/settings/definitions.ts';
import { carried } from '../../../core/table/carry.ts';
import { type CountHint, countHint } from '../../../core/table/count-hints.ts';
import { applyEdits, prepare, readTable } from '../../../core/table/index.ts';
import { firstLineByEncoding } from '../../../core/table/read/encoding.ts';
import { firstLines } from '../../../core/table/read/index.ts';
import { likelyTargets } from '../../../core/table/targets.ts';
import type { ColumnType, LineRole, Table, TableSource } from '../../../core/table/types.ts';
import { type Notice, notice, UserError } from '../../../core/text/notice.ts';
import type { Work } from '../../../core/work.ts';
import type { Context } from '../../worker/context.ts';
import { withRowsMoved } from '../held-out-rows.ts';
import { type Cell, cellAt, type HowRead, howRead } from '../worker.ts';

/** A larger file is judged by its first rows, and its end is not shown. */
const WHOLE_UP_TO = 8e6;
const ROWS_READ = 5000;
const COLUMNS_SHOWN = 40;
const LINES_OF_REFUSED = 10;

export interface PreviewLine {
  /** 0 for names that no one line holds. */
  line: number;
  /** Absent where the table is refused. */
  role?: LineRole;
  cells: Cell[];
  /** How many rows before it are not shown. */
  hidden: number;
}

export interface Preview {
  /** Why it is refused. Its first lines can still be pointed at. */
  problem?: Notice;
  read?: HowRead;
  size?: { rows: number; columns: number };
  partial: boolean;
  pointable: boolean;
  columns: { name: string; type: ColumnType }[];
  lines: PreviewLine[];
  encodings: { encoding: string; text: string }[];
  likely: string[];
  counts: CountHint;
  /** The target, and the counts if they are wanted. */
  settings: Partial<Settings>;
  notices: Notice[];
}

interface Wanted extends Pick<Work, 'source' | 'reading'> {
  target?: string;
  counted?: boolean;
}

function refusalIn(error: unknown): Notice {
  if (error instanceof UserError) return error.notice;
  throw error;
}

const plain = (fields: string[]): Cell[] =>
  fields.slice(0, COLUMNS_SHOWN).map((text) => ({ text, missing: false }));

function linesOf({ lines = [], columns }: Table): PreviewLine[] {
  const shown = columns.slice(0, COLUMNS_SHOWN);
  let next = 0;
  const listed = lines.map(({ line, role, fields, row }): PreviewLine => {
    if (row === undefined) return { line, role, cells: plain(fields), hidden: 0 };
    const hidden = row - next;
    next = row + 1;
    return { line, role, cells: shown.map((column) => cellAt(column, column.type, row)), hidden };
  });
  if (!lines.some(({ role }) => role === 'header')) {
    const first = listed.findIndex(({ role }) => role === 'data');
    listed.splice(first, 0, { line: 0, role: 'header', cells: [], hidden: 0 });
  }
  return listed;
}

/** What training would make of a table, or why it would refuse. */
function outlook(table: Table, { target: chosen, counted }: Wanted) {
  const counts = countHint(table);
  const likely = counted && counts.classCounts ? [] : likelyTargets(table);
  const target = likely.find((name) => name === chosen) ?? likely[0];
  const settings = { ...(counted && counts), ...(target !== undefined && { target }) };
  try {
    const { schema, columns, notices } = prepare(table, settings);
    const offered = ({ code }: Notice) =>
      code === 'looksLikeCount' || code === 'lookLikeClassCounts';
    return {
      likely,
      counts,
      settings: { ...settings, target: schema.target },
      types: new Map(columns.map(({ name, type }) => [name, type])),
      notices: [
        ...(target === undefined ? [] : [notice('targetChosen', target, schema.classes === null)]),
        ...notices.filter((each) => !offered(each)),
      ],
    };
  } catch (error) {
    return { likely, counts, settings, notices: [refusalIn(error), ...table.notices] };
  }
}

async function encodingsOf(source: TableSource, read?: HowRead) {
  const doubtful =
    source.kind === 'file' && read?.reading.format !== 'xlsx' && read?.reading.encoding !== 'utf-8';
  return doubtful ? firstLineByEncoding(await bytesOf(source.blob.slice(0, WHOLE_UP_TO))) : [];
}

async function refused({ source, reading }: Wanted, problem: Notice): Promise<Preview> {
  const rows = await firstLines(source, reading, LINES_OF_REFUSED).catch((error) => {
    refusalIn(error);
    return [];
  });
  const garbled = problem.code === 'damagedText';
  return {
    problem,
    partial: true,
    pointable: true,
    columns: [],
    lines: rows.map(({ line, fields }) => ({ line, cells: plain(fields), hidden: 0 })),
    encodings: garbled ? await encodingsOf(source) : [],
    likely: [],
    counts: {},
    settings: {},
    notices: [],
  };
}

export async function preview({ control }: Context, wanted: Wanted): Promise<Preview> {
  const { source, reading } = wanted;
  const bulk =
    source.kind === 'file' ? source.blob.size : source.kind === 'text' ? source.text.length : 0;
  const extent = { again: true, enoughRows: bulk > WHOLE_UP_TO ? ROWS_READ : undefined };
  let table: Table;
  try {
    table = await readTable(source, reading, control, extent);
  } catch (error) {
    return refused(wanted, refusalIn(error));
  }
  const { types, notices, ...choices } = outlook(table, wanted);
  const read = howRead(table);
  const partial = table.rowCount >= (extent.enoughRows ?? Number.POSITIVE_INFINITY);
  const pointable = table.reading.format !== 'arff';
  const lines = linesOf(table);
  const encodings = await encodingsOf(source, read);
  const shownOtherwise = [
    ...['titleSkipped', 'secondHeaderRow', 'footerSkipped', 'sumsSkipped'],
    ...(encodings.length > 1 ? ['encodingGuessed'] : []),
  ];
  return {
    ...choices,
    read,
    size: { rows: partial ? ROWS_READ : table.rowCount, columns: table.columns.length },
    partial,
    pointable,
    columns: table.columns
      .slice(0, COLUMNS_SHOWN)
      .map(({ name, type }) => ({ name, type: types?.get(name) ?? type })),
    lines: partial
      ? lines.slice(
          0,
          lines.findIndex(({ hidden }) => hidden > 0),
        )
      : lines,
    encodings,
    notices: notices.filter(({ code }) => !shownOtherwise.includes(code)),
  };
}

const LISTS = ['features', 'ignore', 'categorical', 'numeric', 'prefer'] as const;

/** The work's edits and settings, for its table read anew. Undefined if a column they need is gone. */
export function carry({ holdings }: Context, from: string, to: string, work: Omit<Work, 'source'>) {
  const [before, after] = [holdings.table(from), holdings.table(to)];
  const only = (table: Table, other: Table) =>
    table.columns.flatMap(({ name }) =>
      other.columns.some((each) => each.name === name) ? [] : name,
    );
  const [gone, added] = [only(before, after), only(after, before)];
  const { edits, rowOf, lost } = carried(before, work.edits, after);
  const settings = withRowsMoved(work.settings, rowOf);
  for (const list of LISTS) {
    const names = settings[list]?.filter((name) => !gone.includes(name));
    if (names) settings[list] = list === 'features' ? [...names, ...added] : names;
  }
  try {
    prepare(applyEdits(after, edits), settings, work);
  } catch (error) {
    if (refusalIn(error).code === 'unknownColumn') return undefined;
    throw error;
  }
  return { edits, settings, lost };
}
