// Weka's format: declarations of the attributes, then a row a line, dense or sparse.
import { notice, refuse } from '../../text/notice.ts';
import { cellsFrom, textAt } from '../cells.ts';
import type { NamedCells } from '../types.ts';
import { dateReader, ISO_PATTERN } from './arff-dates.ts';
import type { Piece } from './decode.ts';
import type { Opened } from './opened.ts';
import type { Batch, Row } from './split.ts';

const QUOTED = `'(?:\\\\.|[^'\\\\])*'|"(?:\\\\.|[^"\\\\])*"`;
/** To Weka, commas and blanks separate alike. */
const TOKEN = new RegExp(`${QUOTED}|%.*|[{}]|[^\\s,{}%]+`, 'g');
/** People also write values with blanks in them unquoted, and leave missing ones out. */
const BETWEEN_COMMAS = new RegExp(`(?:^|,)\\s*((?:${QUOTED}|[^,%])*)(?:%.*)?`, 'g');
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

interface Attribute {
  name: string;
  numeric: boolean;
  /** What a sparse row means by leaving it out. */
  zero: string;
  /** The values that a nominal one declares. */
  values?: Set<string>;
  /** `?` in quotes can be one of its values, so a missing one is left empty. */
  literal: boolean;
  readDate?: (text: string) => string;
}

const isQuoted = (token: string) => /^(['"]).*\1$/.test(token);
const unquote = (token: string) =>
  isQuoted(token)
    ? token
        .slice(1, -1)
        .replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code, char) =>
          code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[char] ?? char),
        )
    : token;

function tokensOf(text: string): string[] {
  const tokens: string[] = text.match(TOKEN) ?? [];
  if (tokens.at(-1)?.[0] === '%') tokens.pop();
  return tokens;
}

const betweenCommas = (text: string) =>
  Array.from(` ${text}`.matchAll(BETWEEN_COMMAS), ([, value]) => value!.trim());

function attributeOf([name = '', type = '', ...rest]: string[]): Attribute {
  if (/^relational$/i.test(type)) refuse('otherFormat', 'relational ARFF');
  const values = type === '{' ? rest.filter((token) => token !== '}').map(unquote) : undefined;
  const dated = /^date$/i.test(type);
  return {
    name: unquote(name),
    numeric: dated || /^(numeric|real|integer)/i.test(type),
    zero: values?.[0] ?? (dated ? '1970-01-01' : '0'),
    values: values && new Set(values),
    literal: values?.includes('?') ?? /^string$/i.test(type),
    readDate: dated ? dateReader(rest[0] ? unquote(rest[0]) : ISO_PATTERN) : undefined,
  };
}

/** A declaration runs to the next, so a list of values may take several lines. */
function attributesOf(lines: string[]): Attribute[] {
  const declarations: string[][] = [];
  for (const tokens of lines.map(tokensOf)) {
    if (tokens[0]?.[0] === '@') declarations.push(tokens);
    else declarations.at(-1)?.push(...tokens);
  }
  return declarations
    .filter(([keyword]) => /^@attribute$/i.test(keyword!))
    .map((tokens) => attributeOf(tokens.slice(1)));
}

/** Turns lines into rows of one field for each attribute, and a last one for the weight. */
class RowReader {
  /** Whether some row needed more than commas between plain values. */
  beyondCsv = false;
  undeclared?: [line: number, column: string, value: string];

  constructor(private readonly attributes: Attribute[]) {}

  *batches(pieces: Iterable<Piece>, firstLine: number): Generator<Batch> {
    let line = firstLine;
    for (const { text, done } of pieces) {
      const lines = text.split('\n').slice(0, -1);
      yield { rows: lines.flatMap((each) => this.row(each, line++) ?? []), done };
    }
  }

  private row(text: string, line: number): Row | undefined {
    const tokens = tokensOf(text);
    if (tokens.length === 0) return undefined;
    const weighted = tokens.length > 3 && tokens.at(-1) === '}' && tokens.at(-3) === '{';
    const weight = weighted ? tokens.splice(-3)[1]! : '';
    const fields = tokens[0] === '{' ? this.sparse(tokens, line) : this.dense(tokens, text, line);
    this.beyondCsv ||= weighted || (!text.includes(',') && !text.includes('\t'));
    fields.push(weight);
    return { fields, line };
  }

  private dense(tokens: string[], text: string, line: number): string[] {
    const { length } = this.attributes;
    const values = tokens.length === length ? tokens : betweenCommas(text);
    while (values.length > length && !values.at(-1)) values.pop();
    if (values.length !== length) {
      const found = text.includes(',') ? values.length : tokens.length;
      refuse(found < length ? 'tooFewFields' : 'tooManyFields', line, found, length);
    }
    return values.map((token, at) => this.value(token, at, line));
  }

  private sparse(tokens: string[], line: number): string[] {
    this.beyondCsv = true;
    const fields = this.attributes.map(({ zero }) => zero);
    if (tokens.at(-1) !== '}' || tokens.length % 2 > 0) refuse('badSparseRow', line);
    for (let at = 1; at < tokens.length - 1; at += 2) {
      const index = /^\d+$/.test(tokens[at]!) ? Number(tokens[at]) : fields.length;
      if (index >= fields.length) refuse('badSparseRow', line);
      fields[index] = this.value(tokens[at + 1]!, index, line);
    }
    return fields;
  }

  private value(token: string, at: number, line: number): string {
    const { name, values, literal, readDate } = this.attributes[at]!;
    if (token === '?') return literal ? '' : token;
    const quoted = token[0] === "'" || token[0] === '"';
    if (quoted && !isQuoted(token)) refuse('unclosedQuote', line);
    const text = quoted ? unquote(token) : token;
    if (text === '?') this.beyondCsv = true;
    if (values && !values.has(text) && /^\S+$/.test(text)) this.undeclared ??= [line, name, text];
    return readDate ? readDate(text) : text;
  }
}

/** The weights are a column of their own, where a row that gives none has 1. */
function withWeights(columns: NamedCells[]): NamedCells[] {
  return columns.map((column) => {
    const { cells, role } = column;
    if (role !== 'weight') return column;
    return { ...column, cells: cellsFrom(cells.codes.length, (row) => textAt(cells, row) || '1') };
  });
}

/** `from` gives the input's pieces with the head replaced by the given text. */
export function openArff(head: string, from: (text: string) => Iterable<Piece>): Opened {
  const lines = head.split('\n');
  const dataLine = lines.findIndex((line) => /^\s*@data\b/i.test(line)) + 1;
  const attributes = attributesOf(lines.slice(0, dataLine));
  if (attributes.length === 0) refuse('brokenArff');
  const reader = new RowReader(attributes);
  const opened: Opened = {
    batches: reader.batches(from(lines.slice(dataLine).join('\n')), dataLine + 1),
    reading: { format: 'arff' },
    notices: [],
    layout: {
      names: [...attributes.map(({ name }) => name), ''],
      declarations: [
        ...attributes.map(({ numeric, literal }) => ({
          declared: numeric ? ('numeric' as const) : ('categorical' as const),
          ...(literal && { literal }),
        })),
        { declared: 'numeric', role: 'weight' },
      ],
      header: true,
      firstLine: dataLine + 1,
      above: [],
      notices: [],
    },
    finish(columns) {
      opened.newRules = reader.beyondCsv || attributes.some(({ readDate }) => readDate);
      if (reader.undeclared) opened.notices.push(notice('undeclaredValue', ...reader.undeclared));
      return withWeights(columns);
    },
  };
  return opened;
}
