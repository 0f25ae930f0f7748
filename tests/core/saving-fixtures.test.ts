// What version 1 wrote must always open as the same thing. Never edit or regenerate fixtures/v1,
// and change the snapshot only to add a field.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAutosave } from '../../web/core/document/autosave.ts';
import { openText } from '../../web/core/document/opened.ts';
import { readSaved } from '../../web/core/document/read.ts';
import { content } from '../../web/core/document/version-1.ts';
import { resolveSettings } from '../../web/core/settings/presets.ts';
import { Tree } from '../../web/core/tree/tree.ts';
import { sharedWorkbench } from '../support/train.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/v1/${name}`, import.meta.url), 'utf8');

const saved = {
  ...Object.fromEntries(
    Object.entries(JSON.parse(fixture('links.json'))).map(([name, fragment]) => [
      `link: ${name}`,
      `#${fragment}`,
    ]),
  ),
  'file: a pruned tree': fixture('tree.json'),
  'file: a table with recipes and choices': fixture('work.json'),
};

/** One line for each thing held, so that a difference is easy to find. */
function lines({ work, view }, { tree: data, settings, schema, scores }) {
  const tree = new Tree(data);
  const nodes = [...tree.walk(0, { ghosts: true })].map((id) => {
    const { weight, counts, prediction, split, stop, cut, chosen, decision } = tree.node(id);
    return [
      weight,
      counts,
      prediction,
      split,
      stop,
      cut,
      chosen,
      decision && { ...decision, node: 0 },
    ];
  });
  const { algorithm, like, prune, criterion, missing, maxLeaves, test } = settings;
  const main = [algorithm, like, prune, criterion, missing, maxLeaves, test];
  // Nine digits, since the last ones of a sum depend on its order.
  const coarse = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(9)) : value);
  return [work, view, main, schema, scores, data.fills, ...nodes]
    .flatMap((part) => JSON.stringify(part, coarse) ?? [])
    .join('\n');
}

test.each(Object.entries(saved))('%s', async (_, text) => {
  const { tree, notices } = await openText(await sharedWorkbench(), text);
  expect(notices).toEqual([]);
  expect(lines(readSaved(text), tree.model)).toMatchSnapshot();
});

/** What each position means in each record, list of options and choice of a link, by its path. */
function layoutOf(shape, path = 'link', layout = {}) {
  const parts = Object.entries(shape.entries ?? shape.items ?? shape.options ?? {});
  const inner = shape.wrapped ?? shape.item;
  if (inner) return layoutOf(inner, path, layout);
  if (parts.length === 0) return layout;
  const kind = (part) =>
    [part.type, part.literal, part.wrapped && kind(part.wrapped)].filter(Boolean).join(' ');
  const absent = (part) => JSON.stringify(part.default) ?? '';
  layout[path] = parts.map(([name, part]) =>
    part.type ? `${name}: ${kind(part)} ${absent(part)}`.trim() : part,
  );
  for (const [name, part] of parts) layoutOf(part, `${path}.${name}`, layout);
  return layout;
}

test('version 1 keeps its fields and options, each in its place, and gains none', () => {
  const recorded = fixture('layout.json').replaceAll('loose_object', 'object');
  expect(layoutOf(content)).toEqual(JSON.parse(recorded));
});

test('the settings that a link leaves out keep their values', () => {
  for (const { given, resolved } of JSON.parse(fixture('presets.json'))) {
    expect(resolveSettings(given)).toMatchObject(resolved);
  }
});

test('an autosave, of work and of a tree alone', () => {
  const [ofWork, ofTree] = JSON.parse(fixture('autosave.json')).map(({ entry, bulk }) =>
    readAutosave(entry, bulk),
  );
  const file = readSaved(fixture('work.json'));
  expect(ofWork).toEqual({ work: file.work, view: { tab: 'rules' } });
  expect(ofTree.outline.schema).toEqual(file.outline.schema);
  expect(ofTree.outline.tree.nodes.map(({ counts, split }) => [counts, split])).toEqual(
    file.outline.tree.nodes.map(({ counts, split }) => [counts, split]),
  );
});
