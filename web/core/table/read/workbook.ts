import { Unzip, UnzipInflate } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { notice, refuse, UserError } from '../../text/notice.ts';
import { limits } from '../limits.ts';
import type { Opened } from './text.ts';

const STEP = 1 << 14;
/** The start tag of a cell that has content. */
const FILLED_CELL = /c r="([A-Z]{1,3})(\d+)"[^>]{0,99}(?<!\/)>/g;
const LONGEST_TAG = 128;

/** Watches a sheet go by. The reader fills in every cell up to the last, however far off it is. */
function extentWatcher(): (data: Uint8Array) => void {
  const decoder = new TextDecoder();
  let [rows, columns, xml] = [0, 1, ''];
  return (data) => {
    xml = xml.slice(-LONGEST_TAG) + decoder.decode(data);
    for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    if (rows * columns > limits.cells)
      refuse('tooManyRows', Math.floor(limits.cells / columns), columns);
  };
}

/** An archive can lie about its sizes, so the parts are measured as they inflate. */
export function checkInflatedSize(bytes: Uint8Array, most: number): void {
  let size = 0;
  const archive = new Unzip((part) => {
    const watch = extentWatcher();
    part.ondata = (error, data) => {
      if (error) throw error;
      size += data.length;
      watch(data);
    };
    part.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    if (size > most) refuse('workbookTooLarge', most / 1e6);
  }
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) {
    const second = new Date(Math.round(cell.getTime() / 1000) * 1000);
    return second.toISOString().slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
  }
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  return String(cell ?? '');
}

async function filledSheets(bytes: Uint8Array<ArrayBuffer>) {
  try {
    checkInflatedSize(bytes, limits.workbookBytes);
    return (await readWorkbook(bytes.buffer))
      .map(({ sheet, data }) => ({ name: sheet, rows: data.map((cells) => cells.map(textOf)) }))
      .filter(({ rows }) => rows.some((fields) => fields.some(Boolean)));
  } catch (error) {
    if (error instanceof UserError) throw error;
    return refuse('brokenWorkbook');
  }
}

export async function openWorkbook(
  bytes: Uint8Array<ArrayBuffer>,
  wanted?: string,
): Promise<Opened> {
  const sheets = await filledSheets(bytes);
  if (sheets.length === 0) refuse('emptyTable');
  const names = sheets.map(({ name }) => name);
  // A cover sheet of notes often comes before the table.
  const firstTable = sheets.find(
    ({ rows }) => rows.filter((row) => row.filter(Boolean).length > 1).length > 2,
  );
  const sheet = wanted === undefined ? (firstTable ?? sheets[0]) : sheets[names.indexOf(wanted)];
  if (!sheet) refuse('unknownSheet', wanted ?? '', names);
  const others = names.filter((name) => name !== sheet.name);
  return {
    batches: [{ rows: sheet.rows.map((fields, at) => ({ fields, line: at + 1 })), done: 1 }],
    reading: { format: 'xlsx', sheet: sheet.name, sheets: names },
    notices:
      wanted === undefined && others.length > 0 ? [notice('sheetChosen', sheet.name, others)] : [],
  };
}
