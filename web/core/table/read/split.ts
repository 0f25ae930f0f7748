import Papa from 'papaparse';
import { refuse } from '../../text/notice.ts';
import { limits } from '../limits.ts';
import type { Piece } from './decode.ts';
import { SPACES } from './separators.ts';

export interface Row {
  fields: string[];
  /** Where it starts in the file, from 1. */
  line: number;
}

export interface Batch {
  rows: Row[];
  done: number;
}

export interface Dialect {
  separator: string;
  quoteChar?: string;
  escapeChar?: string;
}

/** Rewrites what the parser has no notion of, leaving quoted text alone. */
function regular(text: string, separator: string): { text: string; delimiter: string } {
  const outsideQuotes = (pattern: RegExp, mark: string) =>
    text.replace(pattern, (found) => (found[0] === '"' ? found : mark));
  if (separator === SPACES) {
    const spaced = outsideQuotes(/"[^"\n]*"|[^\S\n]+/g, ' ');
    return { text: spaced.replace(/^ | $/gm, ''), delimiter: ' ' };
  }
  // Whoever types full-width commas lets a narrow one slip in now and then.
  if (separator === '，') return { text: outsideQuotes(/"[^"\n]*"|，/g, ','), delimiter: ',' };
  if (separator !== '|') return { text, delimiter: separator };
  const marked = text.replace(/\\?\|/g, (bar) => (bar === '|' ? Papa.UNIT_SEP : '|'));
  return { text: marked, delimiter: Papa.UNIT_SEP };
}

/** The complete rows of `source`, and what is left of it. */
export function splitText(source: string, { separator, ...quoting }: Dialect) {
  const { text, delimiter } = regular(source, separator);
  const parser = new Papa.Parser({ delimiter, newline: '\n', ...quoting });
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, true);
  const quoted = text.includes(quoting.quoteChar ?? '"');
  // Without quotes the parser leaves nothing but an unfinished line, and pieces have none.
  return { data, quoted, badRow: errors[0]?.row, rest: quoted ? text.slice(meta.cursor) : '' };
}

export function* splitRows(
  pieces: Iterable<Piece>,
  dialect: Dialect,
  firstLine = 1,
): Generator<Batch> {
  let line = firstLine;
  let unfinished = '';
  for (const { text, done } of pieces) {
    const { data, quoted, badRow, rest } = splitText(unfinished + text, dialect);
    const rows = data.slice(0, badRow).map((fields): Row => {
      const row = { fields, line: line++ };
      if (quoted) {
        for (const field of fields) if (field.includes('\n')) line += field.split('\n').length - 1;
      }
      return row;
    });
    unfinished = rest;
    if (badRow !== undefined || rest.length > limits.rowLength) refuse('unclosedQuote', line);
    yield { rows, done };
  }
  if (unfinished) refuse('unclosedQuote', line);
}
