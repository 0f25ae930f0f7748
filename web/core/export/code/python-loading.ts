// Lines of Python that read a file so that its rows reach `predict` as the table's reader saw them.
import type { Table } from '../../table/types.ts';
import { literal } from './python-syntax.ts';

/** Where Python's name for an encoding is another, or means less than a browser's. */
const CODECS: Record<string, string> = {
  'utf-8': 'utf-8-sig',
  'utf-16le': 'utf-16',
  'utf-16be': 'utf-16',
  gbk: 'gb18030',
  big5: 'cp950',
  shift_jis: 'cp932',
  'euc-kr': 'cp949',
  'windows-874': 'cp874',
};

/** Without these, pandas takes `None` and `NA` for missing, and `007` for 7. */
const AS_TEXT = 'dtype=str, keep_default_na=False';

/** For a file like the table that the tree learnt from; without that, for an ordinary CSV file. */
export function loadingLines(table?: Table): string[] {
  const {
    format = 'text',
    header = true,
    encoding = 'utf-8',
    separator = ',',
    sheet,
  } = table?.reading ?? {};
  const skipped =
    (table?.lines?.find(({ role }) => role === (header ? 'header' : 'data'))?.line ?? 1) - 1;
  const skip = skipped > 0 && `skiprows=${skipped}`;
  const names = header ? undefined : literal(table!.columns.map(({ name }) => name));
  const options = (...list: (string | false | undefined)[]) => list.filter(Boolean).join(', ');
  const records = (call: string) => `rows = pandas.${call}.to_dict("records")`;
  const named = names && `header=None, names=${names}`;
  if (format === 'xlsx') {
    const sheetName = sheet !== undefined && `sheet_name=${literal(sheet)}`;
    return [records(`read_excel(${options('path', sheetName, skip, named, AS_TEXT)})`)];
  }
  const codec = `encoding=${literal(CODECS[encoding.toLowerCase()] ?? encoding)}`;
  const cut = separator !== ',' && literal(separator);
  const blanks = separator === ' ' && 'skipinitialspace=True';
  const whole = `open(path, ${codec}, newline="")`;
  const file = skip ? `list(${whole})[${skipped}:]` : whole;
  return [
    `rows = csv.DictReader(${options(file, names, cut && `delimiter=${cut}`, blanks)})`,
    records(
      `read_csv(${options('path', codec, cut && `sep=${cut}`, blanks, skip, named, AS_TEXT)})`,
    ),
  ];
}
