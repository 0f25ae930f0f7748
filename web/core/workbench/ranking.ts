import type { Settings } from '../settings/definitions.ts';
import type { Prepared, Schema } from '../table/types.ts';
import { type Notice, notice, refuse, UserError } from '../text/notice.ts';
import type { Tree } from '../tree/tree.ts';

/** What comes of answering the positive class wherever its rate reaches `rate`. */
export interface RocPoint {
  rate: number;
  /** The roundest cut-off that gives this point. */
  cutoff: number;
  /** Those of this rate at which some of the rows end; none where the rows were blended. */
  leaves: number[];
  truePositiveRate: number;
  falsePositiveRate: number;
  /** The share of all the rows that are so answered, and the share of those that are right. */
  coverage: number;
  precision: number;
}

export type Outcome = Omit<RocPoint, 'rate' | 'cutoff' | 'leaves'>;

export interface Roc {
  /** By falling rate. The curve starts from the origin, which is not among them. */
  points: RocPoint[];
  /** What the tree's own answers come to, if it ever answers the class. */
  answered?: Outcome;
  auc: number;
}

/** The index of the positive class, if one is named, and the cut-off as the engine takes it. */
export function rankingOf(settings: Settings, { classes }: Schema) {
  // A forest's cut-off is for its vote, and not for its members.
  const [label, rate] = [settings.positive, settings.trees ? null : settings.cutoff];
  const index = classes?.length === 2 && label !== null ? classes.indexOf(label) : -1;
  const positive = index < 0 ? undefined : index;
  return {
    positive,
    cutoff: positive === undefined || rate === null ? undefined : { positive, rate },
  };
}

/** Of two, by weight; the second of equals. */
export const rarerOf = ([first = 0, second = 0]: ArrayLike<number> & Iterable<number>) =>
  first < second ? 0 : 1;

/** Of two classes, the one that no leaf answers although the tree asks something. */
export function neverAnswered(tree: Tree): number | undefined {
  if (tree.data.classes?.length !== 2 || tree.leaves() === 1) return undefined;
  let answer: number | undefined;
  for (const id of tree.walk()) {
    if (!tree.isLeaf(id)) continue;
    answer ??= tree.value(id);
    if (tree.value(id) !== answer) return undefined;
  }
  return 1 - answer!;
}

/** Refuses a positive class or a cut-off that cannot apply, and gives a cut-off its class. */
export function settleCutoff(settings: Settings, prepared: Prepared): Notice[] {
  const { positive, cutoff } = settings;
  const { schema, rows, target, weights } = prepared;
  const { classes } = schema;
  if (positive === null && cutoff === null) return [];
  const strangers = prepared.notices.find(({ code }) => code === 'newClasses');
  if (strangers && classes?.length === 3) {
    const found = strangers.args[1] as string[];
    throw new UserError({ ...notice('thirdClassWithCutoff', found), within: strangers.within });
  }
  if (classes?.length !== 2)
    refuse('cutoffNeedsTwoClasses', schema.target, classes?.length ?? null);
  if (positive !== null)
    return classes.includes(positive) ? [] : refuse('noSuchPositive', positive, classes);
  const totals = new Float64Array(2);
  for (const row of rows) totals[target[row]!]! += weights?.[row] ?? 1;
  settings.positive = classes[rarerOf(totals)]!;
  return [notice('positiveChosen', settings.positive)];
}
