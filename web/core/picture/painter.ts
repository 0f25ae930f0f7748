import { ROOT, type Tree } from '../tree/tree.ts';
import type { TreeNode } from '../tree/types.ts';
import { rareClass } from '../wording/labels.ts';
import { formatWeight } from '../wording/numbers.ts';
import { DOT_SIZE, type Dot, type Dots } from './dots.ts';
import { SMALL, STRONG, shorten, type TextWidth, TITLE, wrap } from './lettering.ts';
import { type Box, type Ink, type Mark, rect, shape, type TextStyle, text } from './marks.ts';
import { classShape } from './palette.ts';
import { cardWords, edgeWords, type Voice } from './wording.ts';

export interface Look extends Voice {
  ink: Ink;
  textWidth: TextWidth;
  /** Longer text is wrapped or shortened. */
  widestText: number;
  dots?: Dots;
}

/** A node's shapes, from its top left corner. */
export interface Card {
  width: number;
  height: number;
  radius: number;
  title: string;
  spoken: string;
  /** The outline, the bar and the class's shape, which stay when the view is zoomed out. */
  frame: Mark[];
  detail: Mark[];
  dots: (Dot & { x: number; y: number })[];
  /** On the edge that leads here; empty at the root. */
  label: string;
  labelWidth: number;
}

const PAD = 8;
const LEAST_WIDTH = 72;
const TITLE_LINE = 17;
const LINE = 15;
const BAR = 5;
const CLASS_MARK = 15;
const DOT_PITCH = DOT_SIZE + 2;

/** Standard deviations on each side of the root's mean that a regression's colours span. */
const VALUE_SPAN = 1.5;

export function valueRange(tree: Tree): [number, number] {
  const reach = VALUE_SPAN * tree.node(ROOT).spread;
  return [tree.value(ROOT) - reach, tree.value(ROOT) + reach];
}

/** Draws each card of one tree, once. */
export class Painter {
  private readonly cards = new Map<number, Card>();
  private readonly rare: number | undefined;
  private readonly range: [number, number];

  constructor(
    readonly tree: Tree,
    readonly look: Look,
  ) {
    this.rare = rareClass(tree);
    this.range = valueRange(tree);
  }

  card(id: number): Card {
    if (!this.cards.has(id)) this.cards.set(id, this.paint(this.tree.node(id)));
    return this.cards.get(id)!;
  }

  /** Stands for the branches of a very wide split that are not shown. */
  rest(branches: number): Card {
    const { texts, ink, textWidth } = this.look;
    const title = `+${formatWeight(branches)}`;
    const { otherBranches } = texts.page.card;
    const width = 2 * PAD + Math.max(textWidth(title, TITLE), textWidth(otherBranches, SMALL));
    const box = { x: 0, y: 0, width, height: 44 };
    return {
      ...{ width, height: box.height, radius: 6, title, dots: [], label: '', labelWidth: 0 },
      spoken: `${title} ${otherBranches}`,
      frame: [rect(box, { rx: 6, fill: ink.card, stroke: ink.outline })],
      detail: [
        text(title, width / 2, 14, { ...TITLE, fill: ink.text }),
        text(otherBranches, width / 2, 31, { ...SMALL, fill: ink.muted }),
      ],
    };
  }

  /** The colour of what a node predicts. */
  colour(id: number): string {
    const { ink } = this.look;
    const value = this.tree.value(id);
    return this.tree.data.classes ? ink.ofClass(value) : ink.ofValue(this.shareOf(value));
  }

  private shareOf(value: number): number {
    const [low, high] = this.range;
    return high > low ? Math.min(1, Math.max(0, (value - low) / (high - low))) : 0.5;
  }

  private fits(style: TextStyle) {
    return (line: string) => this.look.textWidth(line, style) <= this.look.widestText;
  }

  private paint(node: TreeNode): Card {
    const { tree, look } = this;
    const { ink, textWidth } = look;
    const { id, ghost } = node;
    const isLeaf = tree.isLeaf(id);
    const words = cardWords(tree, id, this.rare, look);
    const titleStyle = ghost ? STRONG : TITLE;
    const titles = wrap(words.title, this.fits(titleStyle), node.split?.feature === null ? 8 : 3);
    const lines = words.lines.map(({ text: line, strong }) => {
      const style = strong ? STRONG : SMALL;
      return {
        style,
        line: shorten(line, (part) => textWidth(part, style) <= 2 * look.widestText),
      };
    });
    const rows = look.dots?.get(id) ?? [];
    const perRow = Math.max(4, Math.ceil(Math.sqrt(2.5 * rows.length)));
    const indent = isLeaf && tree.data.classes ? CLASS_MARK : 0;
    const titleWidth = Math.max(...titles.map((line) => textWidth(line, titleStyle)));
    const content = Math.max(
      indent + titleWidth + (isLeaf ? 4 : 0),
      Math.min(rows.length, perRow) * DOT_PITCH - 4,
      ...lines.map(({ line, style }) => textWidth(line, style)),
    );
    const width = Math.ceil(Math.max(ghost ? 0 : LEAST_WIDTH, content + 2 * PAD));
    const middle = width / 2;

    let y = 5;
    const advance = (by: number) => {
      y += by;
      return y - by / 2;
    };
    const detail = titles.map((line) =>
      text(line, middle + indent / 2, advance(TITLE_LINE), {
        ...titleStyle,
        fill: ghost ? ink.muted : ink.text,
      }),
    );
    if (indent) {
      const x = middle - (indent + titleWidth) / 2 + 5;
      const mark = shape(classShape(tree.value(id)), x, 5 + TITLE_LINE / 2, this.colour(id));
      if (ghost) mark.attributes.opacity = 0.5;
      detail.push(mark);
    }
    const bar =
      ghost || node.weight === 0
        ? []
        : this.bar(node, {
            x: PAD,
            y: advance(BAR + 6) - BAR / 2,
            width: width - 2 * PAD,
            height: BAR,
          });
    for (const { line, style } of lines) {
      detail.push(
        text(line, middle, advance(LINE), { ...style, fill: style.bold ? ink.text : ink.muted }),
      );
    }
    const dots = rows.map((dot, at) => {
      const row = Math.floor(at / perRow);
      const inRow = Math.min(perRow, rows.length - row * perRow);
      const x = middle + ((at % perRow) - (inRow - 1) / 2) * DOT_PITCH;
      return { ...dot, x, y: y + 2 + (row + 0.5) * DOT_PITCH };
    });
    const height = y + 5 + (rows.length && 3 + Math.ceil(rows.length / perRow) * DOT_PITCH);
    if (words.badge) detail.push(...this.badge(words.badge, width));

    const radius = isLeaf ? 16 : 5;
    const frame = [...this.outline(node, { x: 0, y: 0, width, height }, radius), ...bar];
    const { title, spoken } = words;
    return { width, height, radius, title, spoken, frame, detail, dots, ...this.label(id) };
  }

  private label(id: number) {
    if (id === ROOT) return { label: '', labelWidth: 0 };
    const words = edgeWords(this.tree, id, this.fits(SMALL), this.look);
    const label = shorten(words.label, this.fits(SMALL)) + words.missing;
    return { label, labelWidth: this.look.textWidth(label, SMALL) + 8 };
  }

  private outline(node: TreeNode, box: Box, rx: number): Mark[] {
    const { ink } = this.look;
    if (node.ghost)
      return [rect(box, { rx, fill: ink.paper, stroke: ink.edge, 'stroke-dasharray': '1.5 2.5' })];
    const plain = rect(box, { rx, fill: ink.card, stroke: ink.outline });
    if (!this.tree.isLeaf(node.id)) return [plain];
    const colour = this.colour(node.id);
    const stroke = ink.tint ? colour : ink.outline;
    if (node.weight === 0) {
      return [
        rect(box, { rx, fill: ink.card, stroke, 'stroke-width': 1.3, 'stroke-dasharray': '5 3' }),
      ];
    }
    return [
      rect(box, { rx, fill: ink.card }),
      rect(box, { rx, fill: colour, 'fill-opacity': ink.tint, stroke, 'stroke-width': 1.3 }),
    ];
  }

  /** The classes' shares or, in regression, the mean and spread on the scale of the root's. */
  private bar(node: TreeNode, box: Box): Mark[] {
    const { ink } = this.look;
    const part = (from: number, to: number, fill: string) =>
      rect(
        { ...box, x: box.x + from * box.width, width: Math.max(1, (to - from) * box.width) },
        { class: 'bar', rx: 1, fill },
      );
    if (!this.tree.data.classes) {
      const mean = this.tree.value(node.id);
      const [from, to] = [this.shareOf(mean - node.spread), this.shareOf(mean + node.spread)];
      const at = this.shareOf(mean);
      return [
        part(0, 1, ink.edge),
        part(from, to, this.colour(node.id)),
        part(at - 0.01, at + 0.01, ink.text),
      ];
    }
    const marks: Mark[] = [];
    let from = 0;
    node.rates.forEach((rate, index) => {
      if (rate > 0) marks.push(part(from, from + rate, ink.ofClass(index)));
      from += rate;
    });
    return marks;
  }

  /** Astride the top right corner. */
  private badge(content: string, cardWidth: number): Mark[] {
    const { ink, textWidth } = this.look;
    const width = Math.max(18, textWidth(content, SMALL) + 8);
    const box = { x: cardWidth + 5 - width, y: -11, width, height: 16 };
    return [
      rect(box, { rx: 8, fill: ink.text }),
      text(content, box.x + width / 2, -3, { ...SMALL, fill: ink.card }),
    ];
  }
}
