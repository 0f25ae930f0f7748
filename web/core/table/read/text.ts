import { notice, refuse } from '../../text/notice.ts';
import { limits } from '../limits.ts';
import type { ReadOptions } from '../types.ts';
import { type Piece, pieceOf } from './decode.ts';
import { detectDialect } from './dialect.ts';
import type { Opened } from './opened.ts';
import { splitRows } from './split.ts';

const HEAD_LENGTH = 1 << 17;

function* followedBy(first: Piece, rest: Iterator<Piece>, clean = (text: string) => text) {
  yield first;
  for (let next = rest.next(); !next.done; next = rest.next()) {
    const { bytes, done } = next.value;
    yield bytes && clean === unfenced
      ? pieceOf(bytes, done, clean)
      : { text: clean(next.value.text), done };
  }
}

function refuseOtherFormats(text: string): void {
  const start = text.trimStart().slice(0, 200);
  if (start.startsWith('%PDF')) refuse('otherFormat', 'PDF');
  if (/^(\[\s*[[{]|\{\s*")/.test(start)) refuse('otherFormat', 'JSON');
  if (/^(\w+ ?= ?\[|\[.*\],\s*\n)/.test(start)) refuse('otherFormat', 'Python');
  if (/^<(!doctype|html|table|\?xml)/i.test(start)) refuse('otherFormat', 'HTML/XML');
  if (/^\\begin\{/.test(start)) refuse('otherFormat', 'LaTeX');
  const nul = text.indexOf('\0');
  if (nul >= 0) refuse('notText', text.slice(0, nul).split('\n').length);
}

function isArff(text: string): boolean {
  return /^@relation\s/i.test(text.replace(/^[ \t]*%.*/gm, '').trimStart());
}

/** Enough of the text to tell its format by; of ARFF, all the declarations. */
function takeHead(pieces: Iterator<Piece>): Piece {
  const head = { text: '', done: 1 };
  const wanted = () =>
    isArff(head.text) && !/^[ \t]*@data/im.test(head.text) ? limits.rowLength : HEAD_LENGTH;
  while (head.text.length < wanted()) {
    const next = pieces.next();
    if (next.done) break;
    head.text += next.value.text;
    head.done = next.value.done;
  }
  return { ...head, text: head.text.replace(/^\ufeff+/, '') };
}

/** A blog's quotation, and the output in an R notebook, begin every line with the same mark. */
const MARGIN = /^(?:##|#?>) /gm;
const LINE_WITHOUT_MARGIN = /^(?!(?:##|#?>) ).+/m;

/** Markdown's fences and the end mark of DOS go, but their lines still count. */
const unfenced = (text: string) =>
  text.includes('```') || text.includes('\x1a') ? text.replace(/^```\w*$|\cZ$/gm, '') : text;

/** C4.5's rows end in a stop, and a bar begins a comment. */
function hasC45Comments(text: string): boolean {
  const lines = text.split('\n', 100).filter((line) => line.trim());
  const rows = lines.filter((line) => line[0] !== '|');
  const stopped = rows.filter((line) => /^[^|]*,[^|]*\.\s*(\||$)/.test(line));
  const widths = new Set(rows.map((line) => line.split('|')[0]!.split(',').length));
  // A header has been added to some.
  const most = (some: string[]) => some.length > 0 && some.length >= rows.length - 1;
  const unstopped = rows.filter((line) => /^([^|,]*,){2,}[^|,]*\|[^|]*$/.test(line));
  const commented = most(stopped) && lines.some((line) => /^\||\.\s*\|/.test(line));
  return widths.size === 1 && (commented || (most(unstopped) && rows.length > 2));
}
const withoutC45Comments = (text: string) => text.replace(/\.?[ \t]*\|.*$|\.[ \t]*$/gm, '');

/** Titles of any length may stand above the line that the user has named. */
function fromLine(text: string, line = 1): string {
  const rest = text.split('\n').slice(line - 1);
  return rest.length > 1 ? rest.join('\n') : text;
}

export async function openText(pieces: Iterator<Piece>, options: ReadOptions): Promise<Opened> {
  const head = takeHead(pieces);
  refuseOtherFormats(head.text);
  if (isArff(head.text)) {
    const { openArff } = await import('./arff.ts');
    return openArff(head.text, (text) => followedBy({ ...head, text }, pieces));
  }

  const [hint = '', hinted] = /^"?sep=(.).*/i.exec(head.text) ?? [];
  const body = head.text.slice(hint.length);
  const unframed = LINE_WITHOUT_MARGIN.test(unfenced(body))
    ? unfenced
    : (text: string) => unfenced(text).replace(MARGIN, '');
  const given = options.separator || hinted;
  const latest = options.edition !== 1;
  const commented = latest && (given ?? ',') === ',' && hasC45Comments(body);
  const clean = commented ? withoutC45Comments : unframed;
  const text = clean(body);
  const sample = fromLine(text, options.headerLine ?? options.firstLine);
  const dialect = detectDialect(sample, given, latest);
  const { separator } = dialect;
  return {
    batches: splitRows(followedBy({ ...head, text }, pieces, clean), dialect),
    reading: { format: 'text', separator: separator === ', ' ? ',' : separator },
    notices: commented ? [notice('c45Comments')] : [],
    newRules: commented,
    // One comma too many in every row is more likely a decimal comma, unless R's quotes are there.
    mayHaveRowNames: separator !== ',' || text.startsWith('"'),
  };
}
