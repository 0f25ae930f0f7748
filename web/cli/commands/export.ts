import { type Command, Option } from 'commander';
import { openText, withMember } from '../../core/document/opened.ts';
import { newWorkbench } from '../../core/engine/node.ts';
import { definitions } from '../../core/settings/definitions.ts';
import { savedText } from '../files.ts';
import { wholeNumber, withOptions } from '../options.ts';
import { texts, words } from '../terminal.ts';
import { output, type WritingFlags, writingOptions } from '../writing.ts';

async function exportSaved(tree: string, flags: WritingFlags & { member?: number }): Promise<void> {
  const opened = await openText(await newWorkbench(), await savedText(tree));
  await output(flags.member ? await withMember(opened, flags.member) : opened, flags);
}

export function register(program: Command): void {
  withOptions(program.command('export'), [
    ...writingOptions(),
    new Option('--member <number>', texts.settings.member.help).argParser(
      wholeNumber(1, definitions.member.max),
    ),
  ])
    .description(words.export)
    .argument('<tree>', words.tree)
    .action(exportSaved);
}
