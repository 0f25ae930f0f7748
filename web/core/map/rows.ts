// What a map takes from the table: its axes' ranges, the values to hold, and the points.
import { extent, mean, mode, quantile } from 'd3-array';
import type { ColumnValues, Feature, Prepared } from '../table/types.ts';
import { ROOT } from '../tree/tree.ts';
import type { FittedTree } from '../workbench/workbench.ts';
import { type Frame, type MapAxis, PADDING, type Spot, scalesOf } from './frame.ts';
import { columnFor } from './regions.ts';

export interface MapPoint extends Spot {
  row: number;
  /** Like `predicted`, a class's index or a number. */
  actual: number;
  predicted: number;
  leaf: number;
  heldOut: boolean;
  /** Only where the rows have weights. */
  weight?: number;
  /** Of its mark, against an average row's. The area follows the weight, within limits. */
  scale: number;
}

/** More would only hide the regions. A wide table shows fewer, as each is predicted whole. */
const MOST_POINTS = 10_000;
const MOST_CELLS = 2_000_000;
const [LEAST_SCALE, MOST_SCALE] = [0.5, 2];
const FEW_VALUES = 12;
const SLIVER = 0.1;
/** Of a category's band, over which its points are spread. */
const SCATTER = 0.7;
/** The plastic number's powers: multiples of them, less their whole parts, fill a square evenly. */
const [STRIDE_X, STRIDE_Y] = [0.754877666, 0.569840291];
const GOLDEN = 0.618033989;

/** One row from each equal stretch, at a varying place so that no period in the table shows. */
export function thinned(rows: Uint32Array, most = MOST_POINTS): Uint32Array {
  if (rows.length <= most) return rows;
  const start = (stretch: number) => Math.floor((stretch * rows.length) / most);
  return Uint32Array.from({ length: most }, (_, at) => {
    return rows[start(at) + Math.floor(((at * GOLDEN) % 1) * (start(at + 1) - start(at)))]!;
  });
}

/** A feature's number or category's index in any row, NaN where it has none. */
export function reader({ schema, features }: Prepared, name: string): (row: number) => number {
  const column = features[schema.features.findIndex((feature) => feature.name === name)]!;
  const numeric = column instanceof Float64Array;
  return (row) => (numeric || column[row]! >= 0 ? column[row]! : Number.NaN);
}

function knownValues(prepared: Prepared, { name }: Feature, rows: Uint32Array): Float64Array {
  return Float64Array.from(rows, reader(prepared, name)).filter((value) => !Number.isNaN(value));
}

/** The median, taken from among the values, or the commonest category. */
export function typicalValue(prepared: Prepared, feature: Feature, rows: Uint32Array) {
  const values = knownValues(prepared, feature, rows).sort();
  return feature.type === 'numeric' || !values.length ? values[values.length >> 1] : mode(values);
}

/** A number with many values, whose middle half is not squeezed into a sliver of its range. */
export function spreadsOut(prepared: Prepared, feature: Feature, rows: Uint32Array): boolean {
  if (feature.type !== 'numeric') return false;
  const values = knownValues(prepared, feature, rows);
  const span = (tail: number) => quantile(values, 1 - tail)! - quantile(values, tail)!;
  return new Set(values).size > FEW_VALUES && span(0.25) > span(0) * SLIVER;
}

export function axisOver(prepared: Prepared, feature: Feature, rows: Uint32Array): MapAxis {
  if (feature.type === 'categorical') return { feature, domain: [0, feature.levels.length || 1] };
  const [low = 0, high = 0] = extent(knownValues(prepared, feature, rows));
  if (feature.date) return { feature, domain: [low, high > low ? high : low + 1] };
  const padding = (high - low || Math.abs(high) || 1) * PADDING;
  return { feature, domain: [low - padding, high + padding] };
}

export function rowsToPlot({ rows, features }: Prepared): Uint32Array {
  return thinned(rows, Math.min(MOST_POINTS, Math.floor(MOST_CELLS / features.length)));
}

function heldOutRows(bench: FittedTree): Uint8Array {
  const { validation = [], test = [] } = bench.partition();
  const marks = new Uint8Array(bench.prepared.target.length);
  for (const rows of [validation, test]) for (const row of rows) marks[row] = 1;
  return marks;
}

/** Rows that lack a value on either axis are left out. */
export function plotPoints(
  bench: FittedTree,
  frame: Frame,
  rows: Uint32Array,
  predict: (columns: ColumnValues[]) => { values: Float64Array; leaves?: Int32Array },
) {
  const prepared = bench.prepared;
  const columns = prepared.schema.features.map((feature, at) =>
    columnFor(feature, rows.length).map((_, index) => prepared.features[at]![rows[index]!]!),
  );
  const { values, leaves } = predict(columns);
  const heldOut = heldOutRows(bench);
  const scales = scalesOf(frame);
  const [across, up] = [frame.across.feature, frame.up.feature];
  const [readX, readY] = [reader(prepared, across.name), reader(prepared, up.name)];
  const spread = ({ type }: Feature, value: number, turn: number) =>
    type === 'numeric' ? value : value + 0.5 + SCATTER * (((0.5 + turn) % 1) - 0.5);

  const { weights } = prepared;
  const average = weights ? mean(rows, (row) => weights[row])! : 1;

  const points: MapPoint[] = [];
  const met = new Map<string, number>();
  rows.forEach((row, index) => {
    const [x, y] = [readX(row), readY(row)];
    if (Number.isNaN(x + y)) return;
    const cell = [across.type !== 'numeric' && x, up.type !== 'numeric' && y].join();
    const earlier = met.get(cell) ?? 0;
    met.set(cell, earlier + 1);
    points.push({
      row,
      x: scales.x(spread(across, x, earlier * STRIDE_X)),
      y: scales.y(spread(up, y, earlier * STRIDE_Y)),
      actual: prepared.target[row]!,
      predicted: values[index]!,
      leaf: leaves?.[index] ?? ROOT,
      heldOut: heldOut[row] === 1,
      weight: weights?.[row],
      scale: Math.min(
        MOST_SCALE,
        Math.max(LEAST_SCALE, Math.sqrt((weights?.[row] ?? 1) / average)),
      ),
    });
  });
  return points;
}
