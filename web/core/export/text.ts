import { Formatter } from '../explain/formatter.ts';
import { leafReasons } from '../explain/leaves.ts';
import { decisionSentence } from '../explain/pruning/evidence.ts';
import { ROOT, Tree } from '../tree/tree.ts';
import { edgesOf } from '../wording/conditions.ts';
import { costRule } from '../wording/costs.ts';
import { cutoffRule } from '../wording/cutoff.ts';
import { predictionText } from '../wording/labels.ts';
import { memberLines } from '../wording/member.ts';
import { asTrained } from '../wording/rules.ts';
import {
  clauseText,
  countsText,
  impurityText,
  scoreLines,
  sizeText,
} from '../wording/summaries.ts';
import { joinLines, oneLine } from './lines.ts';
import type { Exported, ExportSource } from './source.ts';

/** Deeper lines state their depth instead, or a tree 4,000 deep would be 50 MB of indentation. */
const DEEPEST_INDENT = 40;

/** A tree that asks nothing looks like a fault, unless it says why. */
function whyBare(tree: Tree, formatter: Formatter): string[] {
  if (!tree.isLeaf(ROOT)) return [];
  const root = tree.node(ROOT);
  const reason =
    root.cut && root.decision
      ? decisionSentence(root.decision, formatter)
      : leafReasons(root, formatter);
  return [reason];
}

export function write({ model, texts }: ExportSource): Exported {
  const { schema } = model;
  const { output } = texts;
  const tree = new Tree(model.tree);
  const lines = [
    output.treeTitle(schema.target, tree.leaves()),
    ...memberLines(model.settings, texts),
    '',
  ].map(oneLine);
  const indents = [''];

  function indent(id: number): string {
    const depth = tree.depth(id);
    if (depth > DEEPEST_INDENT) return `${indents[DEEPEST_INDENT]}[${depth}] `;
    const last = tree.branch(id) === model.tree.nodes.childCount[tree.parent(id)]! - 1;
    indents[depth] = indents[depth - 1] + (last ? '   ' : '│  ');
    return indents[depth - 1] + (last ? '└─ ' : '├─ ');
  }

  for (const [id, condition] of edgesOf(tree)) {
    const node = tree.figures(id);
    const edge = condition
      ? indent(id) + clauseText(asTrained(condition, model.settings), texts)
      : output.allRows;
    const answer = tree.isLeaf(id) ? ` → ${predictionText(schema, tree.value(id))}` : '';
    const facts =
      node.weight === 0
        ? output.emptyBranch
        : `${sizeText(node.weight, model, texts)}; ${countsText(node, schema, texts)}; ${impurityText(node, model, texts)}`;
    lines.push(oneLine(`${edge}${answer}  [${facts}]`));
  }
  const cutoff = cutoffRule(model.tree, schema, texts);
  const costs = costRule(model.tree, schema, texts);
  const ending = [
    ...whyBare(tree, new Formatter(model, texts)),
    ...(costs ? [costs, output.costs.trueCounts] : []),
    ...(cutoff ? [cutoff] : []),
    ...scoreLines(model, texts),
  ];
  return { content: joinLines(lines.concat('', ending.map(oneLine))) };
}
