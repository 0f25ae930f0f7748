import { type Arrangement, arrange, type Picture } from '../../core/picture/layout.ts';
import { type Look, Painter } from '../../core/picture/painter.ts';
import { type Room, unfoldToFit, type Wishes } from '../../core/picture/unfold.ts';
import type { Tree } from '../../core/tree/tree.ts';
import { pageInk, textWidth } from './look.ts';

/** More cards than this drop frames when they move. */
export const MOST_CARDS = 250;
export const MOST_BRANCHES = 20;

const MOST_FITTED_CARDS = 120;
const MOST_SLACK = 34;
/** A small tree is enlarged, up to this much. */
const MOST_ENLARGED = 1.35;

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
}

const hidden = ({ nodes }: Picture) =>
  nodes.filter(({ state }) => state === 'folded' || state === 'rest').length;

/** As much of a tree as the room holds at a legible size. */
export function fitTree(
  tree: Tree,
  voice: Omit<Look, 'ink' | 'textWidth' | 'widestText'>,
  { room, leastScale, mostScale = Math.max(leastScale, MOST_ENLARGED), ...rest }: Fitting,
): Fitted {
  const space = { width: room.width / leastScale, height: room.height / leastScale };
  const wishes = { ...rest, mostCards: MOST_FITTED_CARDS, mostBranches: MOST_BRANCHES };
  const down = wishes.direction === 'top-down';
  const widestText = Math.max(84, Math.min(down ? 132 : 190, space.width / 4));
  const attempt = (dots: Look['dots']) => {
    const painter = new Painter(tree, { ...voice, dots, ink: pageInk, textWidth, widestText });
    const { root, direction } = wishes;
    const arrangement = { root, direction, unfolded: unfoldToFit(painter, wishes, space) };
    return { painter, arrangement, picture: arrange(painter, arrangement) };
  };

  // The rows' dots give way where that lets the whole tree show.
  let best = attempt(voice.dots);
  if (voice.dots && hidden(best.picture) > 0) {
    const plain = attempt(undefined);
    if (hidden(plain.picture) === 0) best = plain;
  }

  const { painter, arrangement, picture } = best;
  const gaps = Math.max(1, ...picture.nodes.map(({ level }) => level));
  const along = down ? 'height' : 'width';
  const roomy = { ...picture, [along]: picture[along] + (gaps * MOST_SLACK) / 3 };
  const largest = Math.min(room.width / roomy.width, room.height / roomy.height);
  const scale = Math.max(leastScale, Math.min(mostScale, largest));
  const slack = Math.max(0, Math.min(MOST_SLACK, (room[along] / scale - picture[along]) / gaps));
  return { painter, arrangement: { ...arrangement, slack }, scale };
}
