// The steps of pruning: after growth, one for each decision; or with it, level by level.

import { paragraph } from '../explain/blocks.ts';
import { tex } from '../explain/latex.ts';
import { decisionGrid, decisionSentence } from '../explain/pruning/evidence.ts';
import { isBeneathRaised } from '../explain/pruning/raising.ts';
import { decisionFacts, decisionNotation } from '../explain/pruning/working.ts';
import { scaledRowWeight } from '../explain/weighting.ts';
import { usesValidation } from '../settings/applies.ts';
import { ROOT, Tree } from '../tree/tree.ts';
import { type Decision, verdicts } from '../tree/types.ts';
import { formatSignificant } from '../wording/numbers.ts';
import { answerAsk, nodeKey } from './answers.ts';
import { growingStep } from './growing.ts';
import type { Ask, ChoiceAsk, Step, StepContext } from './types.ts';
import { weighings } from './weighing.ts';

/** Sums taken in different orders differ by about this share. */
const NOISE = 1e-10;

/** Books differ over it, so it is given. */
const UPPER_LIMIT = tex`U = \frac{f + \frac{z^2}{2N} + z\sqrt{\frac{f(1 - f)}{N} + \frac{z^2}{4N^2}}}{1 + \frac{z^2}{N}}`;

function verdictAsk(
  { formatter, words }: StepContext,
  decision: Decision,
  index: number,
): ChoiceAsk {
  const { kind, verdict, asLeaf, asSubtree, asRaised } = decision;
  const regression = !formatter.schema.classes;
  const draw = kind !== 'cost-complexity' && Math.abs(asLeaf - asSubtree) <= NOISE * asLeaf;
  const rule = words.hints.verdict[kind](regression);
  const slip = draw && asRaised === undefined ? words.slips.draw : words.slips.verdict(rule);
  const labels = kind === 'pre' ? words.options.pre : words.options.post;
  const offered = verdicts.filter((one) => one !== 'raise' || asRaised !== undefined);
  return {
    kind: 'choice',
    key: 'verdict',
    label: kind === 'pre' ? words.asks.splitOrNot : words.asks.cutOrKeep,
    topic: 'verdict',
    hint: { text: rule },
    working: () => [
      ...decisionGrid(decision, formatter),
      paragraph(decisionSentence(decision, formatter)),
    ],
    options: offered.map((id) => ({
      id,
      label: id === 'raise' ? words.options.raise : labels[id],
      slip: id === verdict ? undefined : slip,
    })),
    reveals: { decisions: index + 1 },
  };
}

/** The symbols and the conventions, without the account of how α was chosen, which names the result. */
function conventions({ arithmetic, formatter, words }: StepContext, decision: Decision): string[] {
  const { kind } = decision;
  const { confidence, onEqual, pruneSlack } = formatter.settings;
  if (usesValidation(kind)) return [words.given.draw[onEqual]];
  if (kind === 'collapse') return [words.given.collapse];
  const [notation] = decisionNotation(decision, formatter);
  const said = notation?.kind === 'paragraph' ? [notation.text] : [];
  if (kind === 'error-based') {
    const slack = pruneSlack * scaledRowWeight(formatter);
    const limit = arithmetic === 'none' ? [] : [words.given.upperLimit(confidence)];
    return [...said, words.given.slack(slack ? formatSignificant(slack) : undefined), ...limit];
  }
  if (kind !== 'cost-complexity') return said;
  return [...said, words.given.weakest];
}

function weighingAsks(context: StepContext, then: Tree, index: number): Ask[] {
  const final = context.formatter.tree;
  const decision = final.decision(index);
  const facts = decisionFacts(context.fitted, final, decision, then);
  const first = index === 0 || final.decision(index - 1).kind !== decision.kind;
  return [
    ...weighings[decision.kind](context, { decision, facts, then, first }),
    verdictAsk(context, decision, index),
  ];
}

export function pruningStep(context: StepContext, index: number): Step {
  const { fitted, formatter, words, grown } = context;
  const decision = formatter.tree.decision(index);
  const { node, kind, verdict } = decision;
  const stage = { decisions: index };
  const then = new Tree(fitted.stage(stage).tree);
  const asks = weighingAsks(context, then, index);
  const validates = usesValidation(kind);
  // Raising recounts the classes, so a tie there cannot be broken by a choice.
  const recounted = then.node(node).raised || isBeneathRaised(then, node);
  if (validates) asks.unshift(answerAsk(context, then, node, words.asks.answerIfCut));
  else if (verdict === 'cut' && !recounted) {
    asks.push(answerAsk(context, then, node, words.asks.answer));
  } else if (verdict === 'cut') asks.at(-1)!.reveals!.answer = node;
  return {
    ...{ node, stage, validates },
    key: `prune${index}${nodeKey(grown, node)}`,
    title: formatter.place(then, node),
    given: conventions(context, decision),
    formula: kind === 'error-based' && context.arithmetic !== 'none' ? UPPER_LIMIT : undefined,
    part: 'pruning',
    asks,
    conclusion: () => [paragraph(decisionSentence(decision, formatter))],
    reveals: [],
  };
}

/** A split is tried with its branches as leaves, and is kept only if the validation rows say so. */
export function* prePruningSteps(context: StepContext): Generator<Step> {
  const { formatter, words, grown } = context;
  const final = formatter.tree;
  const waiting = [ROOT];
  for (const id of waiting) {
    const index = final.data.nodes.decisionAt[id]!;
    const decision = index < 0 ? undefined : final.decision(index);
    const step = growingStep(context, id, false);
    const own = id === ROOT ? [answerAsk(context, grown, id, words.asks.answerUnsplit)] : [];
    if (!decision) {
      yield { ...step, asks: [...step.asks, ...own] };
      continue;
    }
    const sentence = () => paragraph(decisionSentence(decision, formatter));
    if (decision.kind === 'collapse') {
      const reveals = [{ answer: id, figures: id }];
      const given = [words.given.leaf];
      yield { ...step, given, asks: [], reveals, conclusion: () => [sentence()] };
      continue;
    }
    const branches = grown.children(id).map((child, branch) => {
      const name = formatter.condition(grown.split(id)!, branch);
      const column = grown.split(id)!.feature!;
      return { ...answerAsk(context, grown, child, words.asks.answerOf(name)), column };
    });
    yield step;
    yield {
      ...step,
      key: `prune${nodeKey(grown, id)}`,
      validates: true,
      given: conventions(context, decision),
      part: 'pruning',
      asks: [...own, ...branches, ...weighingAsks(context, grown, index)],
      conclusion: () => [sentence()],
    };
    if (decision.verdict === 'keep') waiting.push(...grown.children(id));
  }
}
