import { least } from 'd3-array';
import type { Dots } from '../../core/picture/dots.ts';
import { type Arrangement, arrange, type Picture } from '../../core/picture/layout.ts';
import { Painter } from '../../core/picture/painter.ts';
import type { Look } from '../../core/picture/styled-tree.ts';
import { type Room, unfoldToFit, type Wishes } from '../../core/picture/unfold.ts';
import type { Tree } from '../../core/tree/tree.ts';
import { type Form, type FormWishes, formsFor, isLow, isNarrow } from './forms.ts';
import { pageInk, textWidth } from './look.ts';

/** More cards than this drop frames when they move. */
export const MOST_CARDS = 250;
export const MOST_BRANCHES = 20;

const MOST_FITTED_CARDS = 120;
/** A cramped room scrolls a tree of so few nodes rather than fold it. */
const FEW_NODES = 15;
const MOST_SLACK = 30;
/** Lines of an indented tree spread until they are as tall as a finger needs. */
const MOST_LINE_SLACK = 12;
const MOST_SPREAD = 1.2;
/** Pixels left around a tree that has any to spare. */
const BREATHING = 32;
/** A small tree is enlarged, up to this much. */
const MOST_ENLARGED = 1.45;

export interface Fitted {
  painter: Painter;
  arrangement: Arrangement;
  form: Form;
  scale: number;
}

export interface Fitting extends FormWishes, Pick<Wishes, 'root' | 'reveal' | 'keepFolded'> {
  /** In the screen's pixels. */
  room: Room;
  /** The scale at which the smallest text is just legible. */
  leastScale: number;
  mostScale?: number;
  /** The only forms to try, in place of those that suit the room. */
  forms?: Form[];
  paint?(tree: Tree, look: Look): Painter;
}

/** The most telling first. Dots give way, and cards narrow, where that shows more of the tree. */
function cardStyles(dots: Dots | undefined, shapes: Partial<Look>[]): Partial<Look>[] {
  return [...new Set([dots, undefined])].flatMap((dots) =>
    shapes.map((shape) => ({ ...shape, dots })),
  );
}

const NARROW = [{}];
const ANY_WIDTH = [{ wide: true, padded: true }, { wide: true }, ...NARROW];

const [FOLDS, OVERFLOWS] = [1, 2];

/** Overflowing is worst, then folding, then leaving out ghosts. */
function shortfall({ tree }: Painter, { nodes, width, height }: Picture, space: Room): number {
  const closed = nodes.filter(({ state }) => state !== 'open' && state !== 'leaf');
  const folds = closed.some(({ id, state }) => state !== 'closed' && !tree.data.nodes.ghost[id]);
  const overflows = width > space.width || height > space.height;
  // Among pictures that all fold something, the one with the most cards is best.
  const unseen = folds ? FOLDS + 1 / (nodes.length + 1) : closed.length / MOST_CARDS;
  return (overflows ? OVERFLOWS : 0) + unseen;
}

const overflow = ({ width, height }: Picture, space: Room) =>
  Math.max(width / space.width, height / space.height);

/** The scale, and the extra room between cards, at which a picture fills its room. */
function stretched(picture: Picture, room: Room, [leastScale, mostScale]: [number, number]) {
  const { direction, nodes } = picture;
  const indented = direction === 'indented';
  const gaps = Math.max(1, ...(indented ? [nodes.length - 1] : nodes.map(({ level }) => level)));
  const mostSlack = indented ? MOST_LINE_SLACK : MOST_SLACK;
  const [along, across] =
    direction === 'left-right' ? (['width', 'height'] as const) : (['height', 'width'] as const);
  const largest = Math.min(
    (room[along] - BREATHING) / (picture[along] + (gaps * mostSlack) / 3),
    (room[across] - BREATHING) / picture[across],
  );
  const scale = Math.max(leastScale, Math.min(mostScale, largest));
  const spare = (side: keyof Room) => Math.max(picture[side], (room[side] - BREATHING) / scale);
  const slack = Math.min(mostSlack, (spare(along) - picture[along]) / gaps);
  return { scale, slack, spread: Math.min(MOST_SPREAD, spare(across) / picture[across]) };
}

/** As much of a tree as the room holds at a legible size, stretched a little to fill it. */
export function fitTree(
  tree: Tree,
  wording: Omit<Look, 'ink' | 'textWidth' | 'widestText' | 'titlesOnly'>,
  fitting: Fitting,
): Fitted {
  const { room, leastScale, root, reveal, keepFolded } = fitting;
  const space = { width: room.width / leastScale, height: room.height / leastScale };
  const nodes = tree.descendants(root) + 1;

  function inForm(form: Form, limit: Room | undefined) {
    const { direction, strips, titlesOnly } = form;
    const down = direction === 'top-down';
    const widestText = Math.max(84, Math.min(down ? 132 : 190, space.width / 4));
    const wishes = {
      root,
      reveal,
      keepFolded,
      direction,
      mostCards: MOST_FITTED_CARDS,
      mostBranches: MOST_BRANCHES,
    };
    const shapes = strips || titlesOnly || (down && nodes > MOST_FITTED_CARDS) ? NARROW : ANY_WIDTH;
    const tried = cardStyles(strips ? undefined : wording.dots, shapes).map((style) => {
      const look = {
        ...wording,
        ...style,
        strips,
        titlesOnly,
        ink: pageInk,
        textWidth,
        widestText,
      };
      const painter = fitting.paint?.(tree, look) ?? new Painter(tree, look);
      const arrangement = { root, direction, unfolded: unfoldToFit(painter, wishes, limit) };
      const picture = arrange(painter, arrangement);
      return { form, painter, arrangement, picture, cost: shortfall(painter, picture, space) };
    });
    return least(tried, ({ cost }) => cost)!;
  }

  function choose() {
    const forms = fitting.forms ?? formsFor(space, fitting);
    const tried = [];
    for (const form of forms) {
      tried.push(inForm(form, space));
      if (tried.at(-1)!.cost < FOLDS) return tried.at(-1)!;
    }
    if ((isLow(space) || isNarrow(space)) && nodes <= FEW_NODES && leastScale === 1) {
      return least(
        forms.map((form) => inForm(form, undefined)),
        ({ picture }) => overflow(picture, space),
      )!;
    }
    // Only a narrow room is worth another form for a tree that folds all the same.
    const first = tried[0]!;
    return (isNarrow(space) && !fitting.direction) || first.cost >= OVERFLOWS
      ? least(tried, ({ cost }) => cost)!
      : first;
  }

  const { picture, cost, ...chosen } = choose();
  const { mostScale = Math.max(leastScale, MOST_ENLARGED) } = fitting;
  const { scale, ...stretch } = stretched(picture, room, [leastScale, mostScale]);
  return { ...chosen, arrangement: { ...chosen.arrangement, ...stretch }, scale };
}
