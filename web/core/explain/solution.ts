// The worked solution: every split in the order in which it was decided, then pruning.

import { ROOT, Tree } from '../tree/tree.ts';
import type { Decision } from '../tree/types.ts';
import { formatCutoff, formatRateBeside } from '../wording/cutoff.ts';
import { predictionText } from '../wording/labels.ts';
import { memberLines } from '../wording/member.ts';
import type { Candidate } from '../workbench/reasons.ts';
import type { NodeRows, Stage } from '../workbench/types.ts';
import type { AnyTree, FittedTree } from '../workbench/workbench.ts';
import { splitWorking } from './arithmetic.ts';
import { type Block, paragraph, type Section } from './blocks.ts';
import type { Formatter } from './formatter.ts';
import { nodeImpurity } from './impurity.ts';
import { leafReasons } from './leaves.ts';
import { missingValues } from './missing.ts';
import { decisionSentence } from './pruning/evidence.ts';
import {
  decisionFacts,
  decisionNotation,
  decisionWorking,
  treeAtDecision,
} from './pruning/working.ts';
import { filterWorking, isOwnTest, rankingGrid, takenOf, verdict } from './ranking.ts';
import { summary } from './replay.ts';
import { trialsInWords } from './trials.ts';
import { weightingNote } from './weighting.ts';

/** Past these a solution is of no use to a reader; it says what it left out. */
export const SOLUTION_LIMITS = { splits: 200, decisions: 200, worked: 12, ranked: 40, rows: 40 };

class Solver {
  /** Before any cut-off, which has its say only in the result. */
  private readonly final: Tree;
  /** Subtree raising rearranges nodes, so growth is worked on the tree as it was grown. */
  private readonly stage?: Stage;
  private readonly grown: Tree;

  constructor(
    private readonly trained: AnyTree,
    private readonly formatter: Formatter,
  ) {
    this.final = formatter.tree;
    if (trained.prepared && formatter.settings.prune !== 'pre') {
      this.stage = { splits: trained.model.tree.splitOrder.length };
    }
    this.grown =
      this.stage && trained.prepared ? new Tree(trained.stage(this.stage).tree) : this.final;
  }

  opening(): Section {
    const { formatter } = this;
    const { solution } = formatter.words;
    const blocks: Block[] = [
      paragraph(
        solution.task(
          formatter.schema.target,
          formatter.weight(this.grown.weight(ROOT)),
          formatter.scoreName,
          formatter.byWeight,
        ),
      ),
      ...memberLines(formatter.settings, formatter).map((line) => paragraph(line)),
      ...weightingNote(formatter),
      paragraph(solution.notation(formatter.digits, formatter.measure)),
    ];
    if (this.trained.model.tree.cutoff) blocks.push(paragraph(formatter.cutoffWords.comesLast));
    if (this.trained.prepared) blocks.push(...this.heldOut(this.trained));
    else blocks.push(paragraph(formatter.words.sentences.countsOnly));
    return { title: solution.title, blocks };
  }

  private heldOut(fitted: FittedTree): Block[] {
    const { solution, sentences } = this.formatter.words;
    const partition = fitted.partition();
    return (['validation', 'test'] as const).flatMap((set) => {
      const numbers = Array.from(partition[set] ?? [], (row) => `${row + 1}`);
      const listed = sentences.list(numbers, SOLUTION_LIMITS.rows);
      return numbers.length > 0 ? paragraph(solution.heldOut[set](listed)) : [];
    });
  }

  /** Undefined where they are too many to work with by hand. A weight does not tell how many they are. */
  private fewRowsAt(id: number): NodeRows | undefined {
    const { trained, formatter } = this;
    const most = SOLUTION_LIMITS.rows;
    if (!trained.prepared || (!formatter.weighted && this.grown.weight(id) > most))
      return undefined;
    const found = trained.rowsAt(id, 'train', this.stage);
    return !formatter.weighted || found.rows.length <= most ? found : undefined;
  }

  private rowNumbers({ rows, weights }: NodeRows): Block[] {
    const names = Array.from(rows, (row, at) =>
      weights[at] === 1 ? `${row + 1}` : `${row + 1} (×${this.formatter.weight(weights[at]!)})`,
    );
    const { sentences, solution } = this.formatter.words;
    return [paragraph(solution.rows(sentences.list(names, SOLUTION_LIMITS.rows)))];
  }

  /** Under pre-pruning, a node that was collapsed first was never asked about. */
  private isStep(id: number): boolean {
    const { nodes } = this.grown.data;
    const decided = nodes.decisionAt[id]!;
    const collapsed = decided >= 0 && this.grown.decision(decided).kind === 'collapse';
    return nodes.childCount[id]! > 0 && !(collapsed && this.formatter.settings.prune === 'pre');
  }

  /** Pre-pruning goes level by level, and growth under a limit on leaves takes the best first. */
  private splitsInOrder(): number[] {
    const { grown } = this;
    const splits = [...grown.walk()].filter((id) => this.isStep(id));
    if (!this.trained.prepared && this.formatter.settings.prune !== 'pre') return splits;
    const { decisions, splitOrder } = grown.data;
    const order = this.stage ? splitOrder : decisions.node;
    const turns = new Map(Array.from(order, (id, turn) => [id, turn]));
    return splits.sort((a, b) => (turns.get(a) ?? 0) - (turns.get(b) ?? 0));
  }

  private leaf(id: number): Block {
    const { grown, formatter } = this;
    const node = grown.node(id);
    const { sentences } = formatter.words;
    const place =
      id === ROOT
        ? sentences.root
        : formatter.condition(grown.split(node.parent)!, grown.branch(id));
    return paragraph(sentences.at(place, leafReasons(node, formatter)));
  }

  private candidate(
    id: number,
    { feature, question, arithmetic }: Candidate,
    withTrials: boolean,
  ): Block[] {
    const { trained, formatter } = this;
    const profile =
      withTrials &&
      trained.prepared &&
      feature !== null &&
      trained.profile(id, feature, this.stage);
    return [
      { kind: 'heading', text: formatter.candidate(feature, question) },
      ...(profile ? trialsInWords(profile, question!.test, formatter) : []),
      ...splitWorking(question!, arithmetic!, formatter),
    ];
  }

  private working(decision: Decision, then?: Tree): Block[] {
    return decisionWorking(
      decision,
      decisionFacts(this.trained, this.final, decision, then),
      this.formatter,
    );
  }

  private split(id: number, number: number): Section {
    const { grown, formatter } = this;
    const { solution } = formatter.words;
    const node = grown.node(id);
    const explanation = this.trained.explain(id, this.stage);
    const scored = explanation.candidates.filter(({ arithmetic }) => arithmetic);
    const worked = scored.filter(({ taken }, at) => taken || at < SOLUTION_LIMITS.worked);
    const few = this.fewRowsAt(id);
    const blocks = [
      ...(few ? this.rowNumbers(few) : []),
      nodeImpurity(formatter.measure, explanation.node, formatter),
    ];
    // On paper one goes from column to column, and ranks them afterwards.
    for (const name of [...formatter.schema.features.map(({ name }) => name), null]) {
      for (const candidate of worked.filter(({ feature }) => feature === name)) {
        blocks.push(
          ...this.candidate(id, candidate, few !== undefined && !isOwnTest(candidate, explanation)),
        );
      }
    }
    blocks.push({ kind: 'heading', text: solution.choice });
    if (worked.length < scored.length) {
      blocks.push(paragraph(solution.moreFeatures(scored.length - worked.length)));
    }
    blocks.push(
      ...filterWorking(explanation, formatter),
      rankingGrid(explanation, formatter, SOLUTION_LIMITS.ranked),
      paragraph(verdict(node, explanation, formatter)),
      ...missingValues(grown, node.split!, takenOf(explanation)?.arithmetic, formatter),
    );
    if (formatter.settings.prune === 'pre' && node.decision) {
      blocks.push(...this.working(node.decision));
      if (!node.cut) blocks.push(paragraph(decisionSentence(node.decision, formatter)));
    }
    const leaves = node.cut ? [id] : node.children.filter((child) => !this.isStep(child));
    for (const leaf of leaves) blocks.push(this.leaf(leaf));
    return { title: solution.step(number, formatter.place(grown, id)), blocks };
  }

  growth(): Section[] {
    const { grown } = this;
    const { solution } = this.formatter.words;
    if (!this.isStep(ROOT)) {
      const impurity = nodeImpurity(
        this.formatter.measure,
        this.trained.explain(ROOT).node,
        this.formatter,
      );
      const title = solution.step(1, this.formatter.place(grown, ROOT));
      return [{ title, blocks: [impurity, this.leaf(ROOT)] }];
    }
    const splits = this.splitsInOrder();
    // Of too many splits the heaviest are kept, and they include their ancestors.
    const heaviest = splits.toSorted((a, b) => grown.weight(b) - grown.weight(a));
    const kept = new Set(heaviest.slice(0, SOLUTION_LIMITS.splits));
    const sections = splits.filter((id) => kept.has(id)).map((id, at) => this.split(id, at + 1));
    if (kept.size < splits.length) {
      sections.at(-1)!.blocks.push(paragraph(solution.moreSplits(splits.length - kept.size)));
    }
    return sections;
  }

  pruning(): Section[] {
    const { final, formatter } = this;
    const { solution, sentences } = formatter.words;
    const count = final.decisionCount;
    if (count === 0 || formatter.settings.prune === 'pre') return [];
    const blocks = decisionNotation(final.decision(count - 1), formatter);
    const first = Math.max(0, count - SOLUTION_LIMITS.decisions);
    if (first > 0) blocks.push(paragraph(solution.moreDecisions(first)));
    const after = (decisions: number) =>
      this.trained.prepared ? new Tree(this.trained.stage({ decisions }).tree) : final;
    let tree = after(first);
    for (let index = first; index < count; index++) {
      const decision = final.decision(index);
      const place = formatter.place(tree, decision.node);
      blocks.push(paragraph(sentences.at(place, decisionSentence(decision, formatter))));
      const then = this.trained.prepared ? tree : treeAtDecision(this.trained, final, index);
      blocks.push(...this.working(decision, then));
      // Raising changes the way to the nodes beneath.
      if (decision.verdict === 'raise') tree = after(index + 1);
    }
    return [{ title: solution.pruning, blocks }];
  }

  result(): Section {
    const { formatter } = this;
    const { solution } = formatter.words;
    const { scores, schema, tree } = this.trained.model;
    const final = new Tree(tree);
    const cutoffs = tree.cutoff
      ? [{ ...tree.cutoff, label: predictionText(schema, tree.cutoff.positive) }]
      : [];
    const blocks: Block[] = [
      ...cutoffs.map(({ label, rate }) =>
        paragraph(formatter.cutoffWords.rule(label, formatCutoff(rate))),
      ),
      paragraph(formatter.words.replay.finished(summary(final.leaves(), scores, formatter))),
    ];
    if (final.leaves() <= SOLUTION_LIMITS.splits) {
      const rows = [...final.walk()]
        .filter((id) => final.isLeaf(id))
        .map((id) => [
          formatter.place(final, id, Infinity),
          formatter.weight(final.weight(id)),
          ...cutoffs.map(({ positive, rate }) =>
            final.weight(id) > 0 ? formatRateBeside(final.rate(id, positive), rate) : '–',
          ),
          formatter.prediction(final.node(id)),
        ]);
      blocks.push({
        kind: 'grid',
        head: [
          ...solution.leafColumns(formatter.byWeight),
          ...cutoffs.map(({ label }) => formatter.cutoffWords.rateOf(label)),
          formatter.schema.target,
        ],
        rows,
      });
    }
    return { title: solution.result, blocks };
  }
}

/** Works out a tree. */
export function solve(trained: AnyTree, formatter: Formatter): Section[] {
  const solver = new Solver(trained, formatter);
  return [solver.opening(), ...solver.growth(), ...solver.pruning(), solver.result()];
}
