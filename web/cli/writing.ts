// What `train` and `export` share: writing a tree in a format.
import { Option } from 'commander';
import { allFormats, type Format, type Opened, write } from '../core/document/opened.ts';
import type { FormatOptions } from '../core/export/source.ts';
import { dialects } from '../core/export/sql/dialects.ts';
import { cardKinds } from '../core/picture/drawing.ts';
import { flagOf } from '../core/settings/check.ts';
import { notice } from '../core/text/notice.ts';
import { deliver } from './files.ts';
import { outOption } from './options.ts';
import { tell, texts, words } from './terminal.ts';

export interface WritingFlags extends FormatOptions {
  format?: Format;
  out?: string;
  base?: string;
  withData?: boolean;
}

export const writingOptions = () => [
  new Option('--format <format>', words.format).choices(allFormats),
  outOption(),
  new Option('--base <url>', words.base),
  new Option('--with-data', words.withData),
  new Option('--dialect <database>', words.dialect).choices(dialects),
  new Option('--table <name>', words.tableName),
  new Option('--exact-names', words.exactNames),
  new Option('--cards <kind>', words.cards).choices(cardKinds),
];

/** The flags that only some formats heed. Given without a format, they choose the first. */
const SPECIAL: { flags: (keyof FormatOptions)[]; formats: [Format, ...Format[]] }[] = [
  { flags: ['dialect', 'table', 'exactNames'], formats: ['sql'] },
  { flags: ['cards'], formats: ['svg', 'tikz', 'report'] },
];

export async function output(opened: Opened, flags: WritingFlags): Promise<void> {
  const special = SPECIAL.map(({ flags: names, formats }) => ({
    given: names.filter((name) => flags[name] !== undefined).map(flagOf),
    formats,
  })).filter(({ given }) => given.length > 0);
  const { format = special[0]?.formats[0] ?? 'text', out, ...options } = flags;
  tell(opened.notices);
  for (const { given, formats } of special) {
    if (!formats.includes(format)) tell([notice('onlyForFormat', given, formats.join(', '))]);
  }
  const { content, notices } = await write(opened, format, { ...options, texts });
  tell(notices);
  await deliver(content, out);
}
