// Prints the benchmark as Markdown tables. Names choose rows, or whole sections.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { browser } from './browser.ts';
import { command } from './command.ts';
import { scaling, shapes } from './engine.ts';
import { forest } from './forest.ts';
import { optimal } from './optimal.ts';
import { peers } from './races.ts';
import { release } from './release.ts';
import { count, printRow } from './report.ts';

const sections = { peers, command, release, optimal, forest, scaling, shapes, browser };

const { values, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    scale: { type: 'string', default: '1' },
    alone: { type: 'boolean', default: false },
  },
});
const options = { scale: Number(values.scale), alone: values.alone };

const known = Object.entries(sections).flatMap(([name, { rows }]) => [name, ...Object.keys(rows)]);
if (!(options.scale > 0) || chosen.some((name) => !known.includes(name))) {
  console.error(
    `Usage: npm run bench -- [--scale SHARE] [--alone] [NAME...]\nNames: ${known.join(' ')}`,
  );
  process.exit(2);
}

console.log(`${cpus()[0].model}, Node ${process.versions.node}, scale ${options.scale}`);
for (const [section, { title, columns, rows }] of Object.entries(sections)) {
  const wanted = Object.entries(rows).filter(
    ([name]) => chosen.length === 0 || chosen.includes(name) || chosen.includes(section),
  );
  if (wanted.length === 0) continue;
  console.log(`\n${title}\n`);
  const start = performance.now();
  printRow(['Name', ...columns]);
  printRow(['---', ...columns.map(() => '---')]);
  for (const [name, measure] of wanted) {
    // A measure gives the cells of one row, or yields several rows.
    const result = await measure(options);
    for await (const cells of Array.isArray(result) ? [result] : result) printRow([name, ...cells]);
  }
  console.log(`\nTook ${count((performance.now() - start) / 1000)} s`);
}
