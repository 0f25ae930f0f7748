import { least } from 'd3-array';
import type { Dots } from '../../core/picture/dots.ts';
import { type Arrangement, arrange, type Picture } from '../../core/picture/layout.ts';
import { type Look, Painter } from '../../core/picture/painter.ts';
import { type Room, unfoldToFit, type Wishes } from '../../core/picture/unfold.ts';
import type { Tree } from '../../core/tree/tree.ts';
import { pageInk, textWidth } from './look.ts';

/** More cards than this drop frames when they move. */
export const MOST_CARDS = 250;
export const MOST_BRANCHES = 20;

const MOST_FITTED_CARDS = 120;
const MOST_SLACK = 30;
const MOST_SPREAD = 1.2;
/** Pixels left around a tree that has any to spare. */
const BREATHING = 32;
/** A small tree is enlarged, up to this much. */
const MOST_ENLARGED = 1.45;

export interface Fitted {
  painter: Painter;
  arrangement: Arrangement;
  scale: number;
}

export interface Fitting extends Omit<Wishes, 'mostCards' | 'mostBranches'> {
  /** In the screen's pixels. */
  room: Room;
  /** The scale at which the smallest text is just legible. */
  leastScale: number;
  mostScale?: number;
  /** Undefined gives up the cards' figures only where that shows the whole tree, or lets it fit. */
  titlesOnly: boolean | undefined;
}

/** The most telling first. Dots give way, and cards narrow, where that shows more of the tree. */
function cardStyles(dots: Dots | undefined, shapes: Partial<Look>[]): Partial<Look>[] {
  return [...new Set([dots, undefined])].flatMap((dots) =>
    shapes.map((shape) => ({ ...shape, dots })),
  );
}

const NARROW = [{}];
const ANY_WIDTH = [{ wide: true, padded: true }, { wide: true }, ...NARROW];
const TITLES = [{ titlesOnly: true }];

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

/** As much of a tree as the room holds at a legible size, stretched a little to fill it. */
export function fitTree(
  tree: Tree,
  wording: Omit<Look, 'ink' | 'textWidth' | 'widestText' | 'titlesOnly'>,
  {
    room,
    leastScale,
    mostScale = Math.max(leastScale, MOST_ENLARGED),
    titlesOnly,
    ...rest
  }: Fitting,
): Fitted {
  const space = { width: room.width / leastScale, height: room.height / leastScale };
  const wishes = { ...rest, mostCards: MOST_FITTED_CARDS, mostBranches: MOST_BRANCHES };
  const { root, direction } = wishes;
  const down = direction === 'top-down';
  const widestText = Math.max(84, Math.min(down ? 132 : 190, space.width / 4));

  const inStyle = (style: Partial<Look>) => {
    const painter = new Painter(tree, {
      ...wording,
      ...style,
      ink: pageInk,
      textWidth,
      widestText,
    });
    const arrangement = { root, direction, unfolded: unfoldToFit(painter, wishes, space) };
    const picture = arrange(painter, arrangement);
    return { painter, arrangement, picture, cost: shortfall(painter, picture, space) };
  };
  const bestOf = (shapes: Partial<Look>[]) =>
    least(cardStyles(wording.dots, shapes).map(inStyle), ({ cost }) => cost)!;
  const large = tree.descendants(root) > MOST_FITTED_CARDS;
  let best = bestOf(titlesOnly ? TITLES : large && down ? NARROW : ANY_WIDTH);
  if (titlesOnly === undefined && best.cost >= FOLDS) {
    const plain = bestOf(TITLES);
    if (plain.cost < FOLDS || best.cost >= OVERFLOWS) best = plain;
  }
  const { painter, arrangement, picture } = best;

  const gaps = Math.max(1, ...picture.nodes.map(({ level }) => level));
  const [along, across] = down ? (['height', 'width'] as const) : (['width', 'height'] as const);
  const largest = Math.min(
    (room[along] - BREATHING) / (picture[along] + (gaps * MOST_SLACK) / 3),
    (room[across] - BREATHING) / picture[across],
  );
  const scale = Math.max(leastScale, Math.min(mostScale, largest));
  const spare = (side: keyof Room) => Math.max(picture[side], (room[side] - BREATHING) / scale);
  const slack = Math.min(MOST_SLACK, (spare(along) - picture[along]) / gaps);
  const spread = Math.min(MOST_SPREAD, spare(across) / picture[across]);
  return { painter, arrangement: { ...arrangement, slack, spread }, scale };
}
