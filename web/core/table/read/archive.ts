// Unpacks no more of a workbook than is needed, within a bound, and sets its worksheets apart.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { refuse } from '../../text/notice.ts';
import { limits } from '../limits.ts';

const NEEDED = /^(?!xl\/(pivot|calcChain|charts\/)).*\.(xml|rels)$/i;
const TYPES = '[Content_Types].xml';

/** The built-in formats of East Asian editions of Excel, which the library leaves unnamed. */
const LOCAL_DATE = /(?<=<(?:\w+:)?xf [^>]*numFmtId=")(2[7-9]|3[016]|5[0-478])(?=")/g;
const LOCAL_TIME = /(?<=<(?:\w+:)?xf [^>]*numFmtId=")(3[2-5]|5[56])(?=")/g;
const withCommonFormats = (styles: Uint8Array) =>
  strToU8(strFromU8(styles).replace(LOCAL_DATE, '14').replace(LOCAL_TIME, '21'));

/** An end tag's last place in a part, or -1. Nothing but markup holds a `<`. */
function lastPlace(part: Uint8Array, tag: RegExp): number {
  for (let at = part.length - 2; at >= 0; at--) {
    if (part[at] !== 0x3c || part[at + 1] !== 0x2f) continue;
    if (part[at + 2] === 0x72 || part[at + 2] === 0x63) continue;
    if (tag.test(String.fromCharCode(...part.subarray(at, at + 12)))) return at;
  }
  return -1;
}

/** Cuts the rows after the last that holds a value. */
function withoutEmptyTail(sheet: Uint8Array): Uint8Array {
  const [value, end] = [lastPlace(sheet, /^<\/(v|is)>/), lastPlace(sheet, /^<\/sheetData>/)];
  if (value < 0 || end - value < 1 << 16) return sheet;
  const closing = strToU8(`</${sheet[value + 2] === 0x76 ? 'v' : 'is'}></c></row>`);
  const kept = new Uint8Array(value + closing.length + sheet.length - end);
  kept.set(sheet.subarray(0, value));
  kept.set(closing, value);
  kept.set(sheet.subarray(end), value + closing.length);
  return kept;
}

/** Some programs leave out the list of parts, which is always much the same. */
function usualTypes(parts: Record<string, unknown>): Uint8Array {
  const kind = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
  const listed = ['sharedStrings', 'styles']
    .filter((name) => parts[`xl/${name}.xml`])
    .map((name) => `<Override PartName="/xl/${name}.xml" ContentType="${kind}.${name}+xml"/>`);
  const space = 'http://schemas.openxmlformats.org/package/2006/content-types';
  return strToU8(`<Types xmlns="${space}">${listed.join('')}</Types>`);
}

const isWorksheet = (part: Uint8Array) =>
  /<(\w+:)?worksheet[\s>]/.test(strFromU8(part.subarray(0, 2000), true));

/** Its one cell is the worksheet's index, by which the library tells us which sheet has which name. */
const standIn = (index: number) =>
  strToU8(
    `<worksheet><sheetData><row r="1"><c r="A1"><v>${index}</v></c></row></sheetData></worksheet>`,
  );

/** No part is unpacked beyond the size that the archive declares for it. */
export function takenApart(bytes: Uint8Array, mostBytes: number = limits.workbookBytes) {
  let size = 0;
  const parts: Record<string, Uint8Array> = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!NEEDED.test(name)) return false;
      size += originalSize;
      return size <= mostBytes || refuse('workbookTooLarge', mostBytes / 1e6);
    },
  });
  const worksheets: Uint8Array[] = [];
  for (const [name, part] of Object.entries(parts)) {
    if (isWorksheet(part)) parts[name] = standIn(worksheets.push(withoutEmptyTail(part)) - 1);
    if (name.endsWith('styles.xml')) parts[name] = withCommonFormats(part);
  }
  parts[TYPES] ??= usualTypes(parts);
  return { worksheets, rest: zipSync(parts, { level: 0 }) };
}
