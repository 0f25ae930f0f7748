import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bytesOf } from '../../web/core/blob.ts';
import { readAutosave } from '../../web/core/document/autosave.ts';
import { writeFile } from '../../web/core/document/file.ts';
import { outlineOf } from '../../web/core/document/outline.ts';
import { readSaved } from '../../web/core/document/read.ts';
import { versioned } from '../../web/core/document/version.ts';
import { content } from '../../web/core/document/version-1.ts';
import { packContent, unpackContent } from '../../web/core/link/additions.ts';
import { writeFragment } from '../../web/core/link/link.ts';
import { definitions } from '../../web/core/settings/definitions.ts';
import { shareable } from '../support/saved.ts';
import { sample } from '../support/train.ts';

const released = content.entries.work.wrapped.entries.settings.entries;
const validationRows = [4, 5, 8, 9, 11, 12, 13];

async function versionsOf({ model, work, view = {} }) {
  return [
    JSON.parse(await writeFile({ model, work, view })).version,
    Number((await writeFragment({ model, work, view }))[1]),
    versioned(work ? { work, view } : { outline: outlineOf(model), view }).version,
  ];
}

async function throughLink(document) {
  const { version, packed } = packContent(document);
  return { version, back: unpackContent(version, await bytesOf(packed)) };
}

test.each([
  ['watermelon-2.0', { algorithm: 'id3', prune: 'reduced-error', validationRows }],
  ['watermelon-3.0a', { oblique: 'linear' }],
  ['penguins', { missing: 'impute', test: 0.2, maxDepth: 3 }],
  ['titanic', { like: 'weka', test: 0.2 }],
  ['titanic', { like: 'rpart' }],
  ['titanic', { like: 'sklearn', maxDepth: 3 }],
  ['cars', { prune: 'cost-complexity', maxLeaves: 6 }],
])('%s with %j stays version 1, and names no later setting', async (id, settings) => {
  const { model, work } = await shareable(sample(id), settings);
  expect(await versionsOf({ model })).toEqual([1, 1, 1]);
  expect(await versionsOf({ model, work })).toEqual([1, 1, 1]);
  const file = JSON.parse(await writeFile({ model }));
  expect(Object.keys(file.settings).sort()).toEqual(Object.keys(released).sort());
});

describe('version 2', async () => {
  const { model, work } = await shareable(sample('play-tennis'));

  test('is taken by a file, a link and an autosave alike, and each comes back whole', async () => {
    const view = { lesson: { id: 'later', page: 2 }, tab: 'rules' };
    expect(await versionsOf({ model, work, view })).toEqual([2, 2, 2]);
    const { version, work: kept } = versioned({ work, view });
    const { source, ...plan } = kept;
    for (const saved of [
      readSaved(await writeFile({ model, work, view })),
      readSaved(`#${await writeFragment({ model, work, view })}`),
      readAutosave({ version, plan, view }, source),
    ]) {
      expect(saved).toMatchObject({ work, view });
    }
    expect(() => readAutosave({ version: 3, plan, view }, source)).toThrow(/newer version/);
  });

  test('is taken by each value of a setting that version 1 lacks, and by no other', async () => {
    for (const [name, { values = [], initial }] of Object.entries(definitions)) {
      for (const value of values) {
        const old = released[name]?.wrapped.options.includes(value) ?? value === initial;
        const { version, back } = await throughLink({
          work: { ...work, settings: { [name]: value } },
        });
        expect(version, `${name} ${value}`).toBe(old ? 1 : 2);
        expect(back.work.settings[name] ?? initial).toBe(value);
      }
    }
  });

  test('is not taken for a later field that is empty', () => {
    const empty = { ...work, list: [], record: {}, absent: undefined };
    expect(versioned({ work: empty })).toEqual({ version: 1, work });
  });

  test('carries any JSON, in a new field or in place of an old value, anywhere', async () => {
    const view = { selected: [{ feature: 'Outlook', branch: 'Rain' }] };
    const whole = { outline: outlineOf(model), work, view };
    const { back: plain } = await throughLink(whole);
    const json = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify([value])));
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.boolean(), json, async (at, fresh, value) => {
        const document = structuredClone(plain);
        const slots = Object.keys(document).map((key) => [document, key]);
        for (const [holder, key] of slots) {
          const inner = holder[key];
          if (inner instanceof Object) slots.push(...Object.keys(inner).map((k) => [inner, k]));
        }
        const [holder, key] = slots[at % slots.length];
        holder[fresh && !Array.isArray(holder) ? 'later' : key] = { later: value };
        const { version, back } = await throughLink(document);
        expect(version).toBe(2);
        expect(back).toEqual(document);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test('carries a second file byte for byte', async () => {
    const bytes = Uint8Array.of(0, 255, 10);
    const second = [{ name: 'test.csv', blob: new Blob([bytes]) }];
    const { back } = await throughLink({ work: { ...work, second } });
    expect(await bytesOf(back.work.second[0].blob)).toEqual(bytes);
    const file = JSON.parse(await writeFile({ model, work: { ...work, second } }));
    expect([file.version, file.work.second[0].blob]).toEqual([2, 'AP8K']);
  });
});
