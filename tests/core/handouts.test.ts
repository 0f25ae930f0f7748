import { describe, expect, test } from 'vitest';
import { exportTree } from '../../web/core/export/index.ts';
import { languages } from '../../web/core/text/index.ts';
import { csv, exported, reopened } from '../support/exports.ts';
import { svgTexts } from '../support/programs.ts';
import { sample, train } from '../support/train.ts';

const textOf = (html) =>
  html
    .replace(/<(style|svg).*?<\/\1>/gs, '')
    .replace(/<[^>]+>/g, ' ')
    .replace(/ +/g, ' ');

describe('a picture’s cards', () => {
  test('can hold their titles only', async () => {
    const { workbench } = await train(sample('play-tennis'), { algorithm: 'id3' });
    const texts = await svgTexts(await exported(workbench, 'svg', { cards: 'titles' }));
    expect(texts.join()).toContain('Humidity');
    expect(texts.join()).not.toMatch(/\d/);
  });

  test.for(['svg', 'tikz'])('give nothing away in a quiz, as %s', async (format) => {
    const { workbench } = await train(sample('play-tennis'), { algorithm: 'id3' });
    const quiz = await exported(workbench, format, { cards: 'blank' });
    expect(quiz).toContain('Overcast');
    expect(quiz).not.toMatch(/Outlook|Humidity|Wind/);
    // Once each, in the legend.
    expect(quiz.match(/\b(Yes|No)\b/g)).toEqual(['No', 'Yes']);
  });
});

describe('a report', () => {
  test('has the picture, the rules in words, and the test rows’ figures', async () => {
    const { workbench, fit } = await train(sample('titanic'), {
      target: 'Survived',
      maxDepth: 2,
      test: 0.2,
    });
    const report = await exported(workbench, 'report');
    const { rows, correct, accuracy } = fit.scores.test;
    const text = textOf(report);
    expect(report).toContain('<svg');
    expect(text).toContain(
      `On ${rows} test rows that it never saw, it is right ${(100 * accuracy).toFixed(1)}%`,
    );
    expect(text).toMatch(/When Sex is female, and Pclass is at most 2.5 /);
    const byRule = Array.from(report.matchAll(/>(\d+) of (\d+)</g), ([, right, all]) => [
      +right,
      +all,
    ]);
    expect(byRule.reduce(([a, b], [c, d]) => [a + c, b + d])).toEqual([correct, rows]);
  });

  test('cross-validates where no rows are held out, and owns up where it cannot', async () => {
    const { workbench } = await train(sample('iris'), { maxDepth: 2 });
    const { pooled } = await workbench.crossValidate();
    expect(await exported(workbench, 'report')).toContain(
      `(10-fold cross-validation), it is right ${(100 * pooled.accuracy).toFixed(1)}%`,
    );
    expect(await exported(await reopened(workbench), 'report')).toContain('flatters the tree');
  });

  test('fetches nothing, keeps text as text, and holds no column that the tree does not ask', async () => {
    const rows = [1, 2, 8, 9].map((x) => [x, 'secret', x > 5 ? '<script>' : '"&']);
    const { workbench } = await train(csv(['<img src=x>', 'note', '</title>'], ...rows));
    const { content } = await exportTree(workbench, 'report', languages.zh);
    expect(content).not.toMatch(/<(script|img|link)|url\(|secret|note/);
    expect(textOf(content)).toContain('如果 &lt;img src=x&gt; 不超过 5');
  });
});

test('LaTeX names the characters that its fonts may lack', async () => {
  const { workbench } = await train('x,y\nда,p\nok,q');
  const { notices, content } = await exportTree(workbench, 'tikz', languages.en);
  expect(notices).toEqual([{ code: 'texNeedsFont', args: [['д', 'а']] }]);
  expect(content).toContain('{fontspec}');
});
