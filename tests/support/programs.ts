// Runs exports in the real programs: SQLite and Python (both through python3), and Graphviz.
import { execFileSync, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const RUNNER = fileURLToPath(new URL('run_exports.py', import.meta.url));

let answers: AsyncIterator<string> | undefined;
let python: ReturnType<typeof spawn>;

/** Starting Python takes longer than most jobs, so one serves them all, and ends with its input. */
async function inPython(task: string, job: object) {
  python ??= spawn('python3', ['-IS', RUNNER], { stdio: ['pipe', 'pipe', 'inherit'] });
  answers ??= createInterface(python.stdout!)[Symbol.asyncIterator]();
  python.stdin!.write(`${JSON.stringify([task, job])}\n`);
  const { value, error } = JSON.parse((await answers.next()).value);
  if (error) throw new Error(error);
  return value;
}

/** A cell as a database or a data frame would hold it. */
const typed = (text: string) => (text === '' ? null : String(+text) === text ? +text : text);

/** The predictions of both programs, on the rows as text and typed. */
export function runPrograms(job: {
  sql: string;
  python: string;
  columns: string[];
  text: string[][];
}) {
  return inPython('predictions', { ...job, typed: job.text.map((row) => row.map(typed)) });
}

/** What `runPrograms` gives when all four runs agree. */
export const everyWay = (predictions: unknown[]) => ({
  sqlOnText: predictions,
  sqlOnTyped: predictions,
  pythonOnText: predictions,
  pythonOnTyped: predictions,
});

export const drawDot = (input: string, format = 'svg') =>
  execFileSync('dot', [`-T${format}`], { input, encoding: 'utf8' });

/** Every line of text in an SVG, by way of a strict XML parser. */
export const svgTexts = (svg: string): Promise<string[]> => inPython('svg_texts', { svg });
