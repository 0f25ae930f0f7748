import { describe, expect, test } from 'vitest';
import { writeFile } from '../../web/core/document/file.ts';
import { openText } from '../../web/core/document/opened.ts';
import { writeFragment } from '../../web/core/link/link.ts';
import { Tree } from '../../web/core/tree/tree.ts';
import { shareable, visible } from '../support/saved.ts';
import { sharedWorkbench, train } from '../support/train.ts';

const rareEnds = `f,y\na,yes\n${'b,yes\n'.repeat(6)}b,no\nb,no\nc,no\n`;
const blankRow = 'size,kind\n1,pea\n2,pea\n3,pea\n4,pea\n11,bean\n12,bean\n,bean\n';
const leaves = ({ tree }: { tree: Tree }) =>
  [...tree.walk()].filter((id) => tree.isLeaf(id)).length;

test('two rare values share a branch under a least size, but not in rpart', async () => {
  const exact = await train(rareEnds, { minLeaf: 2 });
  expect(exact.tree.split(0).test.groups).toEqual([['a', 'c'], ['b']]);
  expect(
    leaves(await train(rareEnds, { like: 'rpart', minLeaf: 2, minSplit: 2, prune: 'none' })),
  ).toBe(1);
});

test('a row with no value grows no staircase', async () => {
  expect(leaves(await train(blankRow))).toBe(2);
});

describe.each([
  ['file', writeFile],
  ['link', async (sharing) => `https://example.org/#${await writeFragment(sharing)}`],
])('a %s saved under an earlier rule', (_, write) => {
  test.each([
    [rareEnds, { minLeaf: 2 }, { subsets: 'ordered' }, [true, false]],
    [blankRow, {}, { fractionalStops: 'off' }, [false, true]],
  ])('opens with its tree and its table, and says why', async (text, settings, rules, args) => {
    const source = { kind: 'text', name: 'table', text };
    const { model } = await shareable(source, { ...settings, ...rules });
    const today = await shareable(source, settings);
    expect(visible(today.model)).not.toEqual(visible(model));

    const earlier = { ...model, settings: today.model.settings };
    const saved = await write({ model: earlier, work: today.work });
    const { tree, notices, work } = await openText(await sharedWorkbench(), saved);
    expect(notices).toEqual([{ code: 'earlierRules', args }]);
    expect([...new Tree(tree.model.tree).walk()]).toEqual([...new Tree(model.tree).walk()]);
    expect(work.settings).toMatchObject(rules);
  });
});
