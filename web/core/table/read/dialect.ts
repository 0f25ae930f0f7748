// Works out how a text's cells are separated and quoted, from its first lines.
import { commonest } from './commonest.ts';
import { SPACES, separators } from './separators.ts';
import { type Dialect, splitText } from './split.ts';

const SAMPLE_LINES = 100;
/** Below this the text is taken for a single column. */
const LEAST_FIT = 0.4;
/** Blanks occur in any text, so unless they explain every line they must do clearly better. */
const BLANKS_HANDICAP = 0.25;

const hasSeparatorBeside = ([first, second]: string[]) => /,$/.test(first!) || /^,/.test(second!);

/** How well a dialect explains the lines: the share that it cuts, and cuts alike. */
function fit(sample: string, dialect: Dialect): number {
  const { data, badRow } = splitText(sample, dialect);
  const rows = data.filter((fields) => fields.some((field) => field.trim()));
  const cut = rows.filter((fields) => fields.length > 1);
  if (cut.length === 0 || (cut.length === 1 && rows.length > 2)) return 0;
  const width = commonest(cut.map((fields) => fields.length));
  const alike = cut.filter((fields) => fields.length === width);
  const share = ((cut.length + alike.length) / 2 / rows.length) * (badRow === undefined ? 1 : 0.9);
  if (dialect.separator.trim()) return share;
  // Some exports put a tab beside each comma, to keep Excel from reading the cell as a number.
  if (dialect.separator === '\t') return alike.every(hasSeparatorBeside) ? 0 : share;

  const punctuated = alike.some((fields) => /[,;|，]$/.test(fields[0]!));
  const phrasesUnderOneWord = width === 2 && rows[0]!.length === 1;
  if (punctuated || phrasesUnderOneWord) return 0;
  return share < 1 ? share - BLANKS_HANDICAP : share;
}

/** Whether a tab is one gap among others: on each line, it follows numbers with blanks between. */
function hasBlanksBesideTabs(lines: string[]): boolean {
  const run = /(^|\t) *(?!\d{1,3}( \d{3})+([.,]\d+)?(\t|$))([-\d.?]+|NA)( +([-\d.?]+|NA))+ *(\t|$)/;
  return lines.every((line) => !line.trim() || run.test(line.slice(0, 1000)));
}

/** `latest`: by the rules of the latest edition. */
export function detectDialect(text: string, given?: string, latest = true): Dialect {
  const lines = text.trimStart().split('\n', SAMPLE_LINES);
  const sample = `${lines.join('\n')}\n`;
  const singly =
    !sample.includes('"') && lines.slice(1, 3).some((line) => /^'[^']*'[,;\t]/.test(line));
  const quoteChar = singly ? "'" : '"';
  const framed = lines.some((line) =>
    /^[|+][-:=|+ ]*[-=][-:=|+ ]*$|^[\u2500-\u257f]+$/.test(line.trim().slice(0, 200)),
  );
  const spaced = sample.includes(`, ${quoteChar}`) && !sample.includes(`,${quoteChar}`);
  const dialects = (given ? [given] : separators).map(
    (separator): Dialect => ({
      // A quote opens a cell only right after the separator, so the space must count as part of that.
      separator: separator === ',' && spaced ? ', ' : separator,
      quoteChar,
      framed: framed && separator === '|',
    }),
  );
  const fits = dialects.map((dialect) => fit(sample, dialect));
  const best = Math.max(...fits);
  const blanks = dialects.findIndex(({ separator }) => separator === SPACES);
  if (latest && fits[blanks] === 1 && fits[0] === 1 && hasBlanksBesideTabs(lines)) {
    return dialects[blanks]!;
  }
  return given || best > LEAST_FIT ? dialects[fits.indexOf(best)]! : { separator: ',', quoteChar };
}
