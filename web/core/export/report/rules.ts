// The report's rules, in words that need no key.

import { colourInk } from '../../picture/marks.ts';
import { classSlots } from '../../picture/palette.ts';
import { handoutWords } from '../../text/handouts.ts';
import type { Texts } from '../../text/index.ts';
import type { Tree } from '../../tree/tree.ts';
import { conditionText, leafConditions, type PathCondition } from '../../wording/conditions.ts';
import { cutoffRule } from '../../wording/cutoff.ts';
import { className, predictionText } from '../../wording/labels.ts';
import {
  formatPercent,
  formatQuantity,
  formatThreshold,
  formatWeight,
} from '../../wording/numbers.ts';
import { asTrained, leafArrivals, ruleCaveat } from '../../wording/rules.ts';
import { missingRule } from '../../wording/summaries.ts';
import type { FittedTree } from '../../workbench/workbench.ts';
import { type Content, markup, table } from '../html/markup.ts';
import type { ExportSource } from '../source.ts';

const MOST_RULES = 200;
const MOST_VALUES = 12;

function inWords(condition: PathCondition, texts: Texts): string {
  const words = handoutWords(texts).report;
  if (typeof condition.subject !== 'string') return conditionText(condition);
  if ('values' in condition) {
    const { subject, values } = condition;
    return words.is(subject, values.slice(0, MOST_VALUES), values.length - MOST_VALUES);
  }
  const { subject, lower, upper } = condition;
  const say = words.bounds[(lower ?? upper)!.date ? 'date' : 'number'];
  const bounds = [
    lower && say[lower.inclusive ? '≥' : '>'](formatThreshold(lower)),
    upper && say[upper.inclusive ? '≤' : '<'](formatThreshold(upper)),
  ];
  return words.inRange(
    subject,
    bounds.filter((bound) => bound !== undefined),
  );
}

/** Of the held-out rows that reach a leaf: how many are of its class, and how many there are. */
function heldOutAt(fitted: FittedTree, tree: Tree, leaf: number, set: 'test' | 'validation') {
  const { rows, weights } = fitted.rowsAt(leaf, set);
  let [right, all] = [0, 0];
  rows.forEach((row, at) => {
    all += weights[at]!;
    if (fitted.prepared.target[row] === tree.value(leaf)) right += weights[at]!;
  });
  return { right, all };
}

/** Those of the most rows come first. */
export function rulesSection({ handle, model, texts }: ExportSource, tree: Tree): Content {
  const { schema, settings, scores } = model;
  const { classes } = schema;
  const { output, explain } = texts;
  const words = handoutWords(texts).report;
  const { positive } = tree.data;
  const arrivals = handle.prepared && leafArrivals(handle, tree);
  const set = (['test', 'validation'] as const).find((each) => scores[each]);
  const heldOut = classes && handle.prepared && set && { fitted: handle, set };
  const rules = Array.from(leafConditions(tree), ([leaf, path]) => ({ leaf, path }))
    .sort((a, b) => tree.weight(b.leaf) - tree.weight(a.leaf))
    .slice(0, MOST_RULES);
  const caveats = rules.map(({ leaf }) => ruleCaveat(tree, leaf, arrivals, settings, texts));
  const slotOf = classes && classSlots(classes);
  const swatch = (leaf: number) =>
    slotOf !== null &&
    markup`<i style="background: ${colourInk.ofClass(slotOf(tree.value(leaf)))}"></i>`;

  const rows = rules.map(({ leaf, path }, place) => {
    const { weight, rates, spread } = tree.node(leaf);
    const clauses = path.map((each) => {
      const clause = inWords(each, texts);
      return asTrained(each, settings).orMissing ? output.orMissing(clause) : clause;
    });
    const note = weight === 0 ? output.emptyBranch : caveats[place];
    const figures = classes
      ? [tree.value(leaf), ...(positive === undefined ? [] : [positive])].map((label) =>
          formatPercent(rates[label]!),
        )
      : [`± ${formatQuantity(spread)}`];
    const tried = heldOut ? [heldOutAt(heldOut.fitted, tree, leaf, heldOut.set)] : [];
    return [
      markup`${words.when(clauses)}${note && markup`<br><small>${note}</small>`}`,
      markup`${swatch(leaf)}<b>${predictionText(schema, tree.value(leaf))}</b>`,
      formatWeight(weight),
      ...figures.map((figure) => (weight > 0 ? figure : '–')),
      ...tried.map(({ right, all }) =>
        all > 0 ? words.outOf(formatWeight(right), formatWeight(all)) : '–',
      ),
    ];
  });
  const head = [
    words.rule,
    words.answer(schema.target),
    words.trainingRows,
    classes ? words.right : output.rules.spread,
    ...(positive === undefined ? [] : [words.rate(className(schema, classes![positive]!))]),
    ...(heldOut ? [words.heldOutRight(output.rowSets[heldOut.set])] : []),
  ];
  const notes = [
    rules.length < tree.leaves() && words.moreRules(tree.leaves() - rules.length),
    cutoffRule(tree.data, schema, texts),
    caveats.some(Boolean) && explain.rules.unfitting,
    tree.leaves() > 1 && missingRule(model, texts),
  ];
  return [
    markup`<h2>${words.rules}</h2>\n`,
    table(head, rows, 2),
    notes.map((note) => note && markup`<p class="muted">${note}</p>\n`),
  ];
}
