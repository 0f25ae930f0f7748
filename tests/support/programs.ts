// Runs exports in the real programs: SQLite and Python (both through python3), and Graphviz.
import { execFileSync } from 'node:child_process';
import { pythonRunner } from './python.ts';

const inPython = pythonRunner('run_exports.py').run;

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

/** The texts of the elements at a path, by way of a strict XML parser. */
export const xmlTexts = (xml: string, path: string): Promise<string[]> =>
  inPython('xml_texts', { xml, path });

/** Every line of text in an SVG. */
export const svgTexts = (svg: string) => xmlTexts(svg, './/{*}text');
