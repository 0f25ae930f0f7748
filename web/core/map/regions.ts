import type { ColumnValues, Feature } from '../table/types.ts';
import type { Stage } from '../workbench/types.ts';
import type { FittedTree } from '../workbench/workbench.ts';
import { type FixedValue, type Frame, scalesOf, UNKNOWN } from './frame.ts';

/** The engine's answer at the centre of each pixel, line by line from the top. */
export interface Regions {
  width: number;
  height: number;
  leaves: Int32Array;
  /** A class's index, or a number. */
  values: Float64Array;
}

/** An Int32Array drops the fraction, which turns a place in a band into its category. */
export function columnFor({ type }: Feature, length: number): ColumnValues {
  return type === 'numeric' ? new Float64Array(length) : new Int32Array(length);
}

/** One value for all rows. A feature that is not held is missing, should a surrogate ask for it. */
export function heldColumn(feature: Feature, held: FixedValue[]): ColumnValues {
  const value = held.find((other) => other.feature.name === feature.name)?.value;
  return columnFor(feature, 1).fill(value ?? (feature.type === 'numeric' ? Number.NaN : UNKNOWN));
}

/** A row for each pixel. */
export function pixelColumns(features: Feature[], frame: Frame): ColumnValues[] {
  const { width, height, across, up, held } = frame;
  const { x, y } = scalesOf(frame);
  const rows = width * height;
  const [xs, ys] = [columnFor(across.feature, rows), columnFor(up.feature, rows)];
  for (let column = 0; column < width; column++) xs[column] = x.invert(column + 0.5);
  for (let line = 0; line < height; line++) {
    xs.copyWithin(line * width, 0, width);
    ys.fill(y.invert(line + 0.5), line * width, (line + 1) * width);
  }
  return features.map((feature) => {
    if (feature.name === across.feature.name) return xs;
    if (feature.name === up.feature.name) return ys;
    return heldColumn(feature, held);
  });
}

export function predictRegions(bench: FittedTree, frame: Frame, stage?: Stage): Regions {
  const { width, height } = frame;
  const columns = pixelColumns(bench.model.schema.features, frame);
  const { leaves, values } = bench.predict(columns, { stage, rows: width * height });
  return { width, height, leaves, values };
}

/** The leaves that the map shows. */
export function leavesIn({ leaves }: Regions): Set<number> {
  const found = new Set<number>();
  for (let at = 0; at < leaves.length; at++) {
    if (leaves[at] !== leaves[at - 1]) found.add(leaves[at]!);
  }
  return found;
}
