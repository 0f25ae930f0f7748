import readWorkbook from 'read-excel-file/universal';
import { notice, refuse, UserError } from '../../text/notice.ts';
import { type Merge, surveyArchive } from './archive.ts';
import type { Batch } from './split.ts';
import type { Opened } from './text.ts';

const BATCH_ROWS = 1000;

interface Sheet {
  name: string;
  rows: unknown[][];
  hidden: boolean;
  merges: Merge[];
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) {
    const second = new Date(Math.round(cell.getTime() / 1000) * 1000);
    return second.toISOString().slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
  }
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  return String(cell ?? '');
}

async function filledSheets(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[]> {
  try {
    const surveyed = surveyArchive(bytes);
    return (await readWorkbook(bytes.buffer))
      .map(({ sheet, data }, at) => ({
        name: sheet,
        rows: data,
        hidden: false,
        merges: [],
        ...surveyed[at],
      }))
      .filter(({ rows }) => rows.some((cells) => cells.some(textOf)));
  } catch (error) {
    if (error instanceof UserError) throw error;
    return refuse('brokenWorkbook');
  }
}

/** A workbook is unpacked whole, so a preview leaves its sheets here for the reading that follows. */
let unpacked: { bytes: Uint8Array; sheets: Sheet[] } | undefined;

async function sheetsOf(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[]> {
  const same = (other: Uint8Array) =>
    other.length === bytes.length && other.every((byte, at) => byte === bytes[at]);
  if (!unpacked || !same(unpacked.bytes)) unpacked = { bytes, sheets: await filledSheets(bytes) };
  return unpacked.sheets;
}

function* batchesOf(rows: unknown[][]): Generator<Batch> {
  for (let start = 0; start < rows.length; start += BATCH_ROWS) {
    const some = rows.slice(start, start + BATCH_ROWS);
    yield {
      rows: some.map((cells, at) => ({ fields: cells.map(textOf), line: start + at + 1 })),
      done: (start + some.length) / rows.length,
    };
  }
  unpacked = undefined;
}

/** A merged cell keeps its value in its first row alone. */
function fillMerged({ rows, merges }: Sheet): void {
  for (const { column, top, bottom } of merges) {
    for (const cells of rows.slice(top + 1, bottom + 1)) cells[column] = rows[top]![column];
  }
}

export async function openWorkbook(
  bytes: Uint8Array<ArrayBuffer>,
  wanted?: string,
): Promise<Opened> {
  const sheets = await sheetsOf(bytes);
  if (sheets.length === 0) refuse('emptyTable');
  const names = sheets.map(({ name }) => name);
  // A cover sheet of notes often comes before the table.
  const firstTable = sheets.find(
    ({ rows, hidden }) =>
      !hidden && rows.filter((row) => row.filter((cell) => cell !== null).length > 1).length > 2,
  );
  const sheet = wanted === undefined ? (firstTable ?? sheets[0]) : sheets[names.indexOf(wanted)];
  if (!sheet) refuse('unknownSheet', wanted ?? '', names);
  const others = names.filter((name) => name !== sheet.name);
  fillMerged(sheet);
  const { merges } = sheet;
  return {
    batches: batchesOf(sheet.rows),
    reading: { format: 'xlsx', sheet: sheet.name, sheets: names },
    notices: [
      ...(wanted === undefined && others.length > 0
        ? [notice('sheetChosen', sheet.name, others)]
        : []),
      ...(merges[0] ? [notice('mergedCellsFilled', merges.length, merges[0].range)] : []),
    ],
  };
}
