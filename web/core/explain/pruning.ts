// The evidence for a pruning decision.

import { usesValidation } from '../settings/applies.ts';
import type { Tree } from '../tree/tree.ts';
import type { Decision } from '../tree/types.ts';
import { predictionText } from '../wording/labels.ts';
import { formatSignificant } from '../wording/numbers.ts';
import type { Stage } from '../workbench/types.ts';
import type { AnyTree } from '../workbench/workbench.ts';
import { type Block, type Equation, equation, type Grid, paragraph } from './blocks.ts';
import { fraction, product } from './latex.ts';
import type { Voice } from './voice.ts';

const MOST_WITNESSES = 12;

/** Costs and alphas are often far below the last decimal shown. */
export const small = (value: number, voice: Voice) => formatSignificant(value, voice.digits + 1);

/** The figures that a decision weighed, as text. */
function evidence(decision: Decision, voice: Voice) {
  const { kind, rows } = decision;
  const text = (value: number) => {
    if (kind === 'cost-complexity') return small(value, voice);
    if (kind === 'collapse') return voice.weight(value);
    return rows !== undefined && voice.schema.classes
      ? voice.rightOutOf(value, rows)
      : voice.figure(value);
  };
  return {
    leaf: text(decision.asLeaf),
    subtree: text(decision.asSubtree),
    raised: decision.asRaised === undefined ? undefined : text(decision.asRaised),
    alpha: small(decision.alpha ?? 0, voice),
    limit: voice.alpha === undefined ? undefined : small(voice.alpha, voice),
    equal: decision.asLeaf === decision.asSubtree,
    regression: !voice.schema.classes,
    slack: voice.settings.pruneSlack,
    verdict: decision.verdict,
  };
}

export function decisionSentence(decision: Decision, voice: Voice): string {
  return voice.words.decisions[decision.kind](evidence(decision, voice));
}

/** The same figures, one above the other. */
export function decisionGrid(decision: Decision, voice: Voice): Grid {
  const { weighed } = voice.words;
  const { subtree, raised, leaf, regression } = evidence(decision, voice);
  const { kind } = decision;
  const measure = usesValidation(kind)
    ? voice.words.sentences.scoreOn('validation', regression)
    : weighed.by[kind];
  const figures = { keep: subtree, raise: raised, cut: leaf };
  const options = (['keep', 'raise', 'cut'] as const).filter((option) => figures[option]);
  return {
    kind: 'grid',
    head: [weighed.option, measure],
    rows: options.map((option) => [weighed[option], figures[option]!]),
    chosen: options.indexOf(decision.verdict),
  };
}

/** The leaves of the subtree that a decision weighed. Cuts beneath it were made before it. */
function leavesWeighed(tree: Tree, { node, kind }: Decision): number[] {
  const beneath = tree.children(node, { ghosts: true });
  if (kind === 'pre') return beneath;
  const leaves: number[] = [];
  for (const id of beneath) {
    if (tree.isLeaf(id)) leaves.push(id);
    else beneath.push(...tree.children(id, { ghosts: true }));
  }
  return leaves;
}

function pessimisticErrors(tree: Tree, decision: Decision, voice: Voice): Equation {
  const rows = voice.weight(tree.weight(decision.node));
  const errors = voice.weight(tree.errors(decision.node));
  const limit = (of: string) => `U_{${voice.settings.confidence}}(${of})`;
  return equation(
    voice.words.quantities.pessimistic(errors, rows),
    product('N', limit('E, N')),
    [product(rows, limit(`${errors}, ${rows}`))],
    evidence(decision, voice).leaf,
  );
}

function weakestLink(tree: Tree, decision: Decision, voice: Voice): Equation {
  const { leaf, subtree, alpha } = evidence(decision, voice);
  const leaves = leavesWeighed(tree, decision).length;
  return equation(
    voice.words.quantities.alpha,
    'g(t)',
    [fraction('R(t) - R(T_t)', '|T_t| - 1'), fraction(`${leaf} - ${subtree}`, `${leaves} - 1`)],
    alpha,
  );
}

/** Where a decision's figures come from, if they are more than a count. */
export function decisionWorking(tree: Tree, decision: Decision, voice: Voice): Equation[] {
  if (decision.kind === 'error-based') return [pessimisticErrors(tree, decision, voice)];
  return decision.kind === 'cost-complexity' ? [weakestLink(tree, decision, voice)] : [];
}

/** What the symbols of that working mean. */
export function decisionNotation({ kind }: Decision, voice: Voice): Block[] {
  const { weighed } = voice.words;
  if (kind === 'error-based') return [paragraph(weighed.pessimism)];
  if (kind !== 'cost-complexity') return [];
  const byErrors = voice.settings.cost === 'errors' && voice.schema.classes !== null;
  const { alpha, cp, folds } = voice.settings;
  const origin =
    alpha === null && (cp === null ? weighed.alphaByFolds(folds) : weighed.alphaByCp(cp));
  const costs = weighed.costs(byErrors ? undefined : voice.measure);
  return [paragraph(voice.words.sentences.join([costs, origin]))];
}

/** A validation row at a node, with the subtree's answer for it. Classes are indices. */
export interface Witness {
  row: number;
  actual: number;
  answer: number;
}

/** Undefined where the rows are too many to argue about one by one, or end at no single leaf. */
export function witnesses(
  bench: AnyTree,
  tree: Tree,
  decision: Decision,
  stage?: Stage,
): Witness[] | undefined {
  if (!bench.prepared || !usesValidation(decision.kind)) return undefined;
  const { target } = bench.prepared;
  const rowsAt = (id: number) => bench.rowsAt(id, 'validation', stage).rows;
  const arrived = rowsAt(decision.node).length;
  if (arrived > MOST_WITNESSES) return undefined;
  const found = leavesWeighed(tree, decision).flatMap((leaf) =>
    Array.from(rowsAt(leaf), (row) => ({ row, actual: target[row]!, answer: tree.value(leaf) })),
  );
  const whole = found.length === arrived && new Set(found.map(({ row }) => row)).size === arrived;
  return whole ? found.sort((a, b) => a.row - b.row) : undefined;
}

/** Each row's answer with the split and without it, as the books set them out. */
export function witnessBlocks(rows: Witness[] | undefined, asLeaf: number, voice: Voice): Block[] {
  const { weighed } = voice.words;
  if (!rows?.length) return rows ? [paragraph(weighed.noWitness)] : [];
  const { schema } = voice;
  const marked = (answer: number, actual: number) =>
    predictionText(schema, answer) + (schema.classes ? (answer === actual ? ' ✓' : ' ✗') : '');
  return [
    {
      kind: 'grid',
      head: [weighed.witness, schema.target, weighed.keep, weighed.cut],
      rows: rows.map(({ row, actual, answer }) => [
        `${row + 1}`,
        predictionText(schema, actual),
        marked(answer, actual),
        marked(asLeaf, actual),
      ]),
    },
  ];
}
