import { Tree } from '../tree/tree.ts';
import { leafConditions } from '../wording/conditions.ts';
import { className, predictionText, rareClass } from '../wording/labels.ts';
import { formatLift, formatPercent, formatQuantity, formatWeight } from '../wording/numbers.ts';
import { clauseText, missingRule } from '../wording/summaries.ts';
import type { Exported, ExportSource } from './index.ts';
import { joinLines, oneLine } from './lines.ts';

export function write({ model, texts }: ExportSource): Exported {
  const { schema } = model;
  const { rules: words, ...output } = texts.output;
  const tree = new Tree(model.tree);
  const rare = rareClass(tree);

  function evidence(leaf: number): string[] {
    const { weight, coverage, rates, lifts, spread } = tree.node(leaf);
    if (weight === 0) return [output.emptyBranch];
    const facts = [
      output.rows(formatWeight(weight)),
      `${words.coverage} ${formatPercent(coverage)}`,
    ];
    if (!schema.classes) return [...facts, `${words.spread} ${formatQuantity(spread)}`];
    facts.push(`${words.accuracy} ${formatPercent(rates[tree.value(leaf)]!)}`);
    if (rare === undefined) return facts;
    return [
      ...facts,
      `${words.rate(className(schema, schema.classes[rare]!))} ${formatPercent(rates[rare]!)}`,
      `${words.lift} ${formatLift(lifts[rare]!)}`,
    ];
  }

  const lines = Array.from(leafConditions(tree), ([leaf, path], index) => {
    const clauses = path.map((condition) => clauseText(condition, texts));
    const answer = `${schema.target} = ${predictionText(schema, tree.value(leaf))}`;
    return `${index + 1}. ${words.sentence(clauses, answer)}  [${evidence(leaf).join('; ')}]`;
  });
  const note = tree.leaves() > 1 ? ['', missingRule(model, texts)] : [];
  return { content: joinLines([...lines, ...note].map(oneLine)) };
}
