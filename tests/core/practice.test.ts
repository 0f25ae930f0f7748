import { describe, expect, test } from 'vitest';
import { estimateWidth } from '../../web/core/picture/lettering.ts';
import { colourInk } from '../../web/core/picture/marks.ts';
import { WORKING } from '../../web/core/practice/marking.ts';
import { VeiledPainter } from '../../web/core/practice/veiled-painter.ts';
import { en } from '../../web/core/text/en/index.ts';
import { Tree } from '../../web/core/tree/tree.ts';
import { sampleById } from '../../web/samples/index.ts';
import { shareable } from '../support/saved.ts';
import { sketch } from '../support/sketch.ts';
import { sit } from '../support/students.ts';
import { sample, train } from '../support/train.ts';

const [ON, STOP] = ['No, look', 'Yes, it is'];
const TENNIS = sample('play-tennis');
const MELONS = sample('watermelon-2.0');
const { validationRows, choices: BOOK_ROOT } = sampleById('watermelon-2.0').book;

async function studentOn(source, settings, practice = {}, choices = []) {
  const { workbench } = await train(source, settings, { choices });
  return sit(workbench, { settings, choices }, { arithmetic: 'scores', ...practice });
}

const id3 = { algorithm: 'id3' };
const drawn = ({ sheet }) => sketch(new Tree(sheet.scene.tree));
const feedbackOn = async (line) => (await line).feedback;

describe('an answer', () => {
  test('has its slip named, then brings the hint, then the working', async () => {
    const student = await studentOn(TENNIS, id3);
    await student.answers(ON);
    const first = await student.type(0.652);
    expect(first).toMatchObject({ feedback: 'You used ln where log₂ belongs.', hint: undefined });
    expect(await student.type('about one')).toMatchObject({
      verdict: 'unreadable',
      hint: undefined,
    });
    const second = await student.type(0.5);
    expect(second).toMatchObject({ hint: { counts: ['No × 5, Yes × 9'] }, working: undefined });
    expect(JSON.stringify([first, second])).not.toContain('0.94');
    const third = await student.type(0.6);
    expect(third).toMatchObject({ state: 'aided', value: '0.940', working: [{ result: '0.940' }] });
  });

  test('may be a fraction, or rounded as the book rounds it, but not to one place', async () => {
    const gini = await studentOn(TENNIS, { algorithm: 'cart' });
    await gini.answers(ON);
    expect(await gini.type('45/98')).toMatchObject({ state: 'unaided', verdict: 'right' });
    const gain = await studentOn(TENNIS, id3);
    await gain.answers(ON, 0.94);
    expect(await gain.type(0.2)).toMatchObject({ state: 'open', verdict: 'coarse' });
    expect(await gain.type(0.246)).toMatchObject({ state: 'unaided', verdict: 'rounding' });
    await gain.answers(0.029);
    expect(await gain.type('1.52e-1')).toMatchObject({ state: 'unaided' });
    expect(await gain.type('0.674/14')).toMatchObject({ state: 'unaided' });
  });

  test('that picks the wrong split is told why', async () => {
    const slip = async (source, settings, name) => {
      const student = await studentOn(source, settings, { arithmetic: 'none' });
      await student.answers(ON);
      return feedbackOn(student.pick(name));
    };
    expect(await slip(TENNIS, id3, 'Temperature')).toMatch(/took the lowest/);
    expect(await slip(TENNIS, { algorithm: 'cart' }, 'Temperature')).toMatch(/took the highest/);
    expect(await slip(TENNIS, { algorithm: 'c45' }, 'Wind')).toMatch(/below the average/);
    expect(await slip(TENNIS, { ...id3, minGain: 0.3 }, 'Outlook')).toMatch(/too little/);
  });

  test('at a leaf goes by costs, and in regression by the mean', async () => {
    const costly = await studentOn(TENNIS, { ...id3, maxDepth: 0, classWeight: { No: 2 } });
    expect(await feedbackOn(costly.pick(ON))).toMatch(/A limit stops it/);
    await costly.answers(STOP);
    expect(await feedbackOn(costly.pick('Yes'))).toMatch(/left out the costs/);
    const means = await studentOn('x,y\na,1.5\na,4.5\nb,9.5\n', {
      algorithm: 'cart',
      numeric: ['y'],
    });
    await means.answers(ON, 10.889, 9.389, 'x', STOP);
    expect(await feedbackOn(means.type(6))).toMatch(/That is the sum/);
    await means.answers(3);
  });
});

test('each level of arithmetic asks its own lines, and a step once left stays so', async () => {
  const asked = async (arithmetic) => {
    const student = await studentOn(
      TENNIS,
      { algorithm: 'c45', features: ['Wind'] },
      { arithmetic },
    );
    await student.answers(ON);
    while (student.open.kind === 'figure') await student.enter(WORKING);
    return student.sheet.step.lines
      .filter(({ state }) => state === 'aided')
      .map(({ value }) => value);
  };
  expect(await asked('none')).toEqual([]);
  expect(await asked('scores')).toEqual(['0.940', '0.048', '0.049']);
  expect(await asked('all')).toEqual([
    '0.940',
    '0.811',
    '1.000',
    '0.048',
    '0.985',
    '0.049',
    '0.048',
  ]);

  const student = await studentOn(TENNIS, id3, { arithmetic: 'none' });
  await student.answers(ON, 'Outlook', ON);
  student.practice = { arithmetic: 'all' };
  expect((await student.look()).step).toMatchObject({ number: 1, title: 'Outlook = Sunny' });
  expect(student.sheet.training.rows.map(({ cells }) => cells[0]).join()).toBe('1,2,8,9,11');
});

test('a slip is still to be revised after less arithmetic has been asked for', async () => {
  const student = await studentOn(TENNIS, id3, { arithmetic: 'all', node: [] });
  await student.answers(ON, 0.94);
  await student.type(0.673);
  student.practice = { arithmetic: 'none', node: [] };
  await student.look();
  await student.answers('Outlook');
  await student.next();
  expect(student.sheet.revision).toMatchObject({
    ...{ asked: 4, unaided: 3 },
    weaknesses: [{ topic: 'impurity', slips: ['You used ln where log₂ belongs.'] }],
  });
});

describe('a tie', () => {
  test.each(['根蒂', '脐部', '触感'])('among features is followed: %s', async (feature) => {
    const student = await studentOn(MELONS, id3, { arithmetic: 'none' });
    await student.answers(ON, '纹理', ON);
    expect(await student.pick(feature)).toMatchObject({
      state: 'unaided',
      feedback: expect.stringMatching(/tie/),
    });
    expect(drawn(student)).toContain(`清晰: ${feature}(`);
    student.progress = {};
    await student.look();
    expect(sketch(new Tree(student.exercise.tree.model.tree))).toContain('清晰: 根蒂(');
  });

  test.each([
    ['1.5', 0, 0.918],
    ['3.5', 0.918, 0],
  ])('among thresholds is followed through its arithmetic: %s', async (cut, left, right) => {
    const student = await studentOn(
      'x,y\n1,a\n2,b\n3,b\n4,a\n',
      { ...id3, numeric: ['x'] },
      { arithmetic: 'all' },
    );
    await student.answers(ON, 1);
    expect(await feedbackOn(student.pick('≤ 2.5'))).toMatch(/Another threshold/);
    await student.answers(`≤ ${cut}`, left, right, 0.311, `x ≤ ${cut}`);
    expect(drawn(student)).toMatch(`x≤${cut}(`);
  });

  test('among classes is broken once, for a node and its empty branches', async () => {
    const table = 'u,v,y\np,a,yes\np,b,no\nq,c,no\nq,a,no\nq,b,no\nq,a,no\np,c,no\n';
    const settings = { ...id3, prune: 'reduced-error', validationRows: [7] };
    const student = await studentOn(table, settings, { arithmetic: 'none' });
    await student.answers(ON, 'u', ON, 'v', STOP, 'yes', STOP, 'no', STOP, 'no', STOP, 'no');
    expect(drawn(student)).toBe('u(p: v(a: yes, b: no, c: ∅no), q: no)');
    await student.next();
    expect(await feedbackOn(student.pick('yes'))).toMatch(/already been broken/);
  });
});

describe('the watermelon book’s pruning', () => {
  const pruning = (prune) =>
    studentOn(MELONS, { ...id3, validationRows, prune }, { part: 'pruning' }, BOOK_ROOT);

  test('before growth ends on figure 4.6', async () => {
    const student = await pruning('pre');
    await student.answers('是', '是', '是', '否', 3);
    expect(await feedbackOn(student.type(2))).toMatch(/gets wrong/);
    expect(await student.type('71.4%')).toMatchObject({ value: '5/7 = 71.4%', state: 'aided' });
    await student.answers('Split', '是', '是', '否', 4, 'Leave it', '否', '是', '是', 5);
    expect(await feedbackOn(student.pick('Split'))).toMatch(/rule for a draw/);
    await student.answers('Leave it');
    await student.next();
    const { scene, revision } = student.sheet;
    expect(sketch(new Tree(scene.tree))).toBe('脐部(凹陷: 是, 稍凹: 是, 平坦: 否)');
    expect(revision.result).toContain('validation accuracy 5/7');
    expect(revision.weaknesses.map(({ topic, steps }) => [topic, steps])).toEqual([
      ['validation', [0]],
      ['verdict', [2]],
    ]);
  });

  test('after growth takes the other class at a tie, and the score that follows from it', async () => {
    const [book, other] = [await pruning('reduced-error'), await pruning('reduced-error')];
    await book.answers('是', 3, 4, 'Cut');
    await other.answers('否', 3, 4, 'Cut');
    expect(drawn(book)).toContain('乌黑: 是, 浅白: ∅是');
    expect(drawn(other)).toContain('乌黑: 否, 浅白: ∅是');
  });
});

test('the pessimistic errors are those of the formula that is given', async () => {
  const settings = { ...id3, prune: 'error-based' };
  const student = await studentOn(TENNIS, settings, { part: 'pruning', arithmetic: 'all' });
  expect(student.sheet.step.given.at(-1)).toContain('0.674');
  const [n, f, z] = [5, 2.5 / 5, 0.674];
  const limit =
    (f + z ** 2 / (2 * n) + z * Math.sqrt((f * (1 - f)) / n + z ** 2 / (4 * n * n))) /
    (1 + z ** 2 / n);
  await student.answers(3 * (1 - 0.25 ** (1 / 3)) + 2 * (1 - 0.25 ** (1 / 2)), n * limit, 'Keep');
});

test('one node can be practised alone, with the way to it given and no more', async () => {
  const node = [{ feature: 'Outlook', branch: 'Sunny' }];
  const student = await studentOn(TENNIS, id3, { node, arithmetic: 'none' });
  await student.answers(ON, 'Humidity');
  await student.next();
  expect(student.sheet.revision).toMatchObject({ asked: 2, unaided: 2, result: undefined });
  expect([...student.sheet.scene.veils.values()]).toEqual(Array(4).fill('answer'));
});

test('a split that the algorithm would not make is given, and building by hand is ignored', async () => {
  const choices = [{ path: [], split: { feature: 'Wind' } }];
  const student = await studentOn(TENNIS, { ...id3, growth: 'by-hand' }, {}, choices);
  expect(student.sheet.step).toMatchObject({ given: ['This split is given.'], lines: [] });
  await student.answers(ON, 0.811);
});

test.each([
  [TENNIS, { growth: 'optimal', maxDepth: 2 }, {}, /search through very many trees/],
  [TENNIS, { trees: 3 }, {}, /forest/],
  [sample('watermelon-3.0a'), { oblique: 'linear' }, {}, /numerical search/],
  [sample('iris'), {}, {}, /150 rows, and at most 100/],
  [TENNIS, {}, { part: 'pruning' }, /nothing to prune/],
  [TENNIS, {}, { node: [{ feature: 'Wind', branch: 'Weak' }] }, /not in the tree/],
])('what cannot be done by hand is refused: %#', async (source, settings, practice, reason) => {
  expect((await studentOn(source, settings, practice)).sheet).toEqual({
    refusal: expect.stringMatching(reason),
  });
});

test('an exercise is named by its rows and method, not by how they were given', async () => {
  const name = async (text, settings, practice = {}) =>
    (await studentOn(text, settings)).exercise.name(practice);
  const table = 'u,v,y\np,a,yes\np,b,no\nq,a,no\n';
  const usual = await name(table, id3);
  expect(await name(table, { ...id3, target: 'y', features: ['u', 'v'] })).toBe(usual);
  expect(await name(table.replace('q,a', 'q,b'), id3)).not.toBe(usual);
  expect(await name(table, { algorithm: 'c45' })).not.toBe(usual);
  expect(await name(table, id3, { part: 'growing' })).not.toBe(usual);
});

describe('nothing is given away', () => {
  function cardsOf({ sheet: { scene } }, schema) {
    const tree = new Tree(scene.tree);
    const look = { texts: en, schema, ink: colourInk, textWidth: estimateWidth, widestText: 130 };
    const painter = new VeiledPainter(tree, { ...look, dots: scene.dots }, scene.veils);
    return [...tree.walk(0, { ghosts: true })].map((id) => [painter.card(id), painter.colour(id)]);
  }

  /** All that is shown but the rows, for a target with these classes. */
  async function seen(classes, ...answers) {
    const rows = ['p,a', 'p,b', 'q,a', 'q,b', 'p,a', 'q,b'];
    const table = `u,v,y\n${rows.map((row, at) => `${row},${classes[at]}`).join('\n')}\n`;
    const student = await studentOn(table, { ...id3, ordered: { y: ['n', 'y'] } });
    await student.answers(...answers);

    const { step, rules, passed, place } = student.sheet;
    return {
      step,
      rules,
      passed,
      place,
      cards: cardsOf(student, student.exercise.tree.model.schema),
    };
  }

  test('tables whose trees differ look the same until a question tells them apart', async () => {
    const [onU, onV, deep] = ['yynnyn', 'ynynyn', 'ynnyyy'];
    for (const answers of [[], [ON]]) {
      const first = await seen(onU, ...answers);
      expect(await seen(onV, ...answers)).toEqual(first);
      expect(await seen(deep, ...answers)).toEqual(first);
    }
  });

  test('a branch’s card does not say whether it is a leaf, or of which class', async () => {
    const branches = async (classes) => {
      const settings = { ...id3, prefer: ['u'], ordered: { y: ['n', 'y'] } };
      const table = `u,v,y\n${['p,a', 'p,b', 'q,a', 'q,b'].map((row, at) => `${row},${classes[at]}`).join('\n')}\n`;
      const student = await studentOn(table, settings, { arithmetic: 'none' });
      await student.answers(ON, 'u');
      return cardsOf(student, student.exercise.tree.model.schema).slice(1);
    };
    const pure = await branches('yynn');
    expect(pure).toHaveLength(2);
    expect(await branches('nnyy')).toEqual(pure);
    expect(await branches('ynny')).toEqual(pure);
  });

  test('a node shows no cut, and its step no verdict, until the student has given one', async () => {
    for (const prune of [
      'pre',
      'reduced-error',
      'error-based',
      'chi-square',
      'penalty',
      'cost-complexity',
    ]) {
      const settings = { ...id3, prune, validationRows, folds: 2 };
      const student = await studentOn(MELONS, settings, { part: 'pruning', arithmetic: 'none' });
      let verdicts = 0;
      while (student.sheet.step) {
        const { step, scene } = student.sheet;
        if (!student.open) {
          await student.next();
          continue;
        }
        if (student.open.topic === 'verdict') {
          verdicts++;
          expect(new Tree(scene.tree).node(step.node)).toMatchObject({
            cut: false,
            decision: undefined,
          });
          const untried = student.open.options.every(({ tried }) => !tried);
          if (untried) expect(JSON.stringify(step)).not.toMatch(/, so (it|the)|✓|"slip"/);
        }
        await student.type(student.open.options.find(({ tried }) => !tried).id);
      }
      expect(verdicts, prune).toBeGreaterThan(0);
    }
  });
});

test('a value that only the validation table lacks brings the rule for routing it, not for growth', async () => {
  const table = (text) => ({ kind: 'text', name: '', text: `plan,churn\n${text}` });
  const { workbench, work } = await shareable(
    table('gold,no\ngold,no\nbasic,yes\nbasic,yes\nbasic,no'),
    { ...id3, prune: 'pre' },
    { secondTables: { validation: { source: table('gold,no\nnew,yes'), reading: {} } } },
  );
  const { sheet } = await sit(workbench, work, { arithmetic: 'scores' });
  expect(sheet.rules).toContain(en.output.missingRules.heaviest);
  expect(sheet.rules.join()).not.toContain('ρ');
});
