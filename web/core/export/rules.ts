import { Tree } from '../tree/tree.ts';
import { leafConditions } from '../wording/conditions.ts';
import { costRule } from '../wording/costs.ts';
import { cutoffRule } from '../wording/cutoff.ts';
import { className, predictionText } from '../wording/labels.ts';
import { memberLines } from '../wording/member.ts';
import { formatLift, formatPercent, formatQuantity } from '../wording/numbers.ts';
import { asTrained, leafArrivals, ruleCaveat } from '../wording/rules.ts';
import { clauseText, missingRule, sizeText } from '../wording/summaries.ts';
import { joinLines, oneLine } from './lines.ts';
import { rateClass } from './rate-class.ts';
import type { Exported, ExportSource } from './source.ts';

export function write({ handle, model, texts }: ExportSource): Exported {
  const { schema, settings, scores } = model;
  const { rules: words, ...output } = texts.output;
  const tree = new Tree(model.tree);
  const positive = rateClass(tree);
  const arrivals = handle.prepared && leafArrivals(handle, tree);
  let caveats = false;

  function evidence(leaf: number): string[] {
    const { weight, coverage, rates, lifts, spread } = tree.node(leaf);
    if (weight === 0) return [output.emptyBranch];
    const caveat = ruleCaveat(tree, leaf, arrivals, settings, texts);
    caveats ||= caveat !== undefined;
    const facts = [
      sizeText(weight, model, texts),
      ...(caveat ? [caveat] : []),
      `${words.coverage} ${formatPercent(coverage)}`,
    ];
    if (!schema.classes) return [...facts, `${words.spread} ${formatQuantity(spread)}`];
    facts.push(`${words.accuracy} ${formatPercent(rates[tree.value(leaf)]!)}`);
    if (positive === undefined) return facts;
    return [
      ...facts,
      `${words.rate(className(schema, schema.classes[positive]!))} ${formatPercent(rates[positive]!)}`,
      `${words.lift} ${formatLift(lifts[positive]!)}`,
    ];
  }

  const lines = Array.from(leafConditions(tree), ([leaf, path], index) => {
    const clauses = path.map((condition) => clauseText(asTrained(condition, settings), texts));
    const answer = `${schema.target} = ${predictionText(schema, tree.value(leaf))}`;
    return `${index + 1}. ${words.sentence(clauses, answer)}  [${evidence(leaf).join('; ')}]`;
  });
  const notes = [
    ...memberLines(settings, texts),
    (scores.validation ?? scores.test) && words.figuresAre,
    costRule(model.tree, schema, texts),
    cutoffRule(model.tree, schema, texts) ?? (model.tree.classCosts && texts.explain.rules.atCosts),
    caveats && texts.explain.rules.unfitting,
    caveats && !arrivals && texts.explain.rules.withoutRows,
    tree.leaves() > 1 && missingRule(model, texts),
  ].filter((note) => typeof note === 'string');
  return {
    content: joinLines([...lines, ...(notes.length > 0 ? ['', ...notes] : [])].map(oneLine)),
  };
}
