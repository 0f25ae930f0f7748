// What a variant asks and what its answers are, for the sheet, the key, the list and Moodle alike.
import { Formatter } from '../explain/formatter.ts';
import { quantityName } from '../explain/ranking.ts';
import { type Content, markup, table } from '../export/html/markup.ts';
import { applies } from '../settings/applies.ts';
import { definitions, type SettingName, settingNames } from '../settings/definitions.ts';
import type { SettingText } from '../text/en/settings.ts';
import { handoutWords } from '../text/handouts.ts';
import type { Texts } from '../text/index.ts';
import { ROOT, Tree } from '../tree/tree.ts';
import type { FittedTree } from '../workbench/workbench.ts';
import { MARGIN } from './doubts.ts';
import type { Variant } from './types.ts';

export interface Figure {
  value: number;
  /** Enough for working in three decimals, and too little to take a rival for the best. */
  tolerance: number;
}

/** Always stated, since books differ on them. */
const STATED: SettingName[] = [
  'algorithm',
  'criterion',
  'branching',
  'emptyBranches',
  'gainFilter',
  'prune',
];

export class Exercise {
  readonly formatter: Formatter;
  readonly tree: Tree;
  readonly words;
  readonly impurity: Figure;
  /** By feature, in the table's order. None where a feature cannot split the rows. */
  readonly scores: (Figure | undefined)[];
  readonly root: string;

  constructor(
    readonly variant: Variant,
    readonly fitted: FittedTree,
    readonly texts: Texts,
  ) {
    const { model } = fitted;
    this.formatter = new Formatter(model, texts);
    this.tree = new Tree(model.tree);
    this.words = handoutWords(texts).homework;
    const { node, candidates } = fitted.explain(ROOT);
    const tolerance = (MARGIN / 2) * (model.schema.classes ? 1 : node.impurity);
    this.impurity = { value: node.impurity, tolerance };
    this.scores = this.features.map((name) => {
      const { arithmetic } = candidates.find(({ feature }) => feature === name) ?? {};
      return arithmetic && { value: arithmetic.score, tolerance };
    });
    this.root = this.tree.split(ROOT)!.feature!;
  }

  get features(): string[] {
    return this.variant.header.slice(0, -1);
  }

  get impurityName(): string {
    return quantityName('impurity', this.formatter);
  }

  /** The settings that a student must follow, in the words of their controls. */
  method(): [label: string, value: string][] {
    const { settings, schema } = this.fitted.model;
    const has = (type: string) => schema.features.some((feature) => feature.type === type);
    const facts = {
      numbers: has('numeric'),
      categories: has('categorical'),
      missingValues: this.variant.rows.some((row) => row.includes('')),
    };
    const isStated = (name: SettingName) =>
      STATED.includes(name) ||
      name === 'missing' ||
      ['limits', 'pruning'].includes(definitions[name].group) ||
      (name in this.variant.settings && ['main', 'conventions'].includes(definitions[name].group));
    return settingNames
      .filter((name) => isStated(name) && settings[name] !== null && applies(name, settings, facts))
      .map((name) => {
        const { label, values }: SettingText = this.texts.settings[name];
        return [label, values?.[`${settings[name]}`] ?? `${settings[name]}`];
      });
  }

  task(): Content {
    const { words, variant, fitted } = this;
    const { measure } = fitted.model.tree;
    return markup`<p>${words.task(variant.header.at(-1)!, measure === 'entropy')}</p>\n`;
  }

  /** The rows that steer pruning are marked in a column of their own. */
  table(): Content {
    const { words, variant, fitted } = this;
    const held = new Set(fitted.partition().validation);
    const marked = <Cell>(cells: Cell[], mark: Cell) => (held.size > 0 ? [...cells, mark] : cells);
    const rows = variant.rows.map((cells, at) =>
      marked<Content>(
        [at + 1, ...cells.map((cell) => cell || '?')],
        held.has(at) && markup`<span class="held">✓</span>`,
      ),
    );
    return table(marked([words.rowNumber, ...variant.header], words.heldOut), rows);
  }

  /** Each with what stands for its answer: a blank, the answer itself, or a field of Moodle's. */
  questions(answers: { figure(figure: Figure): Content; root: Content; leaves: Content }): Content {
    const { words, formatter, features } = this;
    const scores = this.scores.map(
      (score, at) =>
        markup`<li><span>${features[at]}</span> ${score ? answers.figure(score) : '–'}</li>`,
    );
    const cuts =
      this.fitted.model.settings.branching !== 'multiway' ||
      this.variant.settings.numeric!.length > 0;
    const emptyLeaves =
      applies('emptyBranches', this.fitted.model.settings) &&
      this.fitted.model.settings.emptyBranches === 'keep';
    return markup`<ol>
<li>${words.askImpurity(this.impurityName)} ${answers.figure(this.impurity)}</li>
<li>${words.askScores(formatter.scoreName, cuts)}<ul>${scores}</ul></li>
<li>${words.askRoot} ${answers.root}</li>
<li>${words.askTree(this.fitted.model.settings.prune !== 'none', emptyLeaves)} ${answers.leaves}</li>
</ol>\n`;
  }
}
