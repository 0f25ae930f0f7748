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
  const rowsAt = (id: number) => trained.rowsAt(id, 'validation').rows;
  const arrived = rowsAt(decision.node).length;
  if (arrived > MOST_ROWS) return undefined;
  const found = leavesWeighed(tree, decision).flatMap((leaf) =>
    Array.from(rowsAt(leaf), (row) => ({ row, actual: target[row]!, answer: tree.value(leaf) })),
  );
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
  const marked = (answer: number, actual: number) =>
    predictionText(schema, answer) + (schema.classes ? (answer === actual ? ' ✓' : ' ✗') : '');
  return [
    {
      kind: 'grid',
      head: [weighed.validationRow, schema.target, weighed.keep, weighed.cut],
      rows: rows.map(({ row, actual, answer }) => [
        `${row + 1}`,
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
