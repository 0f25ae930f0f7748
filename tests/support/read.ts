import { strToU8, zipSync } from 'fflate';
import { cellText, type ReadOptions, readTable, type Table } from '../../web/core/table/index.ts';
import { type Notice, UserError } from '../../web/core/text/notice.ts';

/** Text is read as pasted, and bytes as a file. */
export function read(input: string | Uint8Array, options: ReadOptions = {}) {
  if (typeof input === 'string') return readTable({ kind: 'text', name: '', text: input }, options);
  return readTable({ kind: 'file', name: 'table', blob: new Blob([input.slice()]) }, options);
}

/** The header, then every row. */
export function gridOf(table: Table): string[][] {
  const names = table.columns.map(({ name }) => name);
  const row = (_: unknown, at: number) => names.map((name) => cellText(table, at, name));
  return [names, ...Array.from({ length: table.rowCount }, row)];
}

export const flat = ({ code, args }: Notice) => [code, ...args];

/** The code and arguments of the refusal that an action must end in. */
export async function refusalOf(action: () => unknown) {
  try {
    await action();
  } catch (error) {
    if (error instanceof UserError) return flat(error.notice);
    throw error;
  }
  throw new Error('It was not refused.');
}

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function sheetXml(rows: (string | number)[][], merged?: string) {
  const cell = (value: string | number, place: string) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells: (string | number)[], at: number) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, `${'ABCDEFGH'[column]}${at + 1}`)).join('')}</row>`;
  return `<worksheet ${MAIN}><sheetData>${rows.map(row).join('')}</sheetData>${merged ? `<mergeCells><mergeCell ref="${merged}"/></mergeCells>` : ''}</worksheet>`;
}

export function workbook(
  sheets: Record<string, (string | number)[][]>,
  { hidden = '', merged = '' } = {},
): Uint8Array {
  const each = (write: (name: string, id: number) => string) =>
    Object.keys(sheets)
      .map((name, at) => write(name, at + 1))
      .join('');
  const parts = {
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((name, id) => `<sheet name="${name}" state="${name === hidden ? 'hidden' : 'visible'}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        sheetXml(rows, merged),
      ]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
