// The saved tree, as JSON. `nodes` is the pruned tree and nothing else. A node that pruning cut
// keeps its old split under `pruned`, whose children are `ghosts`, numbered on from the last node.
// In a forest's file they are the open member's, and `scores` are the vote's.
import { fromUint8Array, isValid, toUint8Array } from 'js-base64';
import * as v from 'valibot';
import { bytesOf } from '../blob.ts';
import type { ForestData } from '../forest/members.ts';
import { refuse } from '../text/notice.ts';
import { askedFeatures } from '../tree/asked.ts';
import { Tree } from '../tree/tree.ts';
import type { NodeOutline } from '../tree/types.ts';
import { blobsIn } from './blobs.ts';
import { checkOutline, conform } from './check.ts';
import { fingerprintOf } from './hash.ts';
import { askedOnly, historyOf, levelOrder } from './outline.ts';
import * as shapes from './shapes.ts';
import { MAX_FILE_SIZE, type Saved, type Sharing } from './types.ts';
import { checkVersion, versioned } from './version.ts';
import * as version1 from './version-1.ts';

const FORMAT = 'melontree';
/** A larger tree would take minutes and gigabytes to write, and could not be opened. */
const MAX_NODES = 2_000_000;
const WEIGHT_TOLERANCE = 1e-6;

const branching = v.object({ ...shapes.split.entries, children: v.array(shapes.whole) });
const statistics = v.object({
  weight: shapes.amount,
  counts: v.optional(v.array(shapes.amount)),
  impurity: shapes.amount,
  prediction: v.union([shapes.text, shapes.real]),
  ...shapes.history,
  pruned: v.optional(v.union([v.literal(true), branching])),
});
const innerNode = v.object({ ...statistics.entries, ...branching.entries });
const fileNode = v.lazy((node) =>
  node instanceof Object && ('children' in node || 'test' in node) ? innerNode : statistics,
);

const base64 = v.pipe(
  shapes.text,
  v.check((text) => isValid(text)),
  v.transform((text) => new Blob([toUint8Array(text) as BufferSource])),
);

const member = v.object({
  scores: shapes.scores,
  classCosts: shapes.routing.classCosts,
  rowWeight: shapes.routing.rowWeight,
  fills: shapes.routing.fills,
  nodes: v.array(fileNode),
  ghosts: shapes.list(fileNode),
});

const file = v.object({
  ...shapes.schema.entries,
  ...shapes.routing,
  nodes: v.array(fileNode),
  ghosts: shapes.list(fileNode),
  scores: shapes.scores,
  search: v.optional(shapes.search),
  settings: shapes.settings,
  work: v.optional(shapes.work(base64)),
  fingerprint: v.optional(shapes.whole),
  members: v.optional(v.array(member)),
  stump: v.optional(v.object({ ...statistics.entries, classCosts: shapes.routing.classCosts })),
  forestFingerprint: v.optional(shapes.whole),
  view: shapes.view,
});

function fileNodes(tree: Tree) {
  const live = levelOrder(tree);
  const order = live.concat(
    levelOrder(tree, { ghosts: true }).filter((id) => tree.data.nodes.ghost[id]),
  );
  const places = new Int32Array(tree.size);
  order.forEach((id, place) => {
    places[id] = place;
  });
  const described = order.map((id) => tree.node(id));
  const written = described.map((node) => {
    const { weight, counts, impurity, prediction, split, cut } = node;
    const branches = split && {
      ...split,
      surrogates: split.surrogates.length > 0 ? split.surrogates : undefined,
      missingWeight: split.missingWeight || undefined,
      children: node.children.map((child) => places[child]),
    };
    return {
      weight,
      counts: tree.data.classes ? counts : undefined,
      impurity,
      prediction,
      ...(cut ? { pruned: branches ?? true } : branches),
      ...historyOf(node),
    };
  });
  return { described, nodes: written.slice(0, live.length), ghosts: written.slice(live.length) };
}

/** The fields that a forest adds, and the features that its members ask about. */
function forestFields({ members, stump, scores }: ForestData) {
  const size = members.reduce((sum, { tree }) => sum + new Tree(tree).size, 0);
  if (size > MAX_NODES) refuse('forestTooLargeToSave', MAX_NODES);
  const asked = new Set<string>();
  const written = members.map(({ tree: data, scores }) => {
    const tree = new Tree(data);
    const own = askedFeatures(tree, data.features, { ghosts: true }).map(({ name }) => name);
    for (const name of own) asked.add(name);
    const { nodes, ghosts } = fileNodes(tree);
    const fills = data.fills.filter(([name]) => own.includes(name));
    return { scores, classCosts: data.classCosts, rowWeight: data.rowWeight, fills, nodes, ghosts };
  });
  const [allRows] = fileNodes(new Tree(stump)).nodes;
  return {
    asked,
    fields: { scores, stump: { ...allRows, classCosts: stump.classCosts }, members: written },
  };
}

/** Each file inside the work, in base64. */
async function encodedFiles(work: unknown): Promise<Map<Blob, string>> {
  const files = [...new Set(blobsIn(work).map(([, file]) => file))];
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > MAX_FILE_SIZE / 2) refuse('tableTooLargeToSave', MAX_FILE_SIZE / 2e6);
  const encode = async (file: Blob) => [file, fromUint8Array(await bytesOf(file))] as const;
  return new Map(await Promise.all(files.map(encode)));
}

/** A field a line and a node a line, so that the file can be read and compared. */
function print(document: object, files: Map<unknown, string>): string {
  const withFiles = (_: string, value: unknown) => files.get(value) ?? value;
  const fields = Object.entries(document).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const printed =
      Array.isArray(value) && value[0] instanceof Object
        ? `[\n    ${value.map((item) => JSON.stringify(item)).join(',\n    ')}\n  ]`
        : JSON.stringify(value, withFiles);
    return `  "${name}": ${printed}`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}

export async function writeFile(sharing: Sharing): Promise<string> {
  const { model, work, view = {}, forestFingerprint } = sharing;
  if (new Tree(model.tree).size > MAX_NODES) refuse('treeTooLargeToSave', MAX_NODES);
  const { described, nodes, ghosts } = fileNodes(new Tree(model.tree));
  const forest = sharing.forest && forestFields(sharing.forest);
  const { schema, fills, settings } = askedOnly(model, described, forest?.asked);
  const { target, classes, ...columns } = schema;
  const { measure, blend, classCosts, rowWeight } = model.tree;
  const document = {
    target,
    classes,
    nodes,
    scores: model.scores,
    search: model.search,
    ...columns,
    measure,
    blend,
    classCosts,
    rowWeight,
    fills,
    ghosts,
    settings,
    view,
    fingerprint: fingerprintOf(model),
    forestFingerprint,
    ...forest?.fields,
    work,
  };
  return print({ format: FORMAT, ...versioned(document, version1.file) }, await encodedFiles(work));
}

function nodeOutline(node: v.InferOutput<typeof fileNode>, id: number): NodeOutline {
  const { weight, counts, impurity, prediction, pruned, stop, ties, chosen, raised, decision } =
    node;
  const total = counts?.reduce((sum, count) => sum + count, 0) ?? weight;
  if (Math.abs(total - weight) > WEIGHT_TOLERANCE * weight) refuse('savedNode', id, 'counts');
  const outline: NodeOutline = {
    counts,
    stop,
    ties,
    chosen,
    origin: node.origin,
    raised,
    decision,
    cut: Boolean(pruned),
  };
  if (typeof prediction === 'string') outline.label = prediction;
  else outline.moments = { weight, mean: prediction, variance: impurity };

  const branches =
    pruned instanceof Object
      ? pruned
      : 'children' in node
        ? (node as v.InferOutput<typeof innerNode>)
        : undefined;
  if (!branches) return outline;
  const { feature, test, fallback, missingWeight, surrogates, children } = branches;
  return { ...outline, split: { feature, test, fallback, missingWeight, surrogates }, children };
}

function parse(text: string): { format?: unknown; version?: unknown } | null {
  try {
    return JSON.parse(text.trim());
  } catch {
    return refuse(text.includes(`"${FORMAT}"`) ? 'savedFileBroken' : 'notASavedTree');
  }
}

export function readFile(text: string): Saved {
  const parsed = parse(text);
  if (parsed?.format !== FORMAT) refuse('notASavedTree');
  checkVersion(parsed.version);

  const {
    nodes,
    ghosts,
    measure,
    blend,
    classCosts,
    rowWeight,
    fills,
    scores,
    search,
    settings,
    work,
    fingerprint,
    members,
    stump,
    forestFingerprint,
    view,
    ...schema
  } = conform(file, parsed);
  const routing = { measure, blend, fills, classCosts, rowWeight };
  const treeOf = ({ nodes, ghosts, ...own }: Omit<v.InferOutput<typeof member>, 'scores'>) => ({
    ...routing,
    ...own,
    nodes: nodes.concat(ghosts).map(nodeOutline),
  });
  const forest = members && {
    scores,
    stump: treeOf({
      nodes: [stump ?? refuse('savedField', 'stump')],
      ghosts: [],
      fills: [],
      classCosts: stump?.classCosts,
    }),
    members: members.map(({ scores, ...own }) => ({
      scores,
      tree: treeOf({ classCosts: undefined, rowWeight: undefined, ...own }),
    })),
  };
  const outline = checkOutline({
    schema,
    tree: treeOf({ nodes, ghosts, fills }),
    settings,
    scores: members?.[(settings.member ?? 1) - 1]?.scores ?? scores,
    ...(search && { search }),
    ...(forest && { forest }),
  });
  return { outline, work, fingerprint, ...(forest && { forestFingerprint }), view };
}
