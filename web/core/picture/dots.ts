import type { Tree } from '../tree/tree.ts';
import type { Stage } from '../workbench/types.ts';
import type { AnyTree } from '../workbench/workbench.ts';
import { SMALL } from './lettering.ts';
import { type Ink, type Mark, rect, text } from './marks.ts';

/** A row at a leaf. */
export interface Dot {
  /** From 0. */
  row: number;
  /** Its class; undefined in regression. */
  label: number | undefined;
  /** Only part of the row came here. */
  fractional: boolean;
}

export type Dots = Map<number, Dot[]>;

const MOST_ROWS = 30;
export const DOT_SIZE = 18;

/** The rows at each leaf, where they are few enough to argue about by number, as the books do. */
export function rowDots(bench: AnyTree, tree: Tree, stage?: Stage): Dots | undefined {
  const { prepared } = bench;
  const { countsOf } = tree.data;
  if (
    !prepared ||
    (countsOf ? prepared.target.length : prepared.table.rowCount) > 99 ||
    tree.weight(0) / (tree.data.rowWeight ?? 1) > MOST_ROWS
  )
    return undefined;
  const dots: Dots = new Map();
  for (const id of tree.walk()) {
    if (!tree.isLeaf(id)) continue;
    const { rows, weights } = bench.rowsAt(id, countsOf ?? 'train', stage);
    const here = Array.from(rows, (row, at) => ({
      row,
      label: tree.data.classes ? prepared.target[row] : undefined,
      fractional: weights[at]! < Math.min(1, prepared.weights?.[row] ?? 1),
    }));
    dots.set(
      id,
      here.sort((a, b) => a.row - b.row),
    );
  }
  return dots;
}

/** Centred on the origin. Neighbouring classes differ in shape as well as in colour. */
export function dotMarks({ row, label, fractional }: Dot, ink: Ink): Mark[] {
  const half = DOT_SIZE / 2;
  const box = { x: -half, y: -half, width: DOT_SIZE, height: DOT_SIZE };
  const rx = (label ?? 0) % 2 ? 4 : half;
  const colour = label === undefined ? ink.outline : ink.ofClass(label);
  return [
    rect(box, { rx, fill: ink.card }),
    rect(box, {
      rx,
      fill: colour,
      'fill-opacity': fractional ? 0 : ink.tint * 2.2,
      stroke: colour,
      'stroke-dasharray': fractional ? '3 2' : undefined,
    }),
    text(String(row + 1), 0, 0, { ...SMALL, fill: ink.text }),
  ];
}
