import { allFormats, type Opened, withMember, write } from '../document/opened.ts';
import { levelOrder } from '../document/outline.ts';
import { checkTrainOptions } from '../document/plan.ts';
import { FittedForest } from '../forest/fitted-forest.ts';
import { predictTable, readToPredict } from '../predict/index.ts';
import { scoreTable } from '../predict/score.ts';
import { applySchema, type Table, tableOf } from '../table/index.ts';
import { languages } from '../text/index.ts';
import { type Notice, refuse, say } from '../text/notice.ts';
import { Tree } from '../tree/tree.ts';
import type { DecisionTree, ExportOptions, Forest, Notices } from './api.ts';
import { cellsOf, controlOf, recordOf, sourceOf } from './arguments.ts';
import { candidateOf, nodeOf } from './nodes.ts';

function worded(notices: Notice[]): Notices {
  const noticeDetails = notices.map((notice) => ({ ...notice, message: say(notice) }));
  return { notices: noticeDetails.map(({ message }) => message), noticeDetails };
}

/** Undefined for an array of no rows. */
async function tableFrom(input: unknown, options: unknown): Promise<Table | undefined> {
  if (Array.isArray(input)) {
    const { names, cells } = cellsOf(input);
    return cells.length > 0 ? tableOf(names, cells) : undefined;
  }
  const { reading } = checkTrainOptions({ reading: recordOf('reading', options) });
  return readToPredict(sourceOf(input), reading);
}

export function decisionTree(given: Opened): DecisionTree {
  const { schema } = given.tree.model;
  const scores = given.forest?.scores() ?? given.tree.model.scores;
  const { target, classes } = schema;
  /** Let go of by `dispose`, and with it the table. */
  let kept: (Opened & { numbering?: { ids: number[]; places: Map<number, number> } }) | undefined =
    given;
  const opened = () => kept ?? refuse('treeDisposed');
  const tree = () => new Tree(opened().tree.model.tree);

  const predictor = () => opened().forest ?? opened().tree;
  const answer = (value: number) => classes?.[value] ?? value;

  function numbering() {
    const current = opened();
    if (!current.numbering) {
      const ids = levelOrder(tree());
      current.numbering = { ids, places: new Map(ids.map((id, place) => [id, place])) };
    }
    return current.numbering;
  }

  function withRows() {
    const { forest } = opened();
    return forest instanceof FittedForest ? forest : refuse('needsRows');
  }

  const forest = (size: number): Forest => ({
    size,
    async member(member) {
      const { tree, work } = await withMember(opened(), member);
      return decisionTree({ tree, work, notices: [] });
    },
    votes(row) {
      const { names, cells } = cellsOf([row]);
      const { features, notices } = applySchema(tableOf(names, cells), schema);
      const { members } = opened().forest!.votes(features);
      return { values: members.map(({ value }) => answer(value)), ...worded(notices) };
    },
    outOfBagCurve: () => withRows().rounds.map((round) => round.forest.outOfBag),
    importance: async (options) => withRows().importance(controlOf(recordOf('options', options))),
  });

  return {
    ...(given.forest && { forest: forest(given.forest.size) }),
    target,
    classes,
    scores,
    ...worded(given.notices),

    nodes() {
      const [{ ids, places }, whole] = [numbering(), tree()];
      return ids.map((id) => nodeOf(whole, id, places));
    },

    candidates(node = 0) {
      const id = Number.isInteger(node) ? numbering().ids[node] : undefined;
      return opened()
        .tree.explain(id ?? refuse('noSuchNode'))
        .candidates.map(candidateOf);
    },

    async predict(input, reading) {
      const table = await tableFrom(input, reading);
      const answering = predictor();
      if (!table) return { values: [], ...worded([]) };
      const { predictions, notices } = predictTable(answering, table);
      const values = Array.from(predictions.values, answer);
      return { values, ...worded(notices) };
    },

    async probabilities(input, reading) {
      const { length } = classes ?? refuse('probabilitiesNeedClasses', target);
      const table = await tableFrom(input, reading);
      const { places } = numbering();
      if (!table) return { values: [], leaves: [], ...worded([]) };
      const { predictions, notices } = predictTable(opened().tree, table, { probabilities: true });
      const leaves = Array.from(predictions.leaves, (id) => places.get(id)!);
      const { forest } = opened();
      const { probabilities } = forest
        ? predictTable(forest, table, { probabilities: true }).predictions
        : predictions;
      const values = leaves.map((_, row) =>
        Array.from(probabilities!.subarray(row * length, (row + 1) * length)),
      );
      return { values, leaves, ...worded(notices) };
    },

    async score(input, reading) {
      const table = (await tableFrom(input, reading)) ?? refuse('noRowsGiven');
      const { score, notices } = scoreTable(predictor(), table);
      return { ...score, ...worded(notices) };
    },

    async export(format, given) {
      const { lang = 'en', ...options }: ExportOptions = recordOf('options', given);
      if (!allFormats.includes(format)) refuse('notOneOf', String(format), allFormats);
      if (!Object.hasOwn(languages, lang)) refuse('notOneOf', String(lang), Object.keys(languages));
      const written = await write(opened(), format, { ...options, texts: languages[lang] });
      return { content: written.content, ...worded(written.notices) };
    },

    dispose() {
      kept?.tree.dispose();
      kept?.forest?.dispose();
      kept = undefined;
    },
  };
}
