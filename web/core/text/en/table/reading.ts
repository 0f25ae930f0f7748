import { encodingName } from '../../../table/read/encodings.ts';
import { quote, quoteAll } from '../../quote.ts';
import { counted } from '../counted.ts';

export const readingNotices = {
  emptyTable: () => 'The table is empty. Give a header line and at least one row beneath it.',
  noRows: () => 'The table has a header but no rows. Add at least one line of data beneath it.',
  notText: (line: number) =>
    `Line ${line} has a NUL character, so this is not plain text. Use a CSV, TSV, ARFF or .xlsx file; if it is UTF-16, choose that encoding.`,
  lineTooLong: (most: number) =>
    `A line is over the limit of ${counted(most, 'character')}. Put each row on a line of its own.`,
  otherFormat: (format: string) =>
    `This is ${format}, which is not read. Save the table as CSV or .xlsx.`,
  otherFile: (extension: string) =>
    `This is a .${extension} file, which is not read. Save the table as CSV or .xlsx.`,
  packedFile: (extension: string) =>
    `This is a .${extension} archive. Unpack it, and use the table inside.`,
  oldWorkbook: () =>
    'This is an old (.xls) or password-protected workbook. Save it as plain .xlsx or CSV.',
  brokenWorkbook: () =>
    'This file is not a readable .xlsx workbook: it is damaged, or another kind of archive. Unpack it, or save the table as .xlsx or CSV.',
  brokenArff: () => 'This ARFF file needs @attribute lines and then a @data line.',
  badSparseRow: (line: number) =>
    `Line ${line} is not a sparse row. Write pairs of an attribute’s number, from 0, and its value: {0 yes, 3 1.5}.`,
  undeclaredValue: (line: number, column: string, value: string) =>
    `Line ${line} has ${quote(value)}, which ${quote(column)} does not declare. It was read as a value of its own; Weka would refuse it.`,
  c45Comments: () =>
    'The rows were read as C4.5 writes them: the stop that ends a row, and comments after “|”, are not data.',
  noSuchLine: (line: number) =>
    `There is no row on line ${line}. Lines count from 1, blank ones too.`,
  dataAboveHeader: (first: number, header: number) =>
    `The data cannot begin on line ${first}, since the header is on line ${header}. Choose a later line.`,
  sumsSkipped: (line: number) =>
    `Skipped line ${line}: it equals the sum of the rows above, so it is a total, not a row of data.`,
  totalOnTop: () =>
    'The first row equals the sum of the rows under it, and was kept. If it is a total, delete it.',
  totalKept: (line: number, text: string) =>
    `Line ${line} (${quote(text)}) looks like a total, but was kept as the last row. Skip one more row if it is not data.`,
  fileUnreadable: () =>
    'The file could not be read: it is a folder, or has changed or moved. Choose it again.',
  unknownSample: (id: string) => `There is no built-in table named ${quote(id)}.`,
  unknownEncoding: (name: string, known: string[]) =>
    `The encoding ${quote(name)} is not known. Try one of ${known.join(', ')}.`,
  unknownSheet: (name: string, sheets: string[]) =>
    `No sheet named ${quote(name)} has anything in it. These do: ${quoteAll(sheets)}.`,
  fileTooLarge: (megabytes: number) =>
    `The file is over the limit of ${megabytes} MB. Use fewer rows or columns.`,
  workbookTooLarge: (megabytes: number) =>
    `The workbook unpacks to more than the limit of ${megabytes} MB. Save the sheet as CSV.`,
  tooManyColumns: (most: number) =>
    `The table is over the limit of ${counted(most, 'column')}. Remove some, or check its separator.`,
  tooManyRows: (most: number, columns: number) =>
    `The table is over the limit of ${counted(most, 'row')} for ${counted(columns, 'column')}. Use a sample of its rows.`,
  unclosedQuote: (line: number) =>
    `A quotation mark on line ${line} is not closed at the end of its cell. Close it or remove it; inside a quoted cell, write it twice ("").`,
  tooFewFields: (line: number, found: number, expected: number) =>
    `Line ${line} has ${counted(found, 'field')}, but the header has ${expected}. Add the missing cell; write ? where its value is unknown.`,
  tooManyFields: (line: number, found: number, expected: number) =>
    `Line ${line} has ${found} fields, but the header has ${expected}. A cell that contains the separator, such as a decimal comma, needs quotation marks around it.`,
  damagedText: () =>
    'This text is damaged: its characters have been replaced by “\ufffd” or “?”. Choose another encoding; if none helps, it was garbled before it was saved, so use the original file.',
  damagedCells: (column: string) =>
    `Column ${quote(column)} has damaged characters (“\ufffd”). Check the encoding, or use the original file.`,
  encodingGuessed: (encoding: string, names: string[]) =>
    `The encoding was taken to be ${encodingName(encoding)}, so the header begins ${quoteAll(names)}. If that looks wrong, choose another under Encoding (--encoding).`,
  sheetChosen: (sheet: string, others: string[]) =>
    `Sheet ${quote(sheet)} was read. The workbook also has ${quoteAll(others)}: choose a sheet to read another.`,
  titleSkipped: (count: number, first: string, line: number) =>
    `Skipped ${counted(count, 'title row')} (${quote(first)}); the table starts on line ${line}.`,
  footerSkipped: (line: number, text: string) =>
    `Skipped line ${line} (${quote(text)}): it is a total or a note, not a row of data.`,
  noHeader: (line: number) =>
    `The first row (line ${line}) looks like data, so it was kept as a row and the columns were numbered. If it holds their names, turn the header on.`,
  rowNames: () =>
    'The header is one field shorter than the rows, so each row’s first field was read as its name, as R writes them.',
  repeatedHeaders: (count: number, line: number) =>
    `Skipped ${counted(count, 'repeat')} of the header, the first on line ${line}.`,
  commentsSkipped: (count: number, line: number) =>
    `Skipped ${counted(count, 'comment')}, the first on line ${line}.`,
  totalsSkipped: (count: number, line: number, label: string) =>
    `Skipped ${counted(count, 'row')} of totals (${quote(label)}), the first on line ${line}.`,
  ellipsesSkipped: (count: number, line: number) =>
    `Skipped ${counted(count, 'row')} of dots, the first on line ${line}. The table seems to be printed only in part: use the whole file.`,
  rulesSkipped: (count: number, line: number) =>
    `Skipped ${counted(count, 'row')} of dashes, the first on line ${line}. For a row of missing values, write ? in each cell.`,
  asidesKept: (count: number, line: number, label: string) =>
    `Line ${line} (${quote(label)}) may be a total, a note or a divider, but was predicted like any row (${counted(count, 'such line')} in all). Remove it if it is not data.`,
  secondHeaderRow: (line: number, first: string) =>
    `Line ${line} (${quote(first)}) was read as part of the header, not as a row of data.`,
  mergedCellsFilled: (count: number, range: string) =>
    `Each row of a merged cell was given its value (${counted(count, 'such cell')}, the first ${range}).`,
  shortRowsPadded: (count: number, line: number) =>
    `Line ${line} has fewer fields than the header (${counted(count, 'such line')} in all). The last cells were taken as empty: check that none has shifted.`,
  columnRenamed: (name: string, renamed: string) =>
    `Two columns are named ${quote(name)}; the later one was renamed ${quote(renamed)}.`,
  columnUnnamed: (position: number, name: string) =>
    `Column ${position} has no name in the header, and is called ${quote(name)}.`,
  editOutsideTable: (row: number, rows: number) =>
    `An edit is for row ${row}, but the table has ${counted(rows, 'row')}.`,
};
