import { ROOT } from '../tree/tree.ts';
import { formatWeight } from '../wording/numbers.ts';
import { badge, badgeReach, bar, outline } from './card-parts.ts';
import { DOT_SIZE, type Dot } from './dots.ts';
import { SMALL, STRONG, shorten, TITLE, wrap } from './lettering.ts';
import { type Mark, rect, shape, type TextStyle, text } from './marks.ts';
import { classShape } from './palette.ts';
import type { Look, StyledTree } from './styled-tree.ts';
import { cardWords, edgeWords } from './wording.ts';

/** A node's shapes, from its top left corner. */
export interface Card {
  width: number;
  height: number;
  radius: number;
  title: string;
  spoken: string;
  /** What stays when the view is zoomed out. */
  frame: Mark[];
  detail: Mark[];
  dots: (Dot & { x: number; y: number })[];
  /** On the edge that leads here; empty at the root. */
  label: string;
  labelWidth: number;
}

const PAD = 8;
const INSET = 4;
/** More of both on a padded card. */
const EASE = 2;
const LEAST_WIDTH = 66;
const TITLE_LINE = 17;
const LINE = 14;
const BAR = 5;
const CLASS_MARK = 15;
const DOT_PITCH = DOT_SIZE + 2;

const fits =
  (look: Look, style: TextStyle, times = 1) =>
  (line: string) =>
    look.textWidth(line, style) <= times * look.widestText;

function edgeLabel({ tree, look }: StyledTree, id: number) {
  if (id === ROOT) return { label: '', labelWidth: 0 };
  const label = edgeWords(tree, id, fits(look, SMALL), look);
  return { label, labelWidth: look.textWidth(label, SMALL) + 6 };
}

/** In centred lines of even length. */
export function dotGrid(rows: Dot[], wide = false) {
  const most = Math.max(wide ? 5 : 4, Math.ceil(Math.sqrt(2.5 * rows.length)));
  const lines = Math.ceil(rows.length / most);
  const perLine = lines && Math.ceil(rows.length / lines);
  const place = (middle: number, top: number) =>
    rows.map((dot, at) => {
      const line = Math.floor(at / perLine);
      const inLine = Math.min(perLine, rows.length - line * perLine);
      const x = middle + ((at % perLine) - (inLine - 1) / 2) * DOT_PITCH;
      return { ...dot, x, y: top + 2 + (line + 0.5) * DOT_PITCH };
    });
  return { width: perLine * DOT_PITCH - 2, height: lines && lines * DOT_PITCH + 4, place };
}

/** A class such as 0 or 1 looks like one of the counts, so a wide card adds the target's name. */
function leafHeading({ look }: StyledTree, title: string): string {
  const named = `${look.schema.target} = ${title}`;
  const coded = look.schema.classes && /^[-+]?\d+$/.test(title);
  return coded && look.wide && fits(look, TITLE)(named) ? named : title;
}

/** From the top: the question or the answer, the bar, lines of figures, and the rows' dots. */
export function nodeCard(styled: StyledTree, id: number): Card {
  const { tree, look } = styled;
  const { ink, textWidth, titlesOnly } = look;
  const node = tree.node(id);
  const isLeaf = tree.isLeaf(id);
  const words = cardWords(tree, id, look);

  const font = node.ghost ? SMALL : titlesOnly ? STRONG : TITLE;
  const titleStyle = { ...font, fill: node.ghost ? ink.muted : ink.text };
  const equation = !isLeaf && node.split?.feature === null;
  const heading = isLeaf && !node.ghost ? leafHeading(styled, words.title) : words.title;
  const titles = wrap(heading, fits(look, titleStyle, equation ? 1.7 : 1), equation ? 8 : 3);
  if (!isLeaf && !equation) titles.push(look.texts.page.card.asks(titles.pop()!));
  const indent = isLeaf && tree.data.classes ? CLASS_MARK : 0;
  const titleWidth = indent + Math.max(...titles.map((line) => textWidth(line, titleStyle)));
  const lines = (titlesOnly ? [] : words.lines).map((line) => {
    const style = line.strong ? { ...STRONG, fill: ink.text } : { ...SMALL, fill: ink.muted };
    return {
      style,
      text: shorten(line.text, fits(look, style, 2)),
    };
  });
  const rows = (look.dots?.get(id) ?? []).map((dot) =>
    dot.label === undefined ? dot : { ...dot, label: styled.slot(dot.label) },
  );
  const grid = dotGrid(rows, look.wide);
  const [pad, inset] = look.padded ? [PAD + EASE, INSET + EASE] : [PAD, INSET];
  const badged = titlesOnly ? undefined : words.badge;
  const content = Math.max(
    titleWidth + (badged ? 2 * (badgeReach(styled, badged) + 1 - pad) : 0),
    grid.width,
    ...lines.map((line) => textWidth(line.text, line.style)),
  );
  const width = Math.ceil(Math.max(node.ghost || titlesOnly ? 0 : LEAST_WIDTH, content + 2 * pad));
  const middle = width / 2;

  let y = inset;
  /** Takes the next strip of the card, and gives its middle. */
  const strip = (height: number) => {
    y += height;
    return y - height / 2;
  };
  const detail = titles.map((line) =>
    text(line, middle + indent / 2, strip(TITLE_LINE), titleStyle),
  );
  if (indent) {
    const [x, top] = [middle - titleWidth / 2 + 5, inset + TITLE_LINE / 2];
    detail.push(
      shape(
        classShape(styled.slot(tree.value(id))),
        x,
        top,
        node.ghost ? ink.edge : styled.colour(id),
      ),
    );
  }
  const barBox = () => ({
    x: pad,
    y: strip(BAR + 4) - BAR / 2,
    width: width - 2 * pad,
    height: BAR,
  });
  const shares = node.ghost || titlesOnly || node.weight === 0 ? [] : bar(styled, node, barBox());
  for (const line of lines) detail.push(text(line.text, middle, strip(LINE), line.style));

  const box = { x: 0, y: 0, width, height: y + grid.height + inset };
  if (badged) detail.push(...badge(styled, badged, box));
  const radius = isLeaf ? Math.min(14, box.height / 2) : 5;
  return {
    ...{ width, height: box.height, radius, title: words.title, spoken: words.spoken, detail },
    frame: [...outline(styled, node, box, radius), ...shares],
    dots: grid.place(middle, y),
    ...edgeLabel(styled, id),
  };
}

const STRIP_HEIGHT = 23;
const STRIP_GAP = 7;

/** All that a card says in one line, over a thin bar. */
export function stripCard(styled: StyledTree, id: number): Card {
  const { tree, look } = styled;
  const { ink, textWidth, titlesOnly } = look;
  const node = tree.node(id);
  const isLeaf = tree.isLeaf(id);
  const words = cardWords(tree, id, look);
  const titleStyle = node.ghost ? { ...SMALL, fill: ink.muted } : { ...STRONG, fill: ink.text };
  const title = shorten(words.title, fits(look, titleStyle, 1.5));
  const lines = titlesOnly ? [] : node.weight === 0 ? words.lines.slice(0, 1) : words.lines;
  const parts = [
    { content: isLeaf ? title : look.texts.page.card.asks(title), style: titleStyle },
    ...lines.map((line) => ({ content: line.text, style: { ...SMALL, fill: ink.muted } })),
  ];
  const barred = !node.ghost && node.weight > 0;
  const middle = STRIP_HEIGHT / 2 - Number(barred);

  const detail: Mark[] = [];
  let x = PAD - 1;
  if (isLeaf && tree.data.classes) {
    const mark = classShape(styled.slot(tree.value(id)));
    detail.push(shape(mark, x + 5, middle, node.ghost ? ink.edge : styled.colour(id)));
    x += CLASS_MARK - 1;
  }
  for (const { content, style } of parts) {
    detail.push(text(content, x, middle, { ...style, anchor: 'start' }));
    x += textWidth(content, style) + STRIP_GAP;
  }
  const badged = titlesOnly ? undefined : words.badge;
  const width = Math.ceil(x + (badged ? badgeReach(styled, badged) - 4 : 0));
  const box = { x: 0, y: 0, width, height: STRIP_HEIGHT };
  if (badged) detail.push(...badge(styled, badged, box));
  const radius = isLeaf ? 10 : 4;
  const shares = { x: PAD, y: STRIP_HEIGHT - 4.5, width: width - 2 * PAD, height: 2.5 };
  return {
    ...{ width, height: STRIP_HEIGHT, radius, title: words.title, spoken: words.spoken, detail },
    frame: [...outline(styled, node, box, radius), ...(barred ? bar(styled, node, shares) : [])],
    dots: [],
    ...edgeLabel(styled, id),
  };
}

/** Stands for the branches of a very wide split that are not shown. */
export function restCard({ look }: StyledTree, branches: number): Card {
  const { texts, ink, textWidth } = look;
  const title = `+${formatWeight(branches)}`;
  const { otherBranches } = texts.page.card;
  const width = 2 * PAD + Math.max(textWidth(title, TITLE), textWidth(otherBranches, SMALL));
  const [height, radius] = [44, 4];
  return {
    ...{ width, height, radius, title, dots: [], label: '', labelWidth: 0 },
    spoken: `${title} ${otherBranches}`,
    frame: [
      rect({ x: 0, y: 0, width, height }, { rx: radius, fill: ink.card, stroke: ink.outline }),
    ],
    detail: [
      text(title, width / 2, 14, { ...TITLE, fill: ink.text }),
      text(otherBranches, width / 2, 31, { ...SMALL, fill: ink.muted }),
    ],
  };
}
