import { ROOT, type Tree } from '../tree/tree.ts';
import { rareClass } from '../wording/labels.ts';
import { type Card, nodeCard } from './card.ts';
import type { Dots } from './dots.ts';
import type { TextWidth } from './lettering.ts';
import type { Ink } from './marks.ts';
import { gathers, type Wording } from './wording.ts';

export interface Look extends Wording {
  ink: Ink;
  textWidth: TextWidth;
  /** Longer text is wrapped or shortened. */
  widestText: number;
  /** Cards have more room around their text. */
  padded?: boolean;
  /** Cards hold only their question or answer, as a book's figures do. */
  titlesOnly?: boolean;
  dots?: Dots;
}

/** Standard deviations on each side of the root's mean that a regression's colours span. */
const VALUE_SPAN = 1.5;

/** One tree in one look. It draws each card once. */
export class Painter {
  /** The class whose rate and lift leaves show. */
  readonly rare: number | undefined;
  /** The values at the ends of a regression's colours. */
  readonly range: [number, number];
  private readonly cards = new Map<number, Card>();

  constructor(
    readonly tree: Tree,
    readonly look: Look,
  ) {
    this.rare = rareClass(tree);
    const reach = VALUE_SPAN * tree.node(ROOT).spread;
    this.range = [tree.value(ROOT) - reach, tree.value(ROOT) + reach];
  }

  card(id: number): Card {
    if (!this.cards.has(id)) this.cards.set(id, nodeCard(this, id));
    return this.cards.get(id)!;
  }

  /** The class or mean that a node stands for: what it predicts, unless it gathers a rare class. */
  value(id: number): number {
    return gathers(this.tree, id, this.rare) ? this.rare! : this.tree.value(id);
  }

  colour(id: number): string {
    const { ink } = this.look;
    const value = this.value(id);
    return this.tree.data.classes ? ink.ofClass(value) : ink.ofValue(this.shareOf(value));
  }

  /** Where a value lies in `range`, from 0 to 1. */
  shareOf(value: number): number {
    const [low, high] = this.range;
    return high > low ? Math.min(1, Math.max(0, (value - low) / (high - low))) : 0.5;
  }
}
