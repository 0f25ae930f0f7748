import * as v from 'valibot';
import { resolveSettings } from '../settings/presets.ts';
import { limits } from '../table/limits.ts';
import type { Feature } from '../table/types.ts';
import type { Flaw } from '../text/en/share.ts';
import { notice, refuse, UserError } from '../text/notice.ts';
import { featuresAsked } from '../tree/asked.ts';
import type { NodeOutline, Question, Surrogate } from '../tree/types.ts';
import { branchCount } from '../wording/conditions.ts';
import type { ModelOutline } from '../workbench/types.ts';
import type * as shapes from './shapes.ts';

export function conform<Shape extends v.GenericSchema>(
  shape: Shape,
  untrusted: unknown,
  refusal: 'savedField' | 'badPlan' | 'badOption' | 'badLesson' = 'savedField',
) {
  const result = v.safeParse(shape, untrusted, { abortEarly: true });
  if (!result.success) refuse(refusal, v.getDotPath(result.issues[0]) ?? '');
  return result.output;
}

const distinct = (names: string[]) => new Set(names).size === names.length;

type Features = Map<string, { type: Feature['type']; levels: Set<string> }>;

function answerable(question: Question, features: Features): boolean {
  const { feature, test } = question;
  if ((test.op === 'oblique') !== (feature === null)) return false;
  if (test.op !== 'in') {
    return featuresAsked(question).every((name) => features.get(name)?.type === 'numeric');
  }
  const { type, levels } = features.get(feature!) ?? {};
  const values = test.groups.flat();
  if (type !== 'categorical') return false;
  return distinct(values) && values.every((value) => levels!.has(value));
}

function flawOf(node: NodeOutline, classes: string[] | null, features: Features): Flaw | undefined {
  const { counts, moments, label, split, children = [] } = node;
  if (classes) {
    const summed = !counts && split;
    if (moments || !(summed || counts?.length === classes.length)) return 'counts';
  } else if (counts || !moments) return 'counts';
  if (label !== undefined && !classes?.includes(label)) return 'label';
  if (!split) return children.length > 0 ? 'branches' : undefined;

  const branches = branchCount(split);
  if (branches < 2 || children.length !== branches) return 'branches';
  if ((split.fallback ?? 0) >= branches) return 'branches';
  const standsIn = (surrogate: Surrogate) =>
    branchCount(surrogate) === branches && (branches === 2 || !surrogate.reversed);
  if (!split.surrogates.every(standsIn)) return 'branches';
  const known = [split, ...split.surrogates].every((question) => answerable(question, features));
  return known ? undefined : 'question';
}

/** Children come after their parent, so one parent for each node makes a tree. */
function checkIsTree(nodes: NodeOutline[]): void {
  if (nodes.length === 0) refuse('savedField', 'nodes');
  const reached = new Uint8Array(nodes.length);
  nodes.forEach(({ children = [] }, id) => {
    if (id > 0 && !reached[id]) refuse('savedNode', id, 'orphan');
    for (const child of children) {
      if (child >= nodes.length) refuse('savedNode', id, 'dangling');
      if (child <= id || reached[child]) refuse('savedNode', id, 'circle');
      reached[child] = 1;
    }
  });
}

/** Of a tree whose nodes are otherwise sound. */
function checkWeights(nodes: NodeOutline[]): void {
  const weights = new Float64Array(nodes.length);
  for (let id = nodes.length - 1; id >= 0; id--) {
    const { counts, moments, children = [] } = nodes[id]!;
    const parts = counts ?? children.map((child) => weights[child]!);
    weights[id] = moments?.weight ?? parts.reduce((sum, part) => sum + part, 0);
    if (!Number.isFinite(weights[id])) refuse('savedNode', id, 'counts');
  }
  if (weights[0] === 0) refuse('savedNode', 0, 'counts');
}

function checkTree(
  { tree, scores }: Pick<ModelOutline, 'tree' | 'scores'>,
  classes: string[] | null,
  features: Features,
): void {
  if (!classes !== (tree.measure === 'variance')) refuse('savedField', 'measure');
  if (Object.values(scores).some((score) => score && 'rmse' in score !== !classes)) {
    refuse('savedField', 'scores');
  }
  for (const [name, value] of tree.fills) {
    const feature = features.get(name);
    const fits =
      typeof value === 'number' ? feature?.type === 'numeric' : feature?.levels.has(value);
    if (!fits) refuse('savedField', 'fills');
  }

  checkIsTree(tree.nodes);
  tree.nodes.forEach((node, id) => {
    const flaw = flawOf(node, classes, features);
    if (flaw) refuse('savedNode', id, flaw);
  });
  checkWeights(tree.nodes);
}

/** Refuses an outline of the right shape whose parts do not fit together. The engine trusts it. */
export function checkOutline(outline: v.InferOutput<typeof shapes.outline>): ModelOutline {
  const { schema, forest } = outline;
  const { classes } = schema;
  if (classes && (classes.length > limits.classes || !classes.length || !distinct(classes))) {
    refuse('savedField', 'classes');
  }
  const features: Features = new Map(
    schema.features.map(({ name, type, levels }) => [name, { type, levels: new Set(levels) }]),
  );
  if (
    features.size < schema.features.length ||
    !schema.features.every(({ levels }) => distinct(levels))
  ) {
    refuse('savedField', 'features');
  }
  const settings = resolveSettings(outline.settings, !classes);
  if (forest && forest.members.length !== settings.trees) refuse('savedField', 'members');
  if (settings.trees && settings.member! > settings.trees) refuse('savedField', 'settings.member');
  if (forest) checkTree({ tree: forest.stump, scores: forest.scores }, classes, features);
  forest?.members.forEach((member, at) => {
    try {
      checkTree(member, classes, features);
    } catch (error) {
      throw error instanceof UserError
        ? new UserError(notice('savedField', `members.${at}`))
        : error;
    }
  });
  checkTree(outline, classes, features);
  return { ...outline, settings };
}
