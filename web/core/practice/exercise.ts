// An exercise as a student has it. Progress holds only what was entered: the marks, the ties that
// were broken and the tree that they lead to are all worked out again from it.

import { Formatter } from '../explain/formatter.ts';
import { summary } from '../explain/replay.ts';
import { hash } from '../hash.ts';
import { definitions, settingNames } from '../settings/definitions.ts';
import type { Texts } from '../text/index.ts';
import { practiceWords } from '../text/practice.ts';
import { ROOT, Tree } from '../tree/tree.ts';
import type { Choice } from '../tree/types.ts';
import type { Practice } from '../work.ts';
import type { Plan } from '../workbench/types.ts';
import type { FittedTree, Workbench } from '../workbench/workbench.ts';
import { play, prePrunes, type Reached, Script, type Tie } from './play.ts';
import { revisionOf } from './revision.ts';
import { tableAt } from './rows.ts';
import { refusalOf, rulesOf } from './rules.ts';
import { sceneOf } from './scene.ts';
import { lineOf, type Sheet, type SheetStep } from './sheet.ts';
import type { Progress, Reveal, Step, StepContext } from './types.ts';

export interface Request {
  practice: Practice;
  progress: Progress;
  texts: Texts;
  digits?: number;
  /** An earlier step to show again. */
  review?: number;
  /** A node of the scene whose rows to list, in place of the step's own. */
  node?: number;
}

function sheetStep(
  context: StepContext,
  { step, lines, over }: Reached,
  number: number,
): SheetStep {
  const { key, part, node, title, given, formula } = step;
  return {
    ...{ key, number, part, node, title, given, formula },
    lines: lines.map(({ key, ask, marked }) => lineOf(context, key, ask, marked, over)),
    conclusion: over ? step.conclusion() : undefined,
  };
}

/** An exercise on one tree's table and plan. It holds the student's own tree until disposed of. */
export class Exercise {
  private followed: Tie[] = [];
  private own?: FittedTree;
  private last?: { key: string; script: Script };
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly workbench: Workbench,
    private readonly given: FittedTree,
    private readonly plan: Plan,
  ) {}

  /** The same for the same rows and method, however the table was opened. */
  name({ part, node }: Practice): string {
    const { prepared, model } = this.given;
    const method = settingNames.filter((name) => definitions[name].group !== 'data');
    const described = JSON.stringify([
      [part, node, this.plan.choices, model.tree.classCosts, model.settings.ordered],
      method.flatMap((name) => {
        const value = model.settings[name];
        return value === definitions[name].initial ? [] : [name, value];
      }),
      prepared.schema.features.map(({ name }) => name),
    ]);
    const columns = [...prepared.features, prepared.target, prepared.weights ?? []];
    const parts = [described, ...columns.map((values) => values.slice(0, 1000).join())];
    return hash(new TextEncoder().encode(parts.join(';'))).toString(36);
  }

  /** The tree that the student's answers have led to, whole. */
  get tree(): FittedTree {
    return this.own ?? this.given;
  }

  dispose(): void {
    this.own?.dispose();
    this.own = undefined;
    this.last = undefined;
    this.followed = [];
  }

  /** Requests take turns, since each may replace the student's tree. */
  sheet(request: Request): Promise<Sheet | { refusal: string }> {
    const sheet = this.turn.then(() => this.played(request));
    this.turn = sheet.catch(() => {});
    return sheet;
  }

  private async played(request: Request): Promise<Sheet | { refusal: string }> {
    const { progress, practice } = request;
    const stale = this.followed.some(
      ({ key, entries }) => JSON.stringify(progress[key]) !== entries,
    );
    if (stale) this.dispose();
    const { growth, cutoff } = this.tree.model.settings;
    if (growth === 'by-hand' || (cutoff !== null && growth !== 'optimal')) await this.follow([]);
    const refusal = refusalOf(this.scriptFor(request).context, practice);
    if (refusal) return { refusal };
    for (;;) {
      const script = this.scriptFor(request);
      const { context } = script;
      const { tie, reached, reveals, finished } = play(script, progress, this.followed);
      if (tie) await this.follow([...this.followed, tie]);
      else if (reached.length === 0) return { refusal: context.words.refusals.nothingHere };
      else return this.written(context, request, reached, reveals, finished);
    }
  }

  private choicesWith(ties: Tie[]): Choice[] {
    return [...(this.plan.choices ?? []), ...ties.map(({ choice }) => choice)];
  }

  private pathTo({ grown }: StepContext, { node }: Step) {
    const way = new Set(grown.lineage(grown.parent(node)));
    const diverted = this.followed.some(
      ({ choice }) => choice.split && way.has(grown.find(choice.path)!),
    );
    return diverted ? undefined : grown.path(node);
  }

  private async follow(ties: Tie[]): Promise<void> {
    const own = await this.workbench.train(this.given.table, {
      ...this.plan,
      // A cut-off changes the answers only once the tree is finished.
      settings: { ...this.plan.settings, growth: undefined, cutoff: undefined },
      choices: this.choicesWith(ties),
    });
    this.dispose();
    [this.own, this.followed] = [own, ties];
  }

  private scriptFor({ practice, texts, digits }: Request): Script {
    const key = JSON.stringify([practice, texts.page.languageTag, digits]);
    if (this.last?.key === key) return this.last.script;
    const fitted = this.tree;
    const stage = { splits: fitted.model.tree.splitOrder.length };
    const context = {
      ...{ fitted, stage, settled: new Set<number>() },
      formatter: new Formatter(fitted.model, texts, digits),
      words: practiceWords(texts),
      arithmetic: practice.arithmetic,
      grown: new Tree(fitted.stage(stage).tree),
    };
    this.last = { key, script: new Script(context, practice) };
    return this.last.script;
  }

  /** Of every line that was ever asked, since whoever slips may well have asked for fewer. */
  private revision(context: StepContext, practice: Practice, progress: Progress) {
    const inFull = new Script({ ...context, arithmetic: 'all', settled: new Set() }, practice);
    return revisionOf(play(inFull, progress, this.followed).answered ?? []);
  }

  private written(
    context: StepContext,
    { practice, progress, review, texts, node: looked }: Request,
    reached: Reached[],
    reveals: Reveal[],
    finished: boolean,
  ): Sheet {
    const { fitted, formatter } = context;
    const scene = sceneOf(context, reveals, prePrunes(context, practice));
    const tree = new Tree(scene.tree);
    const passed = reached.length - (finished ? 0 : 1);
    const number = Math.min(review ?? passed, passed);
    const step = reached[number]?.step;
    const elsewhere = looked !== undefined && looked !== step?.node;
    const { node, stage, title } =
      step && !elsewhere
        ? step
        : {
            node: looked ?? ROOT,
            stage: scene.stage,
            title: formatter.place(tree, looked ?? ROOT),
          };
    const scores = scene.stage ? fitted.stage(scene.stage).scores : fitted.model.scores;
    const prunes = formatter.settings.prune !== 'none' || formatter.settings.collapse === 'on';
    return {
      ...{ scene, passed, place: { node, title } },
      rules: rulesOf(context, texts),
      parts: prunes ? ['growing', 'pruning'] : ['growing'],
      step: step && {
        ...sheetStep(context, reached[number]!, number),
        path: this.pathTo(context, step),
      },
      training: tableAt(context, node, 'train', stage),
      validation: step?.validates ? tableAt(context, node, 'validation', stage) : undefined,
      revision: finished
        ? {
            ...this.revision(context, practice, progress),
            choices: this.choicesWith(this.followed),
            result: practice.node
              ? undefined
              : formatter.words.replay.finished(summary(tree.leaves(), scores, formatter)),
          }
        : undefined,
    };
  }
}
