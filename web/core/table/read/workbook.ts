import xlsx from '@e965/xlsx/dist/xlsx.mini.min';
import { notice, refuse, UserError } from '../../text/notice.ts';
import { takenApart } from './archive.ts';
import { refuseKnownKind } from './binary.ts';
import type { Opened } from './opened.ts';
import type { Batch, Row } from './split.ts';
import { cellReader } from './workbook-cells.ts';
import { readWorksheet, type Worksheet } from './worksheet.ts';

const BATCH_ROWS = 1000;
/** Empty rows between filled ones are counted, for prediction, unless there are more than this. */
const LONGEST_GAP = 100;

interface Sheet extends Worksheet {
  name: string;
  hidden: boolean;
  /** The rows that hold something, from 0. */
  filled: number[];
}

function filledSheets(bytes: Uint8Array): Sheet[] {
  const { worksheets, rest } = takenApart(bytes);
  const book = xlsx.read(rest, { cellText: false, cellHTML: false });
  const textOf = cellReader(book);
  return book.SheetNames.flatMap((name, at): Sheet | [] => {
    // The library passes over a sheet that it cannot read.
    const standIn = book.Sheets[name] ?? refuse('brokenWorkbook');
    // A chart, a dialog or macros.
    if (standIn['!type']) return [];
    const xml = worksheets[standIn.A1?.v] ?? refuse('brokenWorkbook');
    const { cells, merges } = readWorksheet(new TextDecoder().decode(xml), textOf);
    const filled = cells.flatMap((_, index) => index);
    const hidden = Boolean(book.Workbook?.Sheets?.[at]?.Hidden);
    const downwards = merges.filter(({ s, e }) => s.c === e.c);
    return filled.length > 0 ? { name, hidden, cells, filled, merges: downwards } : [];
  });
}

/** A workbook is unpacked whole, so a preview leaves its sheets here for the reading that follows. */
let unpacked: { bytes: Uint8Array; sheets: Sheet[] } | undefined;

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  const same = (other: Uint8Array) =>
    other.length === bytes.length && other.every((byte, at) => byte === bytes[at]);
  if (unpacked && same(unpacked.bytes)) return unpacked.sheets;
  await refuseKnownKind(bytes, ['zip', 'xlsx', 'xlsm', 'xltx', 'xltm']);
  try {
    unpacked = { bytes, sheets: filledSheets(bytes) };
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(notice('brokenWorkbook'));
  }
  return unpacked.sheets;
}

/** The columns that hold something, and one of each run of empty ones before them. */
function columnsOf({ cells, filled }: Sheet): number[] {
  const used: boolean[] = [];
  for (const row of filled) {
    cells[row]!.forEach((_, column) => {
      used[column] = true;
    });
  }
  return [...used.keys()].filter((column) => used[column] || used[column + 1]);
}

function* batchesOf(sheet: Sheet, keep: boolean): Generator<Batch> {
  const { cells, filled } = sheet;
  const columns = columnsOf(sheet);
  const blank = columns.map(() => '');
  let rows: Row[] = [];
  for (const [at, row] of filled.entries()) {
    const gap = row - (filled[at - 1] ?? row) - 1;
    for (let back = gap <= LONGEST_GAP ? gap : 0; back > 0; back--) {
      rows.push({ fields: blank, line: row + 1 - back });
    }
    rows.push({ fields: columns.map((column) => cells[row]![column] ?? ''), line: row + 1 });
    if (rows.length < BATCH_ROWS && at < filled.length - 1) continue;
    yield { rows, done: (at + 1) / filled.length };
    rows = [];
  }
  if (!keep) unpacked = undefined;
}

/** A merged cell keeps its value in its first row alone. */
function fillMerged({ cells, merges }: Sheet): void {
  for (const { s: top, e: bottom } of merges) {
    const cell = cells[top.r]?.[top.c];
    if (!cell) continue;
    cells.slice(top.r + 1, bottom.r + 1).forEach((row) => {
      row[top.c] = cell;
    });
  }
}

/** A cover sheet of notes often comes before the table. */
function holdsTable({ cells, filled, hidden }: Sheet): boolean {
  let wide = 0;
  return !hidden && filled.some((row) => cells[row]!.filter(Boolean).length > 1 && ++wide > 2);
}

/** `keep`: the same workbook is about to be read again. */
export async function openWorkbook(bytes: Uint8Array, wanted?: string, keep = false) {
  const sheets = await sheetsOf(bytes);
  if (sheets.length === 0) refuse('emptyTable');
  const names = sheets.map(({ name }) => name);
  const sheet =
    wanted === undefined ? (sheets.find(holdsTable) ?? sheets[0]) : sheets[names.indexOf(wanted)];
  if (!sheet) refuse('unknownSheet', wanted ?? '', names);
  const others = names.filter((name) => name !== sheet.name);
  fillMerged(sheet);
  const [merge] = sheet.merges;
  const opened: Opened = {
    batches: batchesOf(sheet, keep),
    reading: { format: 'xlsx', sheet: sheet.name, sheets: names },
    notices: [
      ...(wanted === undefined && others.length > 0
        ? [notice('sheetChosen', sheet.name, others)]
        : []),
      ...(merge
        ? [notice('mergedCellsFilled', sheet.merges.length, xlsx.utils.encode_range(merge))]
        : []),
    ],
    newRules: true,
  };
  return opened;
}
