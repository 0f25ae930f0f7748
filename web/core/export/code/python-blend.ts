// A blending tree sends a row down several branches at once, so it is written as data and a loop.
import type { Tree } from '../../tree/tree.ts';
import type { Cutoff } from '../../tree/types.ts';
import type { Model } from '../../workbench/types.ts';
import { leafRates, takesBranch } from './program.ts';
import { literal, syntax } from './python-syntax.ts';

const LOOP = `def predict(row: dict):
    x = features(row)
    reached = []
    stack = [(0, 1.0)]
    while stack:
        node, share = stack.pop()
        if node in LEAVES:
            reached.append([share * part for part in LEAVES[node]])
            continue
        branches = BRANCHES[node]
        taken = [(child, share) for child, _, test in branches if test(x)]
        stack += taken or [(child, share * part) for child, part, _ in branches if part > 0]
    totals = [sum(parts) for parts in zip(*reached)]`;

/** Probabilities within the engine's tolerance tie, and a tie goes to the first class. */
const LIKELIEST = `    best = 0
    for index, total in enumerate(totals):
        if total > totals[best] + 1e-9:
            best = index
    return CLASSES[best]`;

const BY_COST = '    totals = [total * cost for total, cost in zip(totals, COSTS)]';

const byCutoff = ({ positive, rate }: Cutoff) =>
  `    return CLASSES[${positive} if totals[${positive}] + 1e-9 >= ${rate} else ${1 - positive}]`;

export function blendingPredict(tree: Tree, { schema: { classes } }: Model): string {
  const { cutoff } = tree.data;
  const classCosts = cutoff ? undefined : tree.data.classCosts;
  const branches: string[] = [];
  const leaves: string[] = [];
  for (const id of tree.walk()) {
    if (tree.isLeaf(id)) {
      leaves.push(`    ${id}: ${literal(classes ? leafRates(tree, id) : [tree.value(id)])},`);
      continue;
    }
    const split = tree.split(id)!;
    const arms = tree.children(id).map((child, branch) => {
      const test = takesBranch(syntax, split, branch, null).replaceAll('\n', '\n        ');
      return `        (${child}, ${tree.weight(child) / tree.weight(id)}, lambda x: ${test}),`;
    });
    branches.push(`    ${id}: [\n${arms.join('\n')}\n    ],`);
  }
  return [
    ...(classes ? [`CLASSES = ${literal(classes)}`, ''] : []),
    ...(classCosts
      ? ['# What an error on each class costs.', `COSTS = ${literal(classCosts)}`, '']
      : []),
    '# For each split: (child, its share of the training rows, its test).',
    ['BRANCHES = {', ...branches, '}\n'].join('\n'),
    `# For each leaf: ${classes ? 'the probability of each class' : 'its mean'}.`,
    ['LEAVES = {', ...leaves, '}\n\n'].join('\n'),
    LOOP,
    ...(classCosts ? [BY_COST] : []),
    cutoff ? byCutoff(cutoff) : classes ? LIKELIEST : '    return totals[0]',
  ].join('\n');
}
