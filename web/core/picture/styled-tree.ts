import { extent } from 'd3-array';
import { ROOT, type Tree } from '../tree/tree.ts';
import type { Dots } from './dots.ts';
import type { TextWidth } from './lettering.ts';
import type { Ink } from './marks.ts';
import { classSlots } from './palette.ts';
import type { Wording } from './wording.ts';

export interface Look extends Wording {
  ink: Ink;
  textWidth: TextWidth;
  /** Longer text is wrapped or shortened. */
  widestText: number;
  /** Cards have more room around their text. */
  padded?: boolean;
  /** Cards hold only their question or answer, as a book's figures do. */
  titlesOnly?: boolean;
  /** Cards are one line high, for an indented tree. */
  strips?: boolean;
  dots?: Dots;
}

/** Standard deviations on each side of the root's mean that a regression's colours span. */
const VALUE_SPAN = 1.5;

/** Never beyond the nodes' own means, and so always within the target's range. */
export function colouredRange(tree: Tree): [number, number] {
  const [mean, reach] = [tree.value(ROOT), VALUE_SPAN * tree.node(ROOT).spread];
  const [least = mean, most = mean] = tree.data.classes ? [] : extent(tree.data.nodes.value);
  return [Math.max(least, mean - reach), Math.min(most, mean + reach)];
}

/** One tree in one look, and the colours of its nodes. */
export class StyledTree {
  /** The values at the ends of a regression's colours. */
  readonly range: [number, number];
  /** A class's place in the palette. */
  readonly slot: (index: number) => number;

  constructor(
    readonly tree: Tree,
    readonly look: Look,
  ) {
    this.range = colouredRange(tree);
    this.slot = classSlots(look.schema.classes);
  }

  colour(id: number): string {
    const { ink } = this.look;
    const value = this.tree.value(id);
    return this.tree.data.classes
      ? ink.ofClass(this.slot(value))
      : ink.ofValue(this.shareOf(value));
  }

  /** Where a value lies in `range`, from 0 to 1. */
  shareOf(value: number): number {
    const [low, high] = this.range;
    return high > low ? Math.min(1, Math.max(0, (value - low) / (high - low))) : 0.5;
  }
}
