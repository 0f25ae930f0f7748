// Goes through a workbook's parts before the reader does, which neither bounds what it unpacks nor
// tells of merged cells and hidden sheets.
import { Unzip, UnzipInflate } from 'fflate';
import { refuse } from '../../text/notice.ts';
import { limits } from '../limits.ts';

const STEP = 1 << 14;
/** The start tag of a cell that has content, or of an element that is asked about. */
const TAG =
  /c r="([A-Z]{1,3})(\d+)"[^>]{0,99}(?<!\/)>|<(?:\w+:)?((?:sheet|Relationship|mergeCell) [^>]*)>/g;

/** A cell merged down a column. Rows and columns count from 0. */
export interface Merge {
  range: string;
  column: number;
  top: number;
  bottom: number;
}

const columnOf = (letters: string) =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
const attribute = (tag: string, name: string) => new RegExp(`[ :]${name}="([^"]*)"`).exec(tag)?.[1];

/** Watches a part go by. The reader fills in every cell up to the last, however far off it is. */
function watcher(tags: string[]): (data: Uint8Array) => void {
  const decoder = new TextDecoder();
  let [rows, widest, unfinished] = [0, 'A', ''];
  return (data) => {
    const xml = unfinished + decoder.decode(data);
    unfinished = xml.slice(Math.max(xml.lastIndexOf('>') + 1, xml.length - STEP));
    for (const [, letters = '', row = 0, tag] of xml.matchAll(TAG)) {
      if (tag) tags.push(tag);
      rows = Math.max(rows, Number(row));
      if (letters.length > widest.length || (letters.length === widest.length && letters > widest))
        widest = letters;
    }
    const columns = columnOf(widest);
    if (rows * columns > limits.cells)
      refuse('tooManyRows', Math.floor(limits.cells / columns), columns);
  };
}

/** An archive can lie about its sizes, so the parts are measured as they inflate. */
function tagsByPart(bytes: Uint8Array, mostBytes: number): Map<string, string[]> {
  const parts = new Map<string, string[]>();
  let size = 0;
  const archive = new Unzip((part) => {
    const watch = watcher(parts.set(part.name, []).get(part.name)!);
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
    if (size > mostBytes) refuse('workbookTooLarge', mostBytes / 1e6);
  }
  return parts;
}

function mergeOf(tag: string): Merge | [] {
  const [range, letters, top, bottom] = /(?<=")([A-Z]+)(\d+):\1(\d+)/.exec(tag) ?? [];
  return range
    ? { range, column: columnOf(letters!) - 1, top: +top! - 1, bottom: +bottom! - 1 }
    : [];
}

/** One entry for each worksheet, in the workbook's order. */
export function surveyArchive(bytes: Uint8Array, mostBytes: number = limits.workbookBytes) {
  const parts = tagsByPart(bytes, mostBytes);
  const links = parts.get('xl/_rels/workbook.xml.rels') ?? [];
  return (parts.get('xl/workbook.xml') ?? []).flatMap((sheet) => {
    const link = links.find((tag) => attribute(tag, 'Id') === attribute(sheet, 'id')) ?? '';
    if (!attribute(link, 'Type')?.endsWith('/worksheet')) return [];
    const path = `xl/${attribute(link, 'Target')?.replace(/^\/xl\//, '')}`;
    const merges = (parts.get(path) ?? []).flatMap(mergeOf);
    return { hidden: /hidden/i.test(attribute(sheet, 'state') ?? ''), merges };
  });
}
