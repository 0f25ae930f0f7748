#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import { languages } from '../core/text/index.ts';
import { say, UserError } from '../core/text/notice.ts';
import { commands } from './commands.ts';
import { texts, words } from './terminal.ts';

const { version } = createRequire(import.meta.url)('../../package.json');

const program = new Command('melontree')
  .description(words.about)
  .version(version)
  .addOption(new Option('--lang <language>', words.lang).choices(Object.keys(languages)))
  .configureHelp({ showGlobalOptions: true, sortSubcommands: true });

for (const register of commands) register(program);

// A failed write is reported by the writer. Unheard, the stream's event would end in a stack trace.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
// Likewise a limit on a file's size, whose signal would end the command without a word.
process.on('SIGXFSZ', () => {});

try {
  await program.parseAsync();
} catch (error) {
  console.error(`melontree: ${error instanceof UserError ? say(error.notice, texts) : error}`);
  process.exitCode = 1;
}
