import type { Command } from 'commander';
import { wholeNumber } from '../options.ts';
import { words } from '../terminal.ts';

const MAX_PORT = 65535;

export function register(program: Command): void {
  // So that a mistyped command is reported as one.
  const namesCommand = /^[^-]/.test(process.argv[2] ?? '');
  program
    .command('serve', { isDefault: !namesCommand })
    .description(words.serve)
    .option('--port <port>', words.port, wholeNumber(0, MAX_PORT))
    .action(async ({ port }) => (await import('../server.ts')).serve(port));
}
