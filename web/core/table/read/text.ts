import { type Notice, refuse } from '../../text/notice.ts';
import type { ColumnType, Reading, ReadOptions } from '../types.ts';
import { isArff, openArff } from './arff.ts';
import type { Piece } from './decode.ts';
import { detectSeparator } from './detect-separator.ts';
import type { Layout } from './layout.ts';
import { type Batch, splitRows } from './split.ts';

/** An input of any format, ready to give its rows. */
export interface Opened {
  batches: Iterable<Batch>;
  reading: Omit<Reading, 'header'>;
  notices: Notice[];
  /** What the format declares, and so need not be inferred. */
  layout?: Layout;
  types?: ColumnType[];
}

const HEAD_LENGTH = 1 << 17;

function* followedBy(first: Piece, rest: Iterator<Piece>): Generator<Piece> {
  yield first;
  for (let next = rest.next(); !next.done; next = rest.next()) yield next.value;
}

function refuseOtherFormats(text: string): void {
  if (text.includes('\0') || text.startsWith('%PDF')) refuse('notText');
  if (/^\s*(\[\s*[[{]|\{\s*")/.test(text)) refuse('otherFormat', 'JSON');
  if (/^\s*<(!doctype|html|table|\?xml)/i.test(text)) refuse('otherFormat', 'HTML/XML');
}

export function openText(pieces: Iterator<Piece>, options: ReadOptions): Opened {
  const head = { text: '', done: 1 };
  while (head.text.length < HEAD_LENGTH || (isArff(head.text) && !/^\s*@data/im.test(head.text))) {
    const next = pieces.next();
    if (next.done) break;
    head.text += next.value.text;
    head.done = next.value.done;
  }
  head.text = head.text.replace(/^\ufeff/, '');
  refuseOtherFormats(head.text);
  if (isArff(head.text))
    return openArff(head.text, (text) => followedBy({ ...head, text }, pieces));

  const [hint = '', hinted] = /^"?sep=(.)"?.*(?=\n)/i.exec(head.text) ?? [];
  const text = head.text.slice(hint.length).replace(/^```\w*$|\cZ$/gm, '');
  const separator = options.separator || (hinted ?? detectSeparator(text));
  return {
    batches: splitRows(followedBy({ ...head, text }, pieces), { separator }),
    reading: { format: 'text', separator },
    notices: [],
  };
}
