#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import { allFormats } from '../core/document/held.ts';
import { languages } from '../core/text/index.ts';
import { say, UserError } from '../core/text/notice.ts';
import { exportSaved, predict, train } from './commands.ts';
import { portNumber, readingOptions, repeatable, settingOptions } from './options.ts';
import { texts } from './terminal.ts';

const words = texts.share.cli;
const { version } = createRequire(import.meta.url)('../../package.json');

/** So that a mistyped command is reported as one. */
const namesCommand = /^[^-]/.test(process.argv[2] ?? '');

const program = new Command('melontree')
  .description(words.about)
  .version(version)
  .addOption(new Option('--lang <language>', words.lang).choices(Object.keys(languages)))
  .configureHelp({ showGlobalOptions: true });

function command(name: 'train' | 'predict' | 'export', ...options: Option[][]): Command {
  const made = program.command(name).description(words[name]);
  for (const option of options.flat()) made.addOption(option);
  return made;
}

const out = () => new Option('--out <file>', words.out);
const writingOptions = () => [
  new Option('--format <format>', words.format).choices(allFormats).default('text'),
  out(),
  new Option('--base <url>', words.base),
  new Option('--with-data', words.withData),
];

program
  .command('serve', { isDefault: !namesCommand })
  .description(words.serve)
  .option('--port <port>', words.port, portNumber)
  .action(async ({ port }) => (await import('./serve.ts')).serve(port));

command(
  'train',
  writingOptions(),
  [new Option('--timing', words.timing), new Option('--plan <file>', words.plan)],
  settingOptions(),
  readingOptions(),
)
  .argument('<table>', words.table)
  .action(train);

command(
  'predict',
  [
    new Option('--keep <columns>', words.keep).argParser(repeatable),
    new Option('--probabilities', words.probabilities),
    out(),
  ],
  readingOptions(),
)
  .argument('<tree>', words.tree)
  .argument('<table>', words.table)
  .action(predict);

command('export', writingOptions()).argument('<tree>', words.tree).action(exportSaved);

// A reader such as `head` may leave before the end, which is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(`melontree: ${error instanceof UserError ? say(error.notice, texts) : error}`);
  process.exitCode = 1;
}
