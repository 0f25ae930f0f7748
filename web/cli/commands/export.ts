import type { Command } from 'commander';
import { openText } from '../../core/document/opened.ts';
import { newWorkbench } from '../../core/engine/node.ts';
import { savedText } from '../files.ts';
import { withOptions } from '../options.ts';
import { words } from '../terminal.ts';
import { output, type WritingFlags, writingOptions } from '../writing.ts';

async function exportSaved(tree: string, flags: WritingFlags): Promise<void> {
  await output(await openText(await newWorkbench(), await savedText(tree)), flags);
}

export function register(program: Command): void {
  withOptions(program.command('export'), writingOptions())
    .description(words.export)
    .argument('<tree>', words.tree)
    .action(exportSaved);
}
