// Runs exports in the real programs: SQLite and Python (both through python3), and Graphviz.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const RUNNER = fileURLToPath(new URL('run_exports.py', import.meta.url));

const run = (program: string, args: string[], input: string) =>
  execFileSync(program, args, { input, encoding: 'utf8', maxBuffer: 2 ** 28 });

/** A cell as a database or a data frame would hold it. */
const typed = (text: string) => (text === '' ? null : String(+text) === text ? +text : text);

/** The predictions of both programs, on the rows as text and typed. */
export function runPrograms(job: {
  sql: string;
  python: string;
  columns: string[];
  text: string[][];
}) {
  const input = JSON.stringify({ ...job, typed: job.text.map((row) => row.map(typed)) });
  return JSON.parse(run('python3', ['-IS', RUNNER], input));
}

/** What `runPrograms` gives when all four runs agree. */
export const everyWay = (predictions: unknown[]) => ({
  sqlOnText: predictions,
  sqlOnTyped: predictions,
  pythonOnText: predictions,
  pythonOnTyped: predictions,
});

export const drawDot = (dot: string, format = 'svg') => run('dot', [`-T${format}`], dot);

const READ_TEXTS = `import json, sys, xml.etree.ElementTree as tree
json.dump([e.text for e in tree.parse(sys.stdin.buffer).findall(".//{*}text")], sys.stdout)`;

/** Every line of text in an SVG, by way of a strict XML parser. */
export const svgTexts = (svg: string): string[] =>
  JSON.parse(run('python3', ['-IS', '-c', READ_TEXTS], svg));
