import { extent, quantile, sort } from 'd3-array';
import type { Feature } from '../table/types.ts';
import { askedFeatures, featuresAsked } from '../tree/asked.ts';
import { ROOT, Tree } from '../tree/tree.ts';
import type { Stage } from '../workbench/types.ts';
import type { FittedTree } from '../workbench/workbench.ts';
import { type Cut, traceCuts } from './cuts.ts';
import { type Frame, testedValue } from './frame.ts';
import { leavesIn, predictRegions, type Regions } from './regions.ts';
import {
  axisOver,
  type MapPoint,
  plotPoints,
  reader,
  rowsToPlot,
  spreadsOut,
  thinned,
  typicalValue,
} from './rows.ts';
import { bestSlice } from './slice.ts';

/** By feature: a number, or a category's index. */
export type HeldValues = ReadonlyMap<string, number>;

export interface MapRequest {
  /** In whole pixels. */
  width: number;
  height: number;
  /** Chosen from the tree where absent or unknown. */
  axes?: readonly [string, string];
  /** For both axes, in place of the rows' own range. */
  domain?: [number, number];
  /** In place of the training rows' typical values. */
  held?: HeldValues;
  stage?: Stage;
}

/** The rows on a map. */
export interface Plotted {
  frame: Frame;
  points: MapPoint[];
  /** The rows kept, plotted or not. */
  rows: number;
  /** The range of all but the most extreme targets, for a regression's colours. */
  targets: [number, number];
}

/** All that a tree's map shows. Plain data. */
export interface Survey extends Plotted {
  regions: Regions;
  /** The nodes that have a part of the map. */
  reached: Set<number>;
  cuts: Cut[];
}

/** The share of a regression's targets that lies beyond each end of its colours. */
const TAIL = 0.05;

const treeAt = (bench: FittedTree, stage?: Stage) =>
  new Tree((stage ? bench.stage(stage) : bench.model).tree);

/** Ghosts count, so that the same features are held throughout a replay. */
function featuresUsed(bench: FittedTree): Feature[] {
  const options = { ghosts: true, surrogates: false };
  return askedFeatures(treeAt(bench), bench.model.schema.features, options);
}

/**
 * The root's feature or features, so that the first cut shows, and then the most important that
 * spreads the points out.
 */
function chooseAxes(bench: FittedTree, rows: Uint32Array, wanted: readonly string[] = []) {
  const { features } = bench.model.schema;
  const named = features.filter(({ name }) => wanted.includes(name));
  if (named.length === 2) return named[0]!.name === wanted[0] ? named : named.reverse();
  const importance = new Map(bench.importance().map((share, at) => [features[at]!, share]));
  const root = treeAt(bench).split(ROOT);
  const atRoot = ({ name }: Feature) => root !== undefined && featuresAsked(root).includes(name);
  const [first, ...others] = sort(features, (one) => -(+atRoot(one) + importance.get(one)!));
  const second =
    others.find(
      (one) => atRoot(one) || (importance.get(one)! > 0 && spreadsOut(bench.prepared, one, rows)),
    ) ?? others[0];
  return features.filter((feature) => feature === first || feature === second);
}

function withAncestors(tree: Tree, leaves: Set<number>): Set<number> {
  const nodes = new Set(leaves);
  // A set's loop also visits what is added to it meanwhile.
  for (const id of nodes) if (id !== ROOT) nodes.add(tree.parent(id));
  return nodes;
}

/** What the features that the tree uses typically are in some rows, where any row has them. */
export function typicalValues(
  bench: FittedTree,
  rows: Uint32Array,
  used = featuresUsed(bench),
): HeldValues {
  const few = thinned(rows);
  const values = new Map<string, number>();
  for (const feature of used) {
    const value = typicalValue(bench.prepared, feature, few);
    if (value !== undefined) values.set(feature.name, value);
  }
  return values;
}

/** `used`: the features that need a value where they are not an axis. */
export function frameFor(
  bench: FittedTree,
  request: MapRequest,
  rows: Uint32Array,
  used = featuresUsed(bench),
): Frame {
  const { width, height, domain } = request;
  const axes = chooseAxes(bench, rows, request.axes);
  const [across, up] = axes.map((feature) =>
    domain && feature.type === 'numeric'
      ? { feature, domain }
      : axisOver(bench.prepared, feature, rows),
  );
  const typical = typicalValues(bench, bench.partition().train, used);
  const usual = bench.model.schema.features
    .filter((feature) => typical.has(feature.name) && !axes.includes(feature))
    .map((feature) => ({ feature, value: typical.get(feature.name)! }));
  const held = bestSlice(bench, axes, usual, rows).map(({ feature, value }) => ({
    feature,
    value: request.held?.get(feature.name) ?? value,
  }));
  return { across: across!, up: up!, width, height, held };
}

export function rowFigures(
  { prepared }: FittedTree,
  rows: Uint32Array,
): Pick<Plotted, 'rows' | 'targets'> {
  const target = (share: number) => quantile(rows, share, (row) => prepared.target[row])!;
  return { rows: prepared.rows.length, targets: [target(TAIL), target(1 - TAIL)] };
}

/** Needs rows, and two features. */
export function surveyMap(bench: FittedTree, request: MapRequest): Survey {
  const { stage } = request;
  const tree = treeAt(bench, stage);
  const rows = rowsToPlot(bench.prepared);
  const frame = frameFor(bench, request, rows);
  const regions = predictRegions(bench, frame, stage);
  const reached = withAncestors(tree, leavesIn(regions));
  return {
    frame,
    regions,
    reached,
    cuts: traceCuts(tree, frame, regions, reached),
    points: plotPoints(bench, frame, rows, (columns) => bench.predict(columns, { stage })),
    ...rowFigures(bench, rows),
  };
}

/** The least and the greatest value that a node's numeric test meets in its training rows. */
export function testedRange(bench: FittedTree, node: number): [number, number] {
  const split = treeAt(bench).split(node)!;
  const readers = new Map(featuresAsked(split).map((name) => [name, reader(bench.prepared, name)]));
  const [low = 0, high = 0] = extent(bench.rowsAt(node, 'train').rows, (row) =>
    testedValue(split, (name) => readers.get(name)!(row)),
  );
  return [low, high];
}
