// What the first release's library wrote, for varied tables and settings. Only the public
// interface is used, as by a program written against that release.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { open, train } from '../../web/core/index.ts';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/v1/${name}`, import.meta.url), 'utf8'));
const { tables, cases } = fixture('library.json');
const documentOf = async (tree, options) =>
  JSON.parse((await tree.export('json', options)).content);

describe.each(cases)('$name', ({ table, settings, options, predictions, file, work, ...links }) => {
  const bytes = Buffer.from(tables[table], 'base64');

  test('is trained and written as it was', async () => {
    const tree = await train(bytes, settings, options);
    expect(await documentOf(tree)).toMatchObject(file);
    expect((await tree.predict(bytes)).values).toEqual(predictions);
  });

  test('opens as a tree alone, and predicts the same', async () => {
    for (const saved of [JSON.stringify(file), links.link]) {
      const tree = await open(saved);
      expect(tree.notices).toEqual([]);
      expect((await documentOf(tree)).fingerprint).toBe(file.fingerprint);
      expect((await tree.predict(bytes)).values).toEqual(predictions);
    }
  });

  test('opens with its table, and grows the same tree again', async () => {
    for (const saved of [JSON.stringify({ ...file, work }), links.linkWithData]) {
      const tree = await open(saved);
      expect(tree.notices).toEqual([]);
      const { nodes, scores } = await documentOf(tree, { withData: true });
      expect({ nodes, scores }).toMatchObject({ nodes: file.nodes, scores: file.scores });
    }
  });
});

test.each(fixture('page.json'))('the page’s links to $name open', async (saved) => {
  const withData = await open(saved.linkWithData);
  expect(withData.notices).toEqual([]);
  const opened = await documentOf(withData, { withData: true });
  expect(opened).toMatchObject({
    nodes: saved.nodes.map(({ decision, ...node }) => node),
    scores: saved.scores,
  });
  expect((await documentOf(await open(saved.link))).fingerprint).toBe(opened.fingerprint);

  // A cut's evidence is summed over the branches beneath it, where that release's surrogate trees
  // had splits that gained nothing. Under its rule the sums agree to the last bit.
  if (opened.settings.missing === 'surrogate') opened.work.settings.fractionalStops = 'off';
  expect((await documentOf(await open(JSON.stringify(opened)))).nodes).toMatchObject(saved.nodes);
});
