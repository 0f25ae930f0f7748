import Papa from 'papaparse';

/**
 * The cells in text copied from a spreadsheet. Lines of CSV count too, if each has `width` fields;
 * else a comma is part of its cell.
 */
export function cellsOfBlock(text: string, width: number): string[][] {
  const lines = text.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const cut = (delimiter: string) => Papa.parse<string[]>(lines, { delimiter, newline: '\n' });
  const byCommas = lines.includes('\t') ? undefined : cut(',').data;
  if (byCommas?.every((cells) => cells.length === width)) return byCommas;
  const { data, errors } = cut('\t');
  // A spreadsheet does not quote a cell merely because it begins with a quotation mark.
  return errors.length > 0 ? lines.split('\n').map((line) => line.split('\t')) : data;
}
