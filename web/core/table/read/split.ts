import Papa from 'papaparse';
import { refuse } from '../../text/notice.ts';
import { limits } from '../limits.ts';
import type { Piece } from './decode.ts';
import { type Block, BlockScanner } from './scanner.ts';
import { SPACES, WIDE_GAPS } from './separators.ts';

export interface Row {
  fields: string[];
  /** Where it starts in the file, from 1. */
  line: number;
}

export interface Batch {
  rows: Row[];
  done: number;
  /** The same rows, where they are regular. `rows` is then parsed only if it is asked for. */
  block?: Block;
}

export interface Dialect {
  separator: string;
  quoteChar: '"' | "'";
  /** A bar also begins and ends each line, as in Markdown. */
  framed?: boolean;
}

/** The separators that the parser has no notion of. It gets a plain mark in their place. */
const PATTERNS = new Map([
  [SPACES, '[^\\S\\n]+'],
  [WIDE_GAPS, '[^\\S\\n]{2,}|\\t'],
  // Whoever types full-width commas lets a narrow one slip in now and then.
  ['，', '[，,]'],
  ['|', '(?<!\\\\)[|│┃┆]'],
  [', ', ', *'],
]);

const FRAME = /^[|│┃]|[|│┃]$/g;
/** Markdown's bold or code, around a whole cell. */
const EMPHASIS = /(?<=^|\|) *(\*\*|`)([^|*`]+)\1 *(?=\||$)/g;

function marked(source: string, pattern: string, { separator, quoteChar, framed }: Dialect) {
  const lines = source
    .split('\n')
    .map((line) => (separator.trim() && !framed ? line : line.trim()));
  const inner = framed
    ? lines.map((line) => line.replace(FRAME, '').replace(EMPHASIS, '$2'))
    : lines;
  const tokens = new RegExp(
    `(?<![\\p{L}\\d])${quoteChar}[^${quoteChar}\\n]*${quoteChar}|${pattern}`,
    'gu',
  );
  const text = inner
    .join('\n')
    .replace(tokens, (found) => (found[0] === quoteChar ? found : Papa.UNIT_SEP));
  return separator === '|' ? text.replaceAll('\\|', '|') : text;
}

/** The complete rows of `source`, and what is left of it. */
export function splitText(source: string, dialect: Dialect) {
  const { separator, quoteChar } = dialect;
  const pattern = PATTERNS.get(separator);
  const text = pattern ? marked(source, pattern, dialect) : source;
  const delimiter = pattern ? Papa.UNIT_SEP : separator;
  const parser = new Papa.Parser({ delimiter, quoteChar, newline: '\n' });
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, true);
  const quoted = text.includes(quoteChar);
  // Without quotes the parser leaves nothing but an unfinished line, and pieces have none.
  return { data, quoted, badRow: errors[0]?.row, rest: quoted ? text.slice(meta.cursor) : '' };
}

/** Tabs and ASCII punctuation, but for what a number holds. */
const SCANNED = /^[\t,;:!#$%&*/@^~]$/;

const scannerFor = ({ separator, quoteChar }: Dialect) =>
  SCANNED.test(separator)
    ? new BlockScanner(separator.charCodeAt(0), quoteChar.charCodeAt(0))
    : undefined;

class RegularBatch implements Batch {
  constructor(
    readonly block: Block,
    readonly done: number,
    private readonly parse: () => Row[],
  ) {}

  get rows(): Row[] {
    return this.parse();
  }
}

export function* splitRows(
  pieces: Iterable<Piece>,
  dialect: Dialect,
  firstLine = 1,
): Generator<Batch> {
  let line = firstLine;
  let unfinished = '';
  let scanner: BlockScanner | undefined;
  for (const piece of pieces) {
    const { done } = piece;
    const block = unfinished ? undefined : scanner?.scan(piece.bytes ?? piece.text);
    if (block) {
      const first = line;
      line += block.height;
      yield new RegularBatch(block, done, () =>
        splitText(piece.text, dialect).data.map((fields, at) => ({ fields, line: first + at })),
      );
      continue;
    }
    // A short text, which is all in its first piece, needs none.
    if (done < 1) scanner ??= scannerFor(dialect);
    const { data, quoted, badRow, rest } = splitText(unfinished + piece.text, dialect);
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
