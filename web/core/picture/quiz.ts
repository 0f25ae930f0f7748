import type { Card } from './card.ts';
import { rect } from './marks.ts';
import { Painter } from './painter.ts';

/** Room for a word in handwriting. All are alike, since a card's size would hint at its text. */
const [WIDTH, HEIGHT] = [104, 40];

/** Leaves the cards empty, to be filled in. The branches keep their labels. */
export class QuizPainter extends Painter {
  override card(id: number): Card {
    const { ink } = this.look;
    const { label, labelWidth } = super.card(id);
    const radius = this.tree.isLeaf(id) ? HEIGHT / 2 : 5;
    const box = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
    return {
      ...{ width: WIDTH, height: HEIGHT, radius, label, labelWidth },
      ...{ title: '', spoken: '', detail: [], dots: [] },
      frame: [rect(box, { rx: radius, fill: ink.card, stroke: ink.muted })],
    };
  }
}
