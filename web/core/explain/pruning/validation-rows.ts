// The validation rows that decided a cut, one by one.

import { usesValidation } from '../../settings/applies.ts';
import type { Tree } from '../../tree/tree.ts';
import type { Decision } from '../../tree/types.ts';
import { predictionText } from '../../wording/labels.ts';
import type { AnyTree } from '../../workbench/workbench.ts';
import { type Block, paragraph } from '../blocks.ts';
import type { Formatter } from '../formatter.ts';
import { leavesWeighed } from './evidence.ts';
import type { PruningMethod, ValidationAnswer } from './method.ts';

const MOST_ROWS = 12;

/** Undefined where the rows are too many to argue about one by one, or end at no single leaf. */
export function validationAnswers(
  trained: AnyTree,
  tree: Tree,
  decision: Decision,
): ValidationAnswer[] | undefined {
  if (!trained.prepared || !usesValidation(decision.kind)) return undefined;
  const { target } = trained.prepared;
  const rowsAt = (id: number) => trained.rowsAt(id, 'validation');
  const arrived = rowsAt(decision.node).rows.length;
  if (arrived > MOST_ROWS) return undefined;
  const found = leavesWeighed(tree, decision).flatMap((leaf) => {
    const { rows, weights } = rowsAt(leaf);
    return Array.from(rows, (row, at) => ({
      row,
      weight: weights[at]!,
      actual: target[row]!,
      answer: tree.value(leaf),
    }));
  });
  const whole = found.length === arrived && new Set(found.map(({ row }) => row)).size === arrived;
  return whole ? found.sort((a, b) => a.row - b.row) : undefined;
}

/** Each row's answer with the split and without it, as the books set them out. */
function answerBlocks(
  rows: ValidationAnswer[] | undefined,
  asLeaf: number,
  formatter: Formatter,
): Block[] {
  const { weighed } = formatter.words;
  if (!rows?.length) return rows ? [paragraph(weighed.noValidationRow)] : [];
  const { schema } = formatter;
  const { classCosts } = formatter.tree.data;
  const uneven = formatter.weighted || classCosts;
  const marked = (answer: number, actual: number) =>
    predictionText(schema, answer) + (schema.classes ? (answer === actual ? ' ✓' : ' ✗') : '');
  return [
    {
      kind: 'grid',
      head: [
        weighed.validationRow,
        ...(uneven ? [weighed.weight] : []),
        schema.target,
        weighed.keep,
        weighed.cut,
      ],
      rows: rows.map(({ row, weight, actual, answer }) => [
        `${row + 1}`,
        ...(uneven ? [formatter.weight(weight * (classCosts?.[actual] ?? 1))] : []),
        predictionText(schema, actual),
        marked(answer, actual),
        marked(asLeaf, actual),
      ]),
    },
  ];
}

export const byValidation: PruningMethod = {
  working: ({ node }, { answers }, formatter) =>
    answerBlocks(answers, formatter.tree.value(node), formatter),
};
