// Compares our tree with one that Weka, rpart or scikit-learn grew.
//
// A peer's tree is {peer, options, tree, predictions}, a node {weight, counts, feature, test,
// children}. Where two splits score the same, rpart and scikit-learn take either. Then we check that
// it is a tie, take the peer's split as a per-node choice and train again, so that even a tree with
// ties is compared to its last leaf.
import { expect } from 'vitest';
import { ROOT, Tree } from '../../web/core/tree/tree.ts';
import { tableFrom, trainTable } from './train.ts';

function wekaSettings({ classifier, flags }) {
  if (classifier === 'Id3') return { algorithm: 'id3' };
  const value = (flag: string) => flags.match(new RegExp(`${flag} (\\S+)`))?.[1];
  return {
    ...(value('-M') && { minLeaf: Number(value('-M')) }),
    ...(value('-C') && { confidence: Number(value('-C')) }),
    ...(flags.includes('-U') && { prune: 'none' }),
    ...(flags.includes('-S') && { raising: 'off' }),
  };
}

const translators = {
  weka: wekaSettings,
  rpart: ({ cp, minsplit, minbucket }) => ({ cp, minSplit: minsplit, minLeaf: minbucket }),
  sklearn: (options) => ({
    criterion: options.criterion === 'squared_error' ? 'variance' : options.criterion,
    maxDepth: options.max_depth,
    minLeaf: options.min_samples_leaf,
    minSplit: options.min_samples_split,
    maxLeaves: options.max_leaf_nodes,
    alpha: options.ccp_alpha,
  }),
};

/** Our settings for a peer's options. */
export const settingsLike = (peer: string, options) => ({
  like: peer,
  ...translators[peer](options),
});

const near = (ours: number, theirs: number, tolerance = 1e-6) =>
  Math.abs(ours - theirs) <= tolerance * Math.max(1, Math.abs(theirs));

function expectNear(ours: number, theirs: number, where: string, tolerance?: number) {
  if (!near(ours, theirs, tolerance)) expect(ours, where).toBe(theirs);
}

const sameValues = (a: string[], b: string[]) =>
  a.length === b.length && a.every((v) => b.includes(v));

/** For each of the peer's branches, ours; undefined where the questions differ. */
function align(ours, theirs): number[] | undefined {
  if (ours.feature !== theirs.feature) return undefined;
  if (!theirs.test.groups)
    return near(ours.test.threshold, theirs.test.threshold) ? [0, 1] : undefined;
  const order = theirs.test.groups.map((group) =>
    ours.test.groups.findIndex((own) => sameValues(own, group)),
  );
  return order.includes(-1) || order.length !== ours.test.groups.length ? undefined : order;
}

/** scikit-learn's test does not say which side took the missing values, but its children do. */
function alignChildren(tree, ours, theirs) {
  const sameSides =
    !('impurity' in theirs) || tree.weight(ours.children[0]) === theirs.children[0].weight;
  return sameSides ? align(ours.split, theirs) : undefined;
}

const named = ({ feature, test }) => `${feature} ${JSON.stringify(test.groups ?? test.threshold)}`;

/** Every pair of nodes in the same place, down to where the trees ask different questions. */
function* pairs(tree, root) {
  const stack = [{ id: ROOT, theirs: root }];
  while (stack.length > 0) {
    const { id, theirs } = stack.pop();
    const ours = tree.node(id);
    const order = ours.split && theirs.children && alignChildren(tree, ours, theirs);
    const where = ['root', ...tree.path(id).map((step) => `${step.feature} ${step.branch}`)].join(
      ' / ',
    );
    yield { ours, theirs, order, where };
    order?.forEach((branch, at) => {
      stack.push({ id: ours.children[branch], theirs: theirs.children[at] });
    });
  }
}

function expectTie(workbench, tree, { ours, theirs, where }) {
  const message = `${where}: we ask ${named(ours.split)}, they ask ${named(theirs)}`;
  expect(ours.chosen, message).toBe(false);
  if (theirs.ties) {
    const listed = theirs.ties.some(({ feature, ...test }) => align(ours.split, { feature, test }));
    expect(listed, message).toBe(true);
  }
  const scaled = ({ weight, counts }) =>
    tree.data.classCosts?.reduce((sum, cost, label) => sum + cost * counts[label], 0) ?? weight;
  const remaining = (children) =>
    children.reduce((sum, child) => sum + (scaled(child) * child.impurity) / scaled(ours), 0);
  const [own, other] =
    'impurity' in theirs
      ? [ours.children.map((id) => tree.node(id)), theirs.children].map(remaining)
      : [ours.split, theirs].map((asked) => workbench.tryTest(ours.id, asked)?.gain);
  expectNear(own, other, message, 1e-9);
}

/** rpart prunes in one approximate pass. A subtree that only we keep must pay for its leaves. */
function expectToPay(tree, { ours, where }, cp: number) {
  const costs = tree.data.classCosts;
  const risk = (id: number) => {
    const scaled = tree.node(id).counts.map((count, label) => count * (costs?.[label] ?? 1));
    return scaled.reduce((sum, count) => sum + count) - Math.max(...scaled);
  };
  const price = (id: number) => risk(id) + cp * risk(ROOT);
  const leaves = [...tree.walk(ours.id)].filter((id) => tree.isLeaf(id));
  const asSubtree = leaves.reduce((sum, id) => sum + price(id), 0);
  expect(asSubtree, `${where}: we keep what rpart cuts`).toBeLessThan(price(ours.id) - 1e-9);
}

function expectSameSurrogates({ ours, theirs, order, where }) {
  const own = ours.split.surrogates;
  const features = (surrogates) => surrogates.map(({ feature }) => feature);
  expect(features(own), `${where}: surrogates`).toEqual(features(theirs.surrogates));
  theirs.surrogates.forEach((other, at) => {
    const place = `${where}: surrogate ${named(own[at])} against ${named(other)}`;
    const sides = align(own[at], other)?.map((side) => (own[at].reversed ? 1 - side : side));
    expect(sides, place).toEqual(other.test.reversed ? order.toReversed() : order);
    for (const figure of ['agree', 'adj', 'routed']) {
      expectNear(own[at][figure], other[figure], `${place}: ${figure}`);
    }
  });
}

function expectSameNode(tree, pair) {
  const { ours, theirs, where } = pair;
  const expectWeight = (own: number, other: number) =>
    expectNear(own, other, `${where}: weight`, 1e-6 / Math.max(1, other));
  expectWeight(ours.weight, theirs.weight);
  for (const [label, count] of (theirs.counts ?? []).entries())
    expectWeight(ours.counts[label], count);
  if (typeof theirs.prediction === 'number')
    expectNear(ours.prediction, theirs.prediction, where, 1e-9);
  // Weka's Id3 leaves an empty branch without a class.
  else if (theirs.prediction) expect(ours.prediction, where).toBe(theirs.prediction);
  if ('impurity' in theirs) expectNear(ours.impurity, theirs.impurity, `${where}: impurity`, 1e-8);
  expect(tree.isLeaf(ours.id), `${where}: is a leaf`).toBe(!theirs.children);
  if (!theirs.children) return;
  expect(ours.split.test.op, where).toBe(theirs.test.op);
  if (theirs.surrogates) expectSameSurrogates(pair);
}

/** scikit-learn repeats an alpha that cuts several nodes; the last entry has made all those cuts. */
function expectSamePath(workbench, { alphas, impurities, leavesJustAbove }) {
  const distinct = (points) =>
    points.filter(({ alpha }, at) => !near(points[at + 1]?.alpha, alpha, 1e-9));
  const theirs = distinct(alphas.map((alpha, at) => ({ alpha, at })));
  const ours = distinct(workbench.sizeCurve());
  expect(ours, 'pruning path').toHaveLength(theirs.length);
  theirs.forEach(({ alpha, at }, step) => {
    expectNear(ours[step].alpha, alpha, `alpha ${step}`, 1e-8);
    expectNear(ours[step].cost, impurities[at], `cost ${step}`, 1e-8);
    if (leavesJustAbove) expect(ours[step].leaves, `leaves ${step}`).toBe(leavesJustAbove[at]);
  });
}

function expectSamePredictions(workbench, predictions: number[]) {
  const { features, rows: trained } = workbench.prepared;
  const { values } = workbench.predict(features);
  // rpart does not train on a row that lacks every feature, yet predicts it.
  const rows = predictions.length === values.length ? [...values.keys()] : trained;
  expect(rows).toHaveLength(predictions.length);
  rows.forEach((row, at) => {
    expectNear(values[row], predictions[at], `prediction for row ${row + 1}`, 1e-9);
  });
}

/** Asserts that the trees are the same but for ties, and gives the number of ties settled otherwise. */
export async function expectPeerTree(source, columnSettings, peerTree): Promise<number> {
  const settings = { ...settingsLike(peerTree.peer, peerTree.options), ...columnSettings };
  const table = await tableFrom(source);
  const choices = [];
  for (;;) {
    const workbench = await trainTable(table, { settings, choices });
    const fit = workbench.model;
    expect(fit.unusedChoices.map((index) => choices[index])).toEqual([]);
    const tree = new Tree(fit.tree);
    const all = [...pairs(tree, peerTree.tree)];
    const forks = all.filter(({ ours, theirs, order }) => ours.split && theirs.children && !order);
    for (const fork of forks) expectTie(workbench, tree, fork);
    // A choice names no side for missing values, so a tie that needs one cannot be followed.
    const needsSide =
      peerTree.peer === 'sklearn' &&
      workbench.prepared.features.some((column) => column.includes(NaN));
    if (forks.length > 0 && !needsSide) {
      for (const { ours, theirs } of forks) {
        choices.push({
          path: tree.path(ours.id),
          split: { feature: theirs.feature, test: theirs.test },
        });
      }
      continue;
    }
    const { cp } = peerTree.options;
    const kept = all.filter(({ ours, theirs }) => !tree.isLeaf(ours.id) && !theirs.children);
    if (cp > 0 && settings.classWeight && kept.length > 0) {
      for (const pair of kept) {
        expectToPay(tree, pair, cp);
        choices.push({ path: tree.path(pair.ours.id), leaf: true });
      }
      continue;
    }
    for (const pair of all) if (!forks.includes(pair)) expectSameNode(tree, pair);
    if (forks.length > 0) return forks.length;
    expectSamePredictions(workbench, peerTree.predictions);
    if (peerTree.pruningPath && !peerTree.options.ccp_alpha)
      expectSamePath(workbench, peerTree.pruningPath);
    return choices.length;
  }
}
