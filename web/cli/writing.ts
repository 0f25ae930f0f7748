// What `train` and `export` share: writing a tree in a format.
import { Option } from 'commander';
import { allFormats, type Format, type Held, write } from '../core/document/held.ts';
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

export async function output(held: Held, flags: WritingFlags): Promise<void> {
  const { format, out, base, withData } = flags;
  tell(held.notices);
  const { content, notices } = await write(held, format, { texts, base, withData });
  tell(notices);
  await deliver(content, out);
}
