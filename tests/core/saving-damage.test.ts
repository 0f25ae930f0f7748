// Damaged links and files must open as some valid tree, or be refused with a cause. Mutations are
// seeded, and fast-check prints the failing one.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFile, writeFile } from '../../web/core/document/file.ts';
import { openText } from '../../web/core/document/opened.ts';
import { ByteReader, ByteWriter } from '../../web/core/link/bytes.ts';
import { fromFragment, MAX_CONTENT_SIZE, seal } from '../../web/core/link/fragment.ts';
import { readLink, writeFragment } from '../../web/core/link/link.ts';
import { predictTable } from '../../web/core/predict/index.ts';
import { refusalOf, shareable, visible } from '../support/saved.ts';
import { sample, sharedWorkbench } from '../support/train.ts';

const seeded = { seed: 1, numRuns: 400 };
const workbench = await sharedWorkbench();
const originals = await Promise.all(
  [
    ['watermelon-2.0a', { algorithm: 'c45', prune: 'error-based' }],
    ['watermelon-2.0a', { like: 'rpart', minSplit: 2, minLeaf: 1 }],
    ['watermelon-3.0a', { oblique: 'linear', missing: 'impute' }],
    ['cars', { maxLeaves: 4 }],
  ].map(async ([id, settings]) => {
    const { model, table } = await shareable(sample(id), settings);
    // A lesson that version 1 does not know makes the last of them version 2.
    const sharing = { model, view: id === 'cars' ? { lesson: { id: 'later', page: 1 } } : {} };
    return { table, link: await writeFragment(sharing), file: await writeFile(sharing) };
  }),
);

const pick = (items, at) => items[at % items.length];

/** Whatever was accepted must be safe to show and to predict with. */
function use(read, table) {
  return refusalOf(() => {
    const { outline } = read();
    if (!outline) return;
    const tree = workbench.open(outline);
    expect(visible(tree.model).length).toBeGreaterThan(0);
    expect(predictTable(tree, table).predictions.values).toHaveLength(table.rowCount);
  });
}

describe('a link', () => {
  test('cut short anywhere says so', () => {
    const { link } = originals[0];
    for (let length = 2; length < link.length; length++) {
      expect(refusalOf(() => readLink(link.slice(0, length)))).toBe('linkCutShort');
    }
  });

  test('with any one character changed never opens as another tree', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(), fc.constantFrom(...'Aa0_-z9%. '), (which, place, put) => {
        const { link } = pick(originals, which);
        const at = place % link.length;
        const changed = link.slice(0, at) + put + link.slice(at + 1);
        if (refusalOf(() => readLink(changed))) return;
        expect(readLink(changed)).toEqual(readLink(link));
      }),
      seeded,
    );
  });

  test('names the cause', async () => {
    const { link } = originals[0];
    const swapped = link.slice(0, 30) + (link[30] === 'A' ? 'B' : 'A') + link.slice(31);
    const bomb = await seal(new Uint8Array(30 * MAX_CONTENT_SIZE), 1);
    expect(refusalOf(() => readLink(swapped))).toBe('linkAltered');
    expect(refusalOf(() => readLink(`${link}AAAA`))).toBe('linkAltered');
    expect(refusalOf(() => readLink(link.replace('v1', 'v3')))).toBe('savedNewer');
    expect(refusalOf(() => readLink(bomb))).toBe('linkOversized');
    expect(refusalOf(() => readLink('#contents'))).toBe('notALink');
  });

  test('with a field that this version does not know is called newer', async () => {
    const content = fromFragment(originals[0].link).content.slice();
    content[0] |= 1 << 6;
    const link = await seal(content, 1);
    expect(refusalOf(() => readLink(link))).toBe('savedNewer');
  });

  test('altered beneath a right checksum is usable or refused', async () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(4), fc.nat(255))), {
      minLength: 1,
      maxLength: 3,
    });
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(fc.nat(), edits, async (which, changes) => {
        const { link, table } = pick(originals, which);
        const { version, content } = fromFragment(link);
        for (const [place, byte] of changes) content[place % content.length] = byte;
        const changed = await seal(content, version);
        outcomes.add(use(() => readLink(changed), table));
      }),
      seeded,
    );
    expect([...outcomes]).toEqual(expect.arrayContaining([undefined, 'linkAltered', 'savedNode']));
  });

  test('gives back every number and text exactly', async () => {
    const ratio = fc.tuple(fc.integer(), fc.integer({ min: 1, max: 9999 })).map(([a, b]) => a / b);
    const number = fc.oneof(ratio, fc.maxSafeInteger(), fc.double({ noNaN: true }));
    await fc.assert(
      fc.asyncProperty(number, fc.string({ unit: 'binary' }), async (value, text) => {
        const out = new ByteWriter();
        out.number(value);
        out.text(text);
        const input = new ByteReader(new Uint8Array(await out.finish().arrayBuffer()));
        expect([input.number(), input.text()]).toEqual([value + 0, text]);
      }),
      seeded,
    );
  });
});

describe('a file', () => {
  const edited = (edit) => {
    const file = JSON.parse(originals[1].file);
    edit(file);
    return () => readFile(JSON.stringify(file));
  };

  test.each([
    [/newer version/, (file) => Object.assign(file, { version: 3 })],
    [/not a tree saved by Melontree/, (file) => Object.assign(file, { format: 'other' })],
    [/node 0 .* do not form a tree/, (file) => file.nodes[0].children.fill(0)],
    [/node 0 .* do not form a tree/, (file) => file.nodes[0].children.fill(1)],
    [/node 0 .* does not exist/, (file) => file.nodes[0].children.fill(1e6)],
    [/node 0 has counts/, (file) => file.nodes[0].counts.fill(1)],
    [/node 0 asks about a feature/, (file) => Object.assign(file.nodes[0], { feature: 'none' })],
    [/“nodes.0.weight”/, (file) => Object.assign(file.nodes[0], { weight: -1 })],
    [/node 0 has counts/, (file) => Object.assign(file.nodes[0], { weight: 0, counts: [0, 0] })],
    [
      /node 0 has counts/,
      (file) => Object.assign(file.nodes[0], { weight: 1e308, counts: [1e308, 1e308] }),
    ],
    [/node 0 has branches/, (file) => file.nodes[0].surrogates[0].test.groups.pop()],
    [/node 0 has branches/, (file) => Object.assign(file.nodes[0], { fallback: 2 })],
    [/Seed cannot be/, (file) => Object.assign(file.settings, { seed: 0.5 })],
  ])('is refused with %s', (message, edit) => {
    expect(edited(edit)).toThrow(message);
  });

  test('whose tree was edited into another valid one opens with a warning', async () => {
    const { file } = originals[3];
    const codes = async (text) => (await openText(workbench, text)).notices.map(({ code }) => code);
    expect(await codes(file)).toEqual([]);
    expect(await codes(file.replace('"threshold":', '"threshold":1'))).toEqual(['savedEdited']);
  });

  test('cut short says so', () => {
    expect(() => readFile(originals[0].file.slice(0, -40))).toThrow(/cut short/);
  });

  test('with any one value replaced is usable or refused', () => {
    const odd = fc.constantFrom(
      undefined,
      null,
      0,
      1,
      2,
      -1,
      0.5,
      1e308,
      '',
      '<b>',
      true,
      [],
      [[]],
      {},
    );
    fc.assert(
      fc.property(fc.nat(), fc.nat(), odd, (which, place, put) => {
        const { file, table } = pick(originals, which);
        const parsed = JSON.parse(file);
        const slots = Object.keys(parsed).map((key) => [parsed, key]);
        for (const [holder, key] of slots) {
          const value = holder[key];
          if (value instanceof Object)
            slots.push(...Object.keys(value).map((inner) => [value, inner]));
        }
        const [holder, key] = pick(slots, place);
        holder[key] = put;
        use(() => readFile(JSON.stringify(parsed)), table);
      }),
      seeded,
    );
  });
});
