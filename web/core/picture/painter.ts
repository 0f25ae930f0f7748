import { type Card, nodeCard, stripCard } from './card.ts';
import { StyledTree } from './styled-tree.ts';

/** Draws each of a tree's cards once. */
export class Painter extends StyledTree {
  private readonly cards = new Map<number, Card>();

  card(id: number): Card {
    if (!this.cards.has(id))
      this.cards.set(id, (this.look.strips ? stripCard : nodeCard)(this, id));
    return this.cards.get(id)!;
  }
}
