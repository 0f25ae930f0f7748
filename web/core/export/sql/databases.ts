// Where databases differ. Each function takes and gives an expression.
import type { Dialect } from './dialects.ts';
import { backslashed, mysqlText, quoted, standardNumber, standardText } from './literals.ts';

export interface Database {
  quote(name: string): string;
  /** Whether any word, a keyword too, may follow `t.` without quotes. */
  bareNames?: true;
  /** What becomes of a name that was not quoted when its table was made. */
  fold?(name: string): string;
  /** Its usual ways of loading a file leave the blanks around a column's name. */
  keepsBlanks?: true;
  text(value: string): string;
  number(value: number): string;
  asText(value: string): string;
  /** What `asText` makes of true and false. */
  truths: [string, string];
  /** A comparison is no value, so a CASE cannot give one. */
  noTruthValues?: true;
  /** Text that equals no other spelling, whatever the column's collation. */
  exactText?(value: string): string;
  /** Its usual collations ignore case. */
  ignoresCase?: true;
  /** It does not compare a column of numbers with text. */
  strict?: true;
  /** A number in single precision becomes the decimal that it prints as, where that can be had. */
  asDouble(value: string): string;
  /** Absent where no column is in single precision. */
  asSingle?(number: string): string;
  /** A decimal that is compared with such a column is rounded to it. */
  roundsDecimals?: true;
  /** `2025-03-15`, `2025-03-15 08:00:00` or `08:00:00`, to compare with any type that can hold it. */
  moment(text: string, kind: 'DATE' | 'TIMESTAMP' | 'TIME'): string;
  /** It takes a moment with its offset from UTC, for columns with a time zone and without. */
  zones?: true;
  /** A date as the number yyyymmdd.hhmmss, in text; a time of day as 0.hhmmss. */
  dateDigits(value: string, time: boolean): string;
}

const typedMoment = (text: string, kind: string) => `${kind} '${text}'`;
const strftime = (time: boolean, minutes = '%M') => `'${time ? 0 : '%Y%m%d'}.%H${minutes}%S'`;
const dotNet = (time: boolean) => `'${time ? 0 : 'yyyyMMdd'}.HHmmss'`;

const standard = {
  quote: (name: string) => quoted(name),
  text: standardText,
  number: String,
  truths: ['true', 'false'],
  moment: typedMoment,
} satisfies Partial<Database>;

export const databases: Record<Dialect, Database> = {
  postgres: {
    ...standard,
    bareNames: true,
    keepsBlanks: true,
    fold: (name) => name.replace(/[A-Z]/g, (letter) => letter.toLowerCase()),
    asText: (value) => `${value}::text`,
    exactText: (value) => `${value}::text COLLATE "C"`,
    asDouble: (value) => `${value}::text::float8`,
    asSingle: (number) => `CAST(${number} AS real)`,
    // Left without a type, a time serves for a column of intervals too.
    moment: (text, kind) => (kind === 'TIME' ? `'${text}'` : typedMoment(text, kind)),
    zones: true,
    dateDigits: (value, time) => `to_char(${value}, '${time ? '"0"' : 'YYYYMMDD'}.HH24MISS')`,
  },
  mysql: {
    ...standard,
    quote: (name) => quoted(name, '`'),
    bareNames: true,
    text: mysqlText,
    asText: (value) => `CONVERT(${value} USING utf8mb4)`,
    truths: ['1', '0'],
    exactText: (value) => `CONVERT(${value} USING utf8mb4) COLLATE utf8mb4_bin`,
    ignoresCase: true,
    asDouble: (value) => `CAST(CAST(${value} AS CHAR) AS DOUBLE)`,
    asSingle: (number) => `CAST(${number} AS FLOAT)`,
    dateDigits: (value, time) =>
      `${time ? 'TIME' : 'DATE'}_FORMAT(${value}, ${strftime(time, '%i')})`,
  },
  sqlite: {
    ...standard,
    keepsBlanks: true,
    asText: (value) => `CAST(${value} AS TEXT)`,
    truths: ['1', '0'],
    exactText: (value) => `${value} COLLATE BINARY`,
    asDouble: (value) => `CAST(${value} AS REAL)`,
    moment: (text, kind) => `'${text}${kind === 'DATE' ? ' 00:00:00' : ''}'`,
    dateDigits: (value, time) => `strftime(${strftime(time)}, ${value})`,
  },
  duckdb: {
    ...standard,
    bareNames: true,
    number: standardNumber,
    asText: (value) => `${value}::VARCHAR`,
    exactText: (value) => `${value}::VARCHAR COLLATE "binary"`,
    asDouble: (value) => `${value}::VARCHAR::DOUBLE`,
    asSingle: (number) => `CAST(${number} AS FLOAT)`,
    roundsDecimals: true,
    zones: true,
    dateDigits: (value, time) =>
      `strftime(${time ? `DATE '2000-01-01' + ${value}` : value}, ${strftime(time)})`,
  },
  sqlserver: {
    ...standard,
    quote: (name) => quoted(name, '[', ']'),
    // A backslash at a line's end would join the lines.
    text: (value) => `N${standardText(value).replace(/\\(?=\r?\n)/g, "\\' + N'")}`,
    number: standardNumber,
    asText: (value) => `CAST(${value} AS NVARCHAR(4000))`,
    truths: ['1', '0'],
    noTruthValues: true,
    exactText: (value) => `${value} COLLATE Latin1_General_100_BIN2`,
    ignoresCase: true,
    asDouble: (value) => `CAST(${value} AS FLOAT)`,
    asSingle: (number) => `CAST(${number} AS REAL)`,
    roundsDecimals: true,
    moment: (text, kind) => `CAST('${text}' AS ${kind === 'TIMESTAMP' ? 'DATETIME2' : kind})`,
    dateDigits: (value, time) => `FORMAT(CAST(${value} AS DATETIME2), ${dotNet(time)}, 'en-US')`,
  },
  bigquery: {
    ...standard,
    quote: (name) => backslashed(name, '`'),
    text: (value) => backslashed(value),
    asText: (value) => `CAST(${value} AS STRING)`,
    strict: true,
    asDouble: (value) => `CAST(${value} AS FLOAT64)`,
    // DATE, DATETIME and TIMESTAMP do not compare with one another, but text becomes any of them.
    moment: (text) => `'${text}'`,
    dateDigits: (value, time) =>
      time
        ? `FORMAT_TIME(${strftime(time)}, ${value})`
        : `FORMAT_DATETIME(${strftime(time)}, CAST(${value} AS DATETIME))`,
  },
  spark: {
    ...standard,
    quote: (name) => quoted(name, '`'),
    text: (value) => backslashed(value),
    asText: (value) => `CAST(${value} AS STRING)`,
    strict: true,
    asDouble: (value) => `CAST(CAST(${value} AS STRING) AS DOUBLE)`,
    asSingle: (number) => `CAST(${number} AS FLOAT)`,
    // It has no type for a time of day, which therefore stays text.
    moment: (text, kind) => (kind === 'TIME' ? `'${text}'` : typedMoment(text, kind)),
    dateDigits: (value, time) => `date_format(${value}, ${dotNet(time)})`,
  },
};
