// A table may begin with several rows that are not data: a subtitle, codes, names, the questions
// asked, units, types. This finds where they end, and which of them holds the names.
import type { NamedCells } from '../types.ts';
import { evidence, filled, isQuantity } from './evidence.ts';
import type { Row } from './split.ts';

const MOST_ROWS = 6;
const LEAST_BODY = 4;
/** With no numbers to go by, a row is known by its strangeness, which takes more rows to show. */
const LONG_BODY = 10;

const TYPE =
  /^<?(continuous|discrete|string|time|date(time)?|numeric|number|nominal|categor(y|ical)|text|real|double|float\d*|int(eger|\d*)|bool(ean)?|object|factor|character|dbl|chr|fct|lgl)>?$/i;
const PLACEHOLDER =
  /^(([acxyv]|var|col(umn)?|field|att?r?|unnamed:|列|字段|变量)[ _.]?\d*|[A-Z])$/i;
const UNIT =
  /^[([（].*[)\]）]$|[/%°²³‰]|^(\p{Sc}|[kmcµn]?[gmlsvwa]|h|min|yrs?|years?|days?|k?pa|hz|usd|eur|[万千]?元|[岁年天人个米吨分秒]|-)$/iu;
/** A label and its value, or a period, as in a subtitle. */
const CAPTION = /[:：]|(?<!\d)(19|20)\d\d(?!\d)/;
const isJson = (text: string) => /^\{.*\}$/s.test(text);

/** Orange writes each column's type under its name, and its role under that. */
const ORANGE_TYPE = /^([cdst]|continuous|discrete|string|text|time|\S+( \S+)+|)$/;
const ORANGE_FLAGS = /^(([cmiw]|class|meta|ignore|weight|\S+=\S+)( |$))*$/;

function declaredByOrange(type: string, flags: string): Omit<NamedCells, 'name' | 'cells'> {
  const flagged = (name: string) => flags.split(' ').some((f) => f === name || f === name[0]);
  const numeric = /^c(ontinuous)?$/.test(type);
  const aside = flagged('meta') || flagged('ignore') || /^(s|string|text)$/.test(type);
  return {
    declared: numeric ? 'numeric' : /^(t|time|)$/.test(type) ? undefined : 'categorical',
    role: flagged('class')
      ? 'target'
      : flagged('weight')
        ? 'weight'
        : aside
          ? 'left-out'
          : undefined,
  };
}

function orangeRows([names, types, next]: Row[]) {
  if (!names || !types || !next || types.line !== names.line + 1) return undefined;
  const typed = types.fields.filter((type) => /^([cd]|continuous|discrete)$/.test(type));
  if (typed.length === 0 || !types.fields.every((type) => ORANGE_TYPE.test(type))) return undefined;
  // A line of flags with none set is blank, and so is not among the rows.
  const flags = next.line === types.line + 1 ? next.fields : [];
  const flagged = flags.some((text) => text.length > 1) || flags.includes('');
  if (flags.length > 0 && !flagged) return undefined;
  if (!flags.every((text) => ORANGE_FLAGS.test(text))) return undefined;
  if (flags.length === 0 && typed.length <= names.fields.length / 2) return undefined;
  return {
    length: flags.length > 0 ? 3 : 2,
    declarations: types.fields.map((type, at) => declaredByOrange(type, flags[at] ?? '')),
  };
}

/** Its shorter header puts both before the name: `cD#kind` is the class, and discrete. */
const ORANGE_PREFIX = /^(?=\w)([cmiw]?)([CDST]?)#\S/;

function orangePrefixes({ fields }: Row) {
  const prefixes = fields.map((name) => ORANGE_PREFIX.exec(name));
  if (!prefixes.some((prefix) => prefix?.[1] === 'c')) return undefined;
  return {
    length: 1,
    declarations: prefixes.map((prefix) =>
      declaredByOrange(prefix?.[2]?.toLowerCase() ?? '', prefix?.[1] ?? ''),
    ),
  };
}

/** What some survey sites write under each question. */
export const isResponse = (text: string) => /^(open-ended )?response$/i.test(text);

/** Whether a row under the first is surely no data. */
function describesColumns(row: Row, body: Row[], first: Row): boolean {
  const cells = row.fields.filter(Boolean);
  if (cells.some(isQuantity)) return false;
  const all = (test: (text: string) => boolean, { fields }: Row) =>
    fields.filter(Boolean).every(test);
  if (all(isJson, row)) return !all(isJson, body[0]!);
  if (cells.some(isResponse)) return !body.some(({ fields }) => fields.some(isResponse));
  const { overNumbers, unlikeBelow, likeBelow } = evidence(row, body);
  if (likeBelow > 0 || body.length < LEAST_BODY) return false;
  if (overNumbers > 0) return true;
  if (all((text) => TYPE.test(text), row)) return cells.length > 1;
  const asked = cells.filter((text) => /[?？]$/.test(text)).length >= cells.length / 2;
  const strange = asked || (unlikeBelow === cells.length && namesNothing(first));
  const recurs = body.some(({ fields }) => fields.every((text, at) => text === row.fields[at]));
  return !recurs && body.length >= LONG_BODY && unlikeBelow > 1 && strange;
}

/** How many of the first rows are not data; at least 1. */
function lengthOf(rows: Row[]): number {
  for (let length = Math.min(MOST_ROWS, rows.length - 1); length > 1; length--) {
    const [between, last, body] = [
      rows.slice(1, length - 1),
      rows[length - 1]!,
      rows.slice(length),
    ];
    if (last.fields.length !== rows[0]!.fields.length || !describesColumns(last, body, rows[0]!))
      continue;
    // Rows of data whose numbers are unknown say so in the same words.
    const repeated = between.some(({ fields }) =>
      fields.some((text, at) => text && text === last.fields[at] && text !== rows[0]!.fields[at]),
    );
    const unlike = between.every((row) => {
      const { overNumbers, likeBelow } = evidence(row, body);
      return (
        likeBelow === 0 || (likeBelow < overNumbers && row.fields.some((t) => CAPTION.test(t)))
      );
    });
    if (unlike && !repeated) return length;
  }
  return 1;
}

/** Whether a row has a name of its own for each column, and nothing else. */
function isNames(row: Row, width: number): boolean {
  const cells = row.fields.filter(Boolean);
  const odd = (text: string) => isJson(text) || TYPE.test(text) || /[:：]$/.test(text);
  const units = cells.filter((text) => UNIT.test(text));
  return (
    cells.length >= width - (row.fields[0] ? 0 : 1) &&
    new Set(cells).size === cells.length &&
    !cells.every(odd) &&
    !cells.some((text) => /[:：]$/.test(text)) &&
    units.length < cells.length / 2
  );
}

/** Whether a row only numbers the columns, or says something of the table as a whole. */
function namesNothing({ fields }: Row): boolean {
  const cells = fields.filter(Boolean);
  const share = (test: (text: string) => boolean) => cells.filter(test).length / cells.length;
  return (
    share((text) => PLACEHOLDER.test(text) || /^\d+$/.test(text)) > 0.7 ||
    share((text) => TYPE.test(text)) === 1 ||
    share((text) => CAPTION.test(text)) >= 0.2
  );
}

export interface Preamble {
  /** How many of the first rows are not data. */
  length: number;
  /** Which of them holds the names. */
  names: number;
  declarations?: Omit<NamedCells, 'name' | 'cells'>[];
}

/** `rows` begin after any titles; `titled` says that there were some. */
export function findPreamble(rows: Row[], titled: boolean): Preamble {
  const orange = orangeRows(rows) ?? orangePrefixes(rows[0]!);
  if (orange) return { ...orange, names: 0 };
  const length = lengthOf(rows);
  const candidates = rows.slice(0, length);
  const width = Math.max(...rows.slice(0, length + LEAST_BODY).map(filled));
  const better = candidates.findIndex((row) => isNames(row, width) && !namesNothing(row));
  if (namesNothing(rows[0]!)) return { length, names: Math.max(0, better) };
  // Between a title and a row of names stands a subtitle.
  const subtitled = titled && length === 2 && isNames(rows[1]!, width) && !namesNothing(rows[1]!);
  return {
    length,
    names: subtitled && !rows[1]!.fields.some((text) => /[?？]$/.test(text)) ? 1 : 0,
  };
}
