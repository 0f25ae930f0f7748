import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';

const COMMAND = 'dist/node/cli.js';

/** Runs the built command to its end. */
export function melontree(args: string[], input = '') {
  return new Promise<{ code: number | null; out: string; err: string }>((resolve) => {
    const child = execFile(process.execPath, [COMMAND, ...args], (_, out, err) =>
      resolve({ code: child.exitCode, out, err }),
    );
    child.stdin!.on('error', () => {}).end(input);
  });
}

/** The flags that a command's help lists. */
export async function flagsOf(command: string): Promise<string[]> {
  const { out } = await melontree([command, '--help']);
  return out.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm) ?? [];
}

export async function serving() {
  const child = spawn(process.execPath, [COMMAND, '--port', '0']);
  const [printed] = await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
  const address = /http\S+/.exec(printed)?.[0];
  if (!address) throw new Error(String(printed));
  return { address: new URL(address), stop: () => child.kill() };
}
