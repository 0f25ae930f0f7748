// What `train` and `export` share: writing a tree in a format.
import { Option } from 'commander';
import { allFormats, type Format, type Opened, write } from '../core/document/opened.ts';
import { deliver } from './files.ts';
import { outOption } from './options.ts';
import { tell, texts, words } from './terminal.ts';

export interface WritingFlags {
  format: Format;
  out?: string;
  base?: string;
  withData?: boolean;
}

export const writingOptions = () => [
  new Option('--format <format>', words.format).choices(allFormats).default('text'),
  outOption(),
  new Option('--base <url>', words.base),
  new Option('--with-data', words.withData),
];

export async function output(opened: Opened, flags: WritingFlags): Promise<void> {
  const { format, out, base, withData } = flags;
  tell(opened.notices);
  const { content, notices } = await write(opened, format, { texts, base, withData });
  tell(notices);
  await deliver(content, out);
}
