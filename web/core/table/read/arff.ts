// Weka's format: declarations of the attributes, then rows much as in CSV.
import { refuse } from '../../text/notice.ts';
import type { ColumnType } from '../types.ts';
import type { Piece } from './decode.ts';
import { splitRows } from './split.ts';
import type { Opened } from './text.ts';

const ATTRIBUTE = /^@attribute\s+('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[^\s{]+)\s*(.*)$/i;
/** A quoted value, a comment, or a separator with its blanks. */
const TOKEN = /'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|%.*|[ \t]{0,64},[ \t]*|^[ \t]+|\t+/gm;

const unquote = (text: string) => text.replace(/^(['"])(.*)\1$/, '$2').replace(/\\(.)/g, '$1');

export function isArff(text: string): boolean {
  return /^@relation\s/i.test(text.replace(/^[ \t]*%.*/gm, '').trimStart());
}

function* asCsv(pieces: Iterable<Piece>): Generator<Piece> {
  for (const { text, done } of pieces) {
    if (/^[ \t]*\{/m.test(text)) refuse('otherFormat', 'sparse ARFF');
    const csv = text.replace(TOKEN, (token, at: number) => {
      if (/^['"]/.test(token)) return `"${unquote(token).replaceAll('"', '""')}"`;
      const indent = !token.includes(',') && (at === 0 || text[at - 1] === '\n');
      return token[0] === '%' || indent ? '' : ',';
    });
    yield { text: csv, done };
  }
}

/** `from` gives the input's pieces with the head replaced by the given text. */
export function openArff(head: string, from: (text: string) => Iterable<Piece>): Opened {
  const lines = head.split('\n');
  const dataLine = lines.findIndex((line) => /^\s*@data\b/i.test(line)) + 1;
  const attributes = lines.slice(0, dataLine).flatMap((line) => {
    const [, name, type = ''] = ATTRIBUTE.exec(line.trim()) ?? [];
    return name
      ? [{ name: unquote(name), numeric: /^(numeric|real|integer|date)/i.test(type) }]
      : [];
  });
  if (attributes.length === 0) refuse('brokenArff');
  const names = attributes.map(({ name }) => name);
  return {
    batches: splitRows(
      asCsv(from(lines.slice(dataLine).join('\n'))),
      { separator: ',', quoteChar: '"' },
      dataLine + 1,
    ),
    reading: { format: 'arff' },
    notices: [],
    layout: { names, header: true, firstLine: dataLine + 1, notices: [] },
    types: attributes.map(({ numeric }): ColumnType => (numeric ? 'numeric' : 'categorical')),
  };
}
