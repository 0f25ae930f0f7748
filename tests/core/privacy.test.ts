import { describe, expect, test } from 'vitest';
import { disclosed, NO_EXTRAS, viewOfTreeAlone } from '../../web/core/document/disclosure.ts';
import { writeFile } from '../../web/core/document/file.ts';
import { readSaved } from '../../web/core/document/read.ts';
import { writeSaved } from '../../web/core/document/write.ts';
import { lessonFragment, readLesson, writeLesson } from '../../web/core/lesson/document.ts';
import { writeFragment } from '../../web/core/link/link.ts';
import { predictTable } from '../../web/core/predict/index.ts';
import { Tree } from '../../web/core/tree/tree.ts';
import { createDraft } from '../../web/page/lessons/draft.ts';
import { markedTable, markersIn, markersShown } from '../support/markers.ts';
import { randomSource, seeds } from '../support/random.ts';
import { shareable } from '../support/saved.ts';
import { Browser } from '../support/tabs.ts';
import { sharedWorkbench } from '../support/train.ts';

const workbench = await sharedWorkbench();

async function randomWork(seed) {
  const { between, chance, pick } = randomSource(seed);
  const { csv, names, missingMarkers } = markedTable(seed);
  const settings = {
    algorithm: pick(['cart', 'cart', 'id3', 'c45']),
    missing: pick(['surrogate', 'surrogate', 'impute', 'fractional']),
    prune: pick(['none', 'pre', 'reduced-error', 'error-based']),
    maxDepth: between(0, 3),
    prefer: [pick(names)],
    ignore: [pick(names.slice(2))],
    categorical: [names[1]],
    ...(chance(0.2) && { like: 'rpart', minSplit: 4, minLeaf: 2 }),
  };
  const [counted, held] = [chance(0.3), chance(0.3)];
  const lines = csv.split('\n').map((line, at) => (counted ? `${line},${at || 'zqweight'}` : line));
  const second = [lines[0], ...lines.slice(1, 9)]
    .join('\n')
    .replace(/zqval1x\d/, 'zqsecondvalue')
    .replace(/zqclass\d/, 'zqsecondclass');
  Object.assign(
    settings,
    counted && { weight: 'zqweight' },
    chance(0.3) && { classWeight: { zqclass1: 3 } },
    chance(0.3) && !held && { cutoff: 0.3 },
    chance(0.3) && { trees: 3, member: 2 },
    chance(0.3) && { ordered: { [names[1]]: seeds(7, 0).map((at) => `zqval1x${at}`) } },
  );
  const recipes = [{ kind: 'has-value', name: 'zqmade', column: pick(names) }];
  const made = await shareable({ kind: 'text', name: 'zqfile', text: lines.join('\n') }, settings, {
    reading: { missingMarkers },
    recipes,
    ...(held && {
      secondTables: {
        test: {
          source: { kind: 'text', name: 'zqother', text: second },
          reading: { missingMarkers },
        },
      },
    }),
  });
  const tree = new Tree(made.model.tree);
  const questions = [...tree.walk()].filter((id) => !tree.isLeaf(id)).map((id) => tree.split(id));
  const anyNode = pick([...tree.walk(0, { ghosts: true })]);
  const view = {
    selected: tree.path(anyNode),
    focus: [{ feature: 'zqstale', branch: 'zqstalevalue' }],
    mapAxes: names.slice(0, 2),
    tab: 'map',
  };
  return { ...made, questions, view, recipes };
}

describe.each(seeds(4))('a tree alone, of marked tables (batch %i)', async (batch) => {
  const works = await Promise.all(seeds(15, batch * 100).map(randomWork));

  test('holds only what its questions and classes name, and what reads those columns', async () => {
    for (const { model, table, questions, view, recipes } of works) {
      const allowed = markersShown(questions);
      if (allowed.has('zqmade')) allowed.add(recipes[0].column);
      for (const name of [...allowed]) allowed.add(name.replace('zqcol', 'zqgap'));
      const alone = workbench.open(disclosed(model, NO_EXTRAS, table)).model;
      const sharing = { model: alone, view: viewOfTreeAlone(alone, view) };
      for (const output of [
        await writeFile(sharing),
        readSaved(`#${await writeFragment(sharing)}`),
      ]) {
        expect([...markersIn(output)].filter((marker) => !allowed.has(marker))).toEqual([]);
      }
      expect(sharing.view.tab).toBeUndefined();
    }
  });

  test('predicts every row as the whole tree does, once it has the surrogates', () => {
    for (const { model, table, workbench: fitted } of works) {
      const alone = workbench.open(disclosed(model, { surrogates: true, ghosts: false }, table));
      const answers = (tree) => predictTable(tree, table).predictions.values;
      expect(answers(alone)).toEqual(answers(fitted));
    }
  });

  test('is written whole by the command line, which names each column that it tells more of', async () => {
    let warned = 0;
    for (const { model, questions, view, recipes } of works) {
      const shown = markersShown(questions);
      for (const format of ['json', 'link']) {
        const { content, notices } = await writeSaved(format, { model, view });
        const saved = readSaved(format === 'link' ? `#${content}` : content);
        const unshown = saved.outline.schema.features
          .filter((feature) =>
            [...markersIn([feature.name, feature.levels])].some((marker) => !shown.has(marker)),
          )
          .map(({ name }) => (name === 'zqmade' ? recipes[0].column : name));
        expect(notices[0]?.args[0] ?? []).toEqual([...new Set(unshown)]);
        expect(markersIn(saved.view)).not.toContain('zqstale');
        warned += notices.length;
      }
    }
    expect(warned).toBeGreaterThan(0);
  });
});

test.each(seeds(6))(
  'a lesson holds its slides’ tables and captions, and no other (seed %i)',
  async (seed) => {
    const random = randomSource(seed);
    const { store } = await new Browser().open();
    const draft = store.feature(createDraft);
    /** The markers of the table on screen, and of the table that each slide was made on. */
    let onScreen = [];
    const captured = new Map();
    let count = 0;
    const anySlide = () => random.between(0, draft.lesson.value.slides.length - 1);
    const hasSlides = () => draft.lesson.value.slides.length > 0;

    const actions = {
      async open() {
        const [name, cell] = [`zqtable${++count}`, `zqcell${count}`];
        const text = `${name},size,ripe\n${cell},1,no\na,2,no\nb,3,yes\nb,4,yes\na,5,yes`;
        const file = { kind: 'file', name: '', blob: new Blob([text]) };
        await store.openTable(random.pick([file, { kind: 'text', name: '', text }]));
        onScreen = [name, cell];
      },
      async blankOut() {
        await store.change({ edits: [{ row: 0, column: onScreen[0], text: 'a' }] });
        onScreen = [onScreen[0]];
      },
      async add() {
        const at = await draft.add();
        captured.set(draft.lesson.value.slides[at].view, onScreen);
      },
      caption: () => hasSlides() && draft.change(anySlide(), { caption: `zqsaid${++count}` }),
      remove: () => hasSlides() && draft.remove(anySlide()),
      undo: draft.undo,
    };
    await actions.open();
    for (let step = 0; step < 25; step++) {
      await actions[random.pick([...Object.keys(actions), 'add'])]();
      const lesson = draft.lesson.value;
      const owed = markersIn(
        lesson.slides.map(({ view, caption }) => [captured.get(view), caption]),
      );
      expect(markersIn(writeLesson(lesson))).toEqual(owed);
      expect(markersIn(readLesson(await lessonFragment(lesson)))).toEqual(owed);
    }
  },
);
