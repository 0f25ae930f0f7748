/// <reference path="./saxen.d.ts" />
// A worksheet's cells, from an XML parser's events. The spreadsheet library, which reads the rest of
// the workbook, takes four times as long over them.
import xlsx, { type Range } from '@e965/xlsx/dist/xlsx.mini.min';
import { Parser } from 'saxen';
import { refuse } from '../../text/notice.ts';
import type { CellReader } from './workbook-cells.ts';

export interface Worksheet {
  /** The texts of the filled cells: both the rows and their cells have holes. */
  cells: string[][];
  merges: Range[];
}

const [MOST_ROWS, MOST_COLUMNS] = [1 << 20, 1 << 14];
/** The parser would cut a reference to an emoji or a rare hanzi to 16 bits. */
const WIDE_REFERENCE = /&#(\d{5,7}|x[\da-f]{5,6});/gi;
const wideCharacter = (_: string, code: string) => String.fromCodePoint(Number(`0${code}`));

const withoutPrefix = (name: string) =>
  name.length > 2 ? name.slice(name.indexOf(':') + 1) : name;

/** From 0. The library's own takes apart the whole address. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) > 64; at++)
    column = column * 26 + (address.charCodeAt(at) & 31);
  return column - 1;
}

/** Rows and cells need not give their place, and then follow the one before. */
export function readWorksheet(xml: string, textOf: CellReader): Worksheet {
  const sheet: Worksheet = { cells: [], merges: [] };
  let [row, column] = [-1, -1];
  let cell: Record<string, string | undefined> = {};
  let value = '';
  let [inValue, inPhonetics] = [false, false];

  const parser = new Parser();
  parser.on('openTag', (tag, attributes) => {
    const name = withoutPrefix(tag);
    if (name === 'c') {
      cell = attributes();
      column = cell.r ? columnOf(cell.r) : column + 1;
      value = '';
    } else if (name === 'v' || name === 't') {
      inValue = !inPhonetics && (name === 't') === (cell.t === 'inlineStr');
    } else if (name === 'row') {
      row = Number(attributes().r ?? row + 2) - 1;
      column = -1;
    } else if (name === 'rPh') inPhonetics = true;
    else if (name === 'mergeCell') sheet.merges.push(xlsx.utils.decode_range(attributes().ref!));
  });
  parser.on('text', (text, decode) => {
    if (!inValue) return;
    value += text.includes('&') ? decode(text.replace(WIDE_REFERENCE, wideCharacter)) : text;
  });
  parser.on('cdata', (text) => {
    if (inValue) value += text;
  });
  parser.on('closeTag', (tag) => {
    const name = withoutPrefix(tag);
    inValue = false;
    if (name === 'rPh') inPhonetics = false;
    const text = name === 'c' && value && textOf(value, cell.t, cell.s);
    if (!text) return;
    if (!(row >= 0 && row < MOST_ROWS && column >= 0 && column < MOST_COLUMNS))
      refuse('brokenWorkbook');
    sheet.cells[row] ??= [];
    sheet.cells[row]![column] = text;
  });
  parser.parse(xml);
  return sheet;
}
