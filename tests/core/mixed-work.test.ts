// Whatever features meet in one piece of work, each output is written and agrees with the rest.
import { expect, test } from 'vitest';
import { disclosed, NO_EXTRAS } from '../../web/core/document/disclosure.ts';
import { allFormats, openText, trainOn, write } from '../../web/core/document/opened.ts';
import { predictTable } from '../../web/core/predict/index.ts';
import { readTable } from '../../web/core/table/index.ts';
import { languages } from '../../web/core/text/index.ts';
import { expectCodeAgrees } from '../support/exports.ts';
import { mixedWork } from '../support/mixed-work.ts';
import { seeds } from '../support/random.ts';
import { visible } from '../support/saved.ts';
import { sharedWorkbench } from '../support/train.ts';

const workbench = await sharedWorkbench();
const cases = seeds(Number(process.env.MELONTREE_MIXES ?? 24)).map(mixedWork);

/** A saved node's weight is the sum of its classes', which can differ in the last bit. */
const seen = ({ tree }) =>
  JSON.parse(JSON.stringify(visible(tree.model)), (key, value) =>
    ['weight', 'coverage', 'lifts', 'rates'].includes(key)
      ? [value].flat().map((figure) => figure?.toPrecision(10))
      : value,
  );

test.each(cases)('$name', async ({ seed, work, refusal }) => {
  const table = await readTable(work.source, work.reading);
  const training = trainOn(workbench, table, work);
  if (refusal) return expect(training).rejects.toMatchObject({ notice: { code: refusal } });
  const made = await training;
  const texts = seed % 2 ? languages.en : languages.zh;
  const answers = ({ forest, tree }) => predictTable(forest ?? tree, table).predictions.values;

  for (const format of allFormats) {
    const { content } = await write(made, format, { texts });
    if (format === 'link') continue;
    expect(content, format).not.toMatch(/undefined|\[object/);
    // Code names it as a missing marker.
    if (format !== 'python' && format !== 'sql') expect(content, format).not.toContain('NaN');
    expect(content, format).not.toContain('zqsecond');
  }
  await expectCodeAgrees(made.tree, table);

  for (const format of ['json', 'link'] as const) {
    for (const withData of [false, true]) {
      const { content } = await write(made, format, { texts, withData });
      const again = await openText(workbench, content);
      const memberAlone = made.forest && format === 'link' && !withData;
      expect(again.notices.map(({ code }) => code)).toEqual(memberAlone ? ['memberAlone'] : []);
      expect(seen(again)).toEqual(seen(made));
      expect(again.tree.model.scores).toMatchObject(made.tree.model.scores);
      expect(answers(again)).toEqual(answers(memberAlone ? { tree: made.tree } : made));
      for (const other of allFormats) await write(again, other, { texts });
    }
  }

  const alone = workbench.open(
    disclosed(made.tree.model, { ...NO_EXTRAS, surrogates: true }, table),
  );
  expect(JSON.stringify(alone.model)).not.toContain('zqsecond');
  expect(answers({ tree: alone })).toEqual(answers({ tree: made.tree }));
});
