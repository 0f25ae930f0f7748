import type { Texts } from '../text/index.ts';
import { ROOT, type Tree } from '../tree/tree.ts';
import { edgeInto, foldTab, stackBehind } from './connections.ts';
import { type Dots, dotMarks } from './dots.ts';
import { type CardKind, type Drawing, group, type Item } from './drawing.ts';
import { arrange, type Direction, type Picture } from './layout.ts';
import { legendEntries, legendNotes } from './legend.ts';
import { estimateWidth, SMALL, STRONG, shorten, type TextWidth } from './lettering.ts';
import { colourInk, type Mark, printInk, shape, text } from './marks.ts';
import { Painter } from './painter.ts';
import { QuizPainter } from './quiz.ts';
import { type Room, unfoldToFit } from './unfold.ts';
import type { Wording } from './wording.ts';

export interface PictureOptions
  extends Pick<Wording, 'schema' | 'missing' | 'ordered' | 'measure' | 'digits' | 'notes'> {
  texts: Texts;
  monochrome?: boolean;
  cards?: CardKind;
  layout?: Direction;
  /** Measures text in the picture's font; without it, widths are estimated. */
  textWidth?: TextWidth;
  dots?: Dots;
  /** The subtree to draw. */
  root?: number;
  /** Beyond this many, the lightest nodes are folded. */
  mostCards?: number;
  /** So are those that would make the picture larger than this. */
  room?: Room;
}

/** Wide cards suit a slide's shape, until there are many side by side. */
const MOST_WIDE_LEAVES = 14;
const PADDING = 16;
const LEGEND_LINE = 20;
const LEAST_WIDTH = 280;

function treeItems(painter: Painter, { nodes, direction }: Picture): Item[] {
  const total = painter.tree.weight(nodes[0]!.id);
  const edges = nodes.slice(1).map((node) => edgeInto(painter, node, direction, total));
  const cards = nodes.map((node) => {
    const { frame, detail, dots, spoken } = node.card;
    const tab = node.state === 'folded' ? foldTab(painter, node) : [];
    const rows = dots.map((dot) => group(dot.x, dot.y, dotMarks(dot, painter.look.ink)));
    const marks = [...stackBehind(painter, node), ...frame, ...detail, ...tab];
    return group(node.x, node.y, [...marks, ...rows], spoken);
  });
  return [
    ...edges.map(({ d, attributes }): Mark => ({ tag: 'path', attributes: { d, ...attributes } })),
    ...edges.map(({ x, y, label }) => group(x, y, label)),
    ...cards,
  ];
}

/** The target's name and its classes, in as many lines as `width` makes it. */
function legend(painter: Painter, width: number): { marks: Mark[]; height: number } {
  const { schema, ink, textWidth } = painter.look;
  const fits = (line: string) => textWidth(line, STRONG) <= width - 20;
  const target = shorten(schema.target, fits);
  const lettered = { fill: ink.text, anchor: 'start' };
  let [x, y] = [textWidth(target, STRONG) + 14, LEGEND_LINE / 2];
  const marks = [text(target, 0, y, { ...STRONG, ...lettered })];
  for (const entry of legendEntries(painter)) {
    const name = shorten(entry.text, fits);
    const room = 15 + textWidth(name, SMALL);
    if (x + room > width) [x, y] = [0, y + LEGEND_LINE];
    marks.push(
      shape(entry.shape, x + 5, y, entry.colour),
      text(name, x + 15, y, { ...SMALL, ...lettered }),
    );
    x += room + 14;
  }
  for (const note of legendNotes(painter)) {
    const line = shorten(note, fits);
    const room = textWidth(line, SMALL);
    if (x + room > width) [x, y] = [0, y + LEGEND_LINE];
    marks.push(text(line, x, y, { ...SMALL, ...lettered, fill: ink.muted }));
    x += room + 14;
  }
  return { marks, height: y + LEGEND_LINE / 2 };
}

/** The tree and its legend. */
export function treeDrawing(tree: Tree, options: PictureOptions): Drawing {
  const { monochrome, textWidth = estimateWidth, layout: direction = 'top-down' } = options;
  const { root = ROOT, mostCards = 2000, texts, schema, cards = 'full' } = options;
  const ink = monochrome ? printInk : colourInk;
  const wide = direction === 'left-right' || tree.leaves(root) <= MOST_WIDE_LEAVES;
  const painter = new (cards === 'blank' ? QuizPainter : Painter)(tree, {
    ...options,
    titlesOnly: cards !== 'full',
    dots: cards === 'full' ? options.dots : undefined,
    wide,
    padded: wide,
    ink,
    textWidth,
    widestText: 260,
  });
  const mostBranches = Math.ceil(mostCards / 2);
  const unfolded = unfoldToFit(painter, { root, direction, mostCards, mostBranches }, options.room);
  const picture = arrange(painter, { root, unfolded, direction, slack: 16, spread: 1.05 });

  const inner = Math.max(picture.width, LEAST_WIDTH);
  const key = legend(painter, inner);
  const width = Math.ceil(inner + 2 * PADDING);
  const height = Math.ceil(picture.height + key.height + 2.5 * PADDING);
  return {
    title: texts.output.treeTitle(schema.target, tree.leaves()),
    languageTag: texts.page.languageTag,
    width,
    height,
    items: [
      group((width - picture.width) / 2, PADDING, treeItems(painter, picture)),
      group(PADDING, picture.height + 1.5 * PADDING, key.marks),
    ],
    folded: picture.nodes.some(({ state }) => state === 'folded' || state === 'rest'),
    cardCount: picture.nodes.length,
  };
}
