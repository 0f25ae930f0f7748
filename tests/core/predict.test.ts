import { describe, expect, test } from 'vitest';
import { predictionCsv, predictTable } from '../../web/core/predict/index.ts';
import { tellStep } from '../../web/core/predict/story.ts';
import { applyEdits, applySchema, cellText } from '../../web/core/table/index.ts';
import { languages } from '../../web/core/text/index.ts';
import { say } from '../../web/core/text/notice.ts';
import { describeShared } from '../support/describe-shared.ts';
import { csv } from '../support/exports.ts';
import { sharedJson } from '../support/shared.ts';
import { sharedTable, tableFrom, train, trainTable } from '../support/train.ts';

const FRUIT =
  'grams,skin,ripe\n10,green,01\n20,green,01\n30,green,01\n80,red,02\n90,red,02\n,red,02\n15,green,01';

async function written(trained, text, options) {
  const table = await tableFrom(text);
  const { predictions } = predictTable(trained.workbench, table, options);
  return predictionCsv(table, trained.fit.schema, predictions, options);
}

describe('a table of predictions', () => {
  test('keeps the rows’ order, their cells as written, and the original labels', async () => {
    const trained = await train(FRUIT, {}, { classNames: { '02': 'ripe' } });
    const text = 'skin,id,grams\nred,007,85\ngreen,1.50,12';
    expect(await written(trained, text, { keep: ['id'] })).toBe('id,ripe\n007,02\n1.50,01\n');
  });

  test('can carry probabilities, and the actual class beside the predicted one', async () => {
    const trained = await train('k,y\na,p\na,p\na,p\na,q\nb,q');
    expect(await written(trained, 'k,y\na,q', { keep: ['y'], probabilities: true })).toBe(
      'y (actual),y,P(p),P(q)\nq,p,0.75,0.25\n',
    );
  });

  test('holds no formula, and alters no number and no bare sign', async () => {
    const trained = await train('k,@y\na,=1+1\nb,-\na,=1+1\nb,-');
    const text = csv(
      ['k', '+note'],
      ['a', '-2+3'],
      ['b', '-1.5e3'],
      ['b', '@SUM(A1)'],
      ['b', '-5%'],
    );
    expect((await written(trained, text, { keep: ['+note'] })).split('\n')).toEqual([
      "'+note,'@y",
      "'-2+3,'=1+1",
      '-1.5e3,-',
      "'@SUM(A1),-",
      '-5%,-',
      '',
    ]);
  });

  test('names a column to keep that is not there', async () => {
    await expect(
      written(await train(FRUIT), 'grams,skin\n1,red', { keep: ['Id'] }),
    ).rejects.toThrow(/Id/);
  });

  test('reports absent columns and never-seen values', async () => {
    const { workbench } = await train(FRUIT);
    const { notices } = predictTable(workbench, await tableFrom('skin,id\nblue,1\nred,2'));
    expect(notices.map((notice) => say(notice)).join()).toMatch(/grams.*blue/);
  });
});

test.for([
  ['surrogate', 'grams is missing, so the surrogate skin = red decides.'],
  ['impute', 'grams is missing, so 40.83 from the training rows stands in.'],
  ['drop', 'grams is missing, and such rows take this branch.'],
])('a step without its value says what decided it, under %s', async ([missing, reason]) => {
  const choices = [{ path: [], split: { feature: 'grams' } }];
  const { workbench, fit, tree } = await train(FRUIT, { missing }, { choices });
  const { features } = applySchema(await tableFrom('grams,skin\n,red'), fit.schema);
  expect(tellStep(tree, workbench.route(features)[0], languages.en).reason).toBe(reason);
});

describeShared('Titanic by class, sex and age', () => {
  test('at depth 5, with the mean age filled in, gets scikit-learn’s 141 of 179 test rows right', async () => {
    const { data, ageFill, testPassengerIds } = sharedJson('reference/titanic-post-003.json');
    const table = await tableFrom(sharedTable(`data/${data}`));
    const rows = Array.from({ length: table.rowCount }, (_, row) => row);
    const edits = rows
      .filter((row) => !cellText(table, row, 'Age'))
      .map((row) => ({ row, column: 'Age', text: String(ageFill) }));
    const testRows = rows
      .filter((row) => testPassengerIds.includes(+cellText(table, row, 'PassengerId')))
      .map((row) => row + 1);
    const { model } = await trainTable(applyEdits(table, edits), {
      settings: { features: ['Pclass', 'Sex', 'Age'], maxDepth: 5, testRows },
    });
    expect(model.scores.test).toMatchObject({ correct: 141, rows: 179 });
  });
});
