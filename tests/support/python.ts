import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** Starting Python takes longer than most jobs, so one serves them all, and ends with its input. */
export function pythonRunner(script: string, [program, ...flags] = ['python3', '-IS']) {
  let python: ReturnType<typeof spawn> | undefined;
  let answers: AsyncIterator<string>;
  return {
    async run(task: string, job: object) {
      if (!python) {
        const path = fileURLToPath(new URL(script, import.meta.url));
        python = spawn(program, [...flags, path], { stdio: ['pipe', 'pipe', 'inherit'] });
        answers = createInterface(python.stdout!)[Symbol.asyncIterator]();
      }
      python.stdin!.write(`${JSON.stringify([task, job])}\n`);
      const { value, error } = JSON.parse((await answers.next()).value);
      if (error) throw new Error(error);
      return value;
    },
    async stop() {
      if (!python) return;
      python.stdin!.end();
      await once(python, 'exit');
    },
  };
}
