// TikZ, compiled by the real TeX, and read back from the PDF.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { exportTree } from '../../web/core/export/index.ts';
import { languages } from '../../web/core/text/index.ts';
import { csv, exported } from '../support/exports.ts';
import { sample, train } from '../support/train.ts';

const folder = mkdtempSync(join(tmpdir(), 'melontree-'));
afterAll(() => rmSync(folder, { recursive: true }));

function compiled(compiler, source) {
  const run = (...command) =>
    execFileSync(command[0], command.slice(1), { cwd: folder, encoding: 'utf8' });
  writeFileSync(join(folder, 'tree.tex'), source);
  run(compiler, '-halt-on-error', '-interaction=nonstopmode', '-no-shell-escape', 'tree.tex');
  expect(readFileSync(join(folder, 'tree.log'), 'utf8')).not.toContain('Missing character');
  const text = run('pdftotext', '-raw', 'tree.pdf', '-');
  expect(text.match(/\f/g)).toHaveLength(1);
  return text.replace(/\s/g, '');
}

test('a Chinese tree compiles, with every label', async () => {
  const { workbench } = await train(sample('watermelon-3.0'), { algorithm: 'id3' });
  const { content, notices } = await exportTree(workbench, 'tikz', languages.zh);
  expect(notices).toEqual([]);
  const text = compiled('xelatex', content);
  for (const label of ['纹理', '清晰', '密度', '≤0.3815', '好瓜']) expect(text).toContain(label);
});

test.for(['pdflatex', 'xelatex'])('special characters are printed by %s', async (compiler) => {
  const values = [
    '50%&#1',
    '$a_b^c$',
    '\\relax{',
    '}~|<<>>',
    'a--b',
    '"q"`\'',
    '^^5c',
    'α≥β',
    '€°±',
  ];
  const { workbench } = await train(
    csv(['x_%', 'y\n$'], ...values.map((value) => [value, value])),
    {
      algorithm: 'id3',
      features: ['x_%'],
    },
  );
  const text = compiled(compiler, await exported(workbench, 'tikz'));
  for (const value of [...values, 'x_%']) expect(text).toContain(value);
});

test('a tree too large for TeX is folded to fit', async () => {
  const body = Array.from({ length: 600 }, (_, x) => [x + 0.25, x]);
  const { workbench } = await train(csv(['x', 'y'], ...body), { features: ['x'] });
  const { content, notices } = await exportTree(workbench, 'tikz', languages.en);
  expect(notices).toEqual([{ code: 'pictureFolded', args: [] }]);
  expect(compiled('pdflatex', content)).toContain('600rows');
});
