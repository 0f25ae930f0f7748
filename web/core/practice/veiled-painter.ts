import { type Card, dotGrid } from '../picture/card.ts';
import { DASHED } from '../picture/card-parts.ts';
import { SMALL, STRONG, TITLE } from '../picture/lettering.ts';
import { rect, text } from '../picture/marks.ts';
import { Painter } from '../picture/painter.ts';
import type { Look } from '../picture/styled-tree.ts';
import { practiceWords } from '../text/practice.ts';
import { ROOT, type Tree } from '../tree/tree.ts';
import { edgeCondition } from '../wording/conditions.ts';
import { predictionText } from '../wording/labels.ts';
import { formatWeight } from '../wording/numbers.ts';
import { clauseText } from '../wording/summaries.ts';
import type { Veil } from './scene.ts';

const PAD = 10;
const LEAST_WIDTH = 66;
const STRIP_HEIGHT = 23;
const TEXT_HEIGHT = 37;

/** Draws a node that is still to be settled with only its rows, and any answer given so far. */
export class VeiledPainter extends Painter {
  private readonly veiled = new Map<number, Card>();

  constructor(
    tree: Tree,
    look: Look,
    private readonly veils: ReadonlyMap<number, Veil>,
  ) {
    super(tree, look);
  }

  override colour(id: number): string {
    return this.veils.get(id) === 'answer' ? this.look.ink.outline : super.colour(id);
  }

  override card(id: number): Card {
    if (!this.veils.has(id)) return super.card(id);
    if (!this.veiled.has(id)) this.veiled.set(id, this.veiledCard(id));
    return this.veiled.get(id)!;
  }

  private veiledCard(id: number): Card {
    const { tree, look } = this;
    const { ink, texts, textWidth, strips } = look;
    const { label, labelWidth } = super.card(id);
    const answered = this.veils.get(id) === 'figures';
    const title = answered ? predictionText(look.schema, tree.value(id)) : '?';
    const rows = texts.output.rows(formatWeight(tree.weight(id)));
    const way = id === ROOT ? '' : `${clauseText(edgeCondition(tree, id), texts, 10)}: `;
    const { open, forNow } = practiceWords(texts).card;

    const dots = (look.dots?.get(id) ?? []).map((dot) =>
      dot.label === undefined ? dot : { ...dot, label: this.slot(dot.label) },
    );
    const grid = dotGrid(dots, look.wide);
    const titleStyle = { ...(strips ? STRONG : TITLE), fill: ink.text };
    const rowsStyle = { ...SMALL, fill: ink.muted };
    const [above, below] = [textWidth(title, titleStyle), textWidth(rows, rowsStyle)];
    const content = strips ? above + PAD + below : Math.max(above, below, grid.width);
    const width = Math.ceil(Math.max(LEAST_WIDTH, content + 2 * PAD));
    const height = strips ? STRIP_HEIGHT : TEXT_HEIGHT + grid.height + 4;
    const detail = strips
      ? [
          text(title, PAD + above / 2, height / 2, titleStyle),
          text(rows, width - PAD - below / 2, height / 2, rowsStyle),
        ]
      : [text(title, width / 2, 14, titleStyle), text(rows, width / 2, 30, rowsStyle)];
    const [radius, box] = [8, { x: 0, y: 0, width, height }];
    const border = { stroke: this.colour(id), 'stroke-dasharray': DASHED };
    return {
      ...{ width, height, radius, title, detail, label, labelWidth },
      spoken: `${way}${answered ? forNow(title) : open}; ${rows}`,
      frame: [rect(box, { rx: radius, fill: ink.card, ...border })],
      dots: grid.place(width / 2, TEXT_HEIGHT),
    };
  }
}
