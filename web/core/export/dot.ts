import { classColour, classSlots, mix, valueColour } from '../picture/palette.ts';
import { Tree } from '../tree/tree.ts';
import { edgeLabel, edgesOf, type PathCondition, questionText } from '../wording/conditions.ts';
import { costRule } from '../wording/costs.ts';
import { cutoffRule } from '../wording/cutoff.ts';
import { predictionText } from '../wording/labels.ts';
import { memberLines } from '../wording/member.ts';
import { countsText, impurityText, sizeText } from '../wording/summaries.ts';
import { joinLines, oneLine } from './lines.ts';
import type { Exported, ExportSource } from './source.ts';

/** Graphviz refuses a string past 16 kB, and no picture is helped by more values than this. */
const MOST_VALUES = 40;

/** Graphviz reads backslash escapes and HTML entities inside a quoted label. */
function label(...lines: string[]): string {
  const escaped = lines.map((line) =>
    oneLine(line)
      .replace(/["\\]/g, '\\$&')
      .replace(/&(?=#?\w+;)/g, '&amp;'),
  );
  return `label="${escaped.join('\\n')}"`;
}

export function write({ model, texts }: ExportSource): Exported {
  const { schema } = model;
  const { output } = texts;
  const tree = new Tree(model.tree);

  function nodeAttributes(id: number): string {
    const node = tree.node(id);
    const leaf = tree.isLeaf(id);
    const title = leaf ? predictionText(schema, tree.value(id)) : `${questionText(node.split!)} ?`;
    if (node.weight === 0) return `${label(title, output.emptyBranch)}, style="rounded,dashed"`;
    const size = `${sizeText(node.weight, model, texts)}, ${impurityText(node, model, texts)}`;
    const text = label(title, countsText(node, schema, texts), size);
    if (!leaf) return text;
    const colour = schema.classes
      ? classColour(classSlots(schema.classes)(tree.value(id)))
      : valueColour(0.5);
    return `${text}, style="rounded,filled", color="${colour}", fillcolor="${mix(colour, '#ffffff', 0.8)}"`;
  }

  function edgeAttributes(edge: PathCondition): string {
    const text = edgeLabel(edge, MOST_VALUES);
    return label(edge.orMissing ? output.orMissing(text) : text);
  }

  const costs = costRule(model.tree, schema, texts);
  const cutoff = cutoffRule(model.tree, schema, texts);
  const notes = [...memberLines(model.settings, texts), costs ?? [], cutoff ?? []].flat();
  const lines = [
    'digraph tree {',
    `  graph [${label(schema.target, ...notes)}, labelloc=t, ordering=out, fontname="sans-serif"];`,
    '  node [shape=box, color=gray60, margin="0.15,0.08", fontname="sans-serif"];',
    '  edge [color=gray60, arrowsize=0.6, fontname="sans-serif"];',
  ];
  for (const [id, edge] of edgesOf(tree)) {
    lines.push(`  n${id} [${nodeAttributes(id)}];`);
    if (edge) lines.push(`  n${tree.parent(id)} -> n${id} [${edgeAttributes(edge)}];`);
  }
  return { content: joinLines([...lines, '}']) };
}
