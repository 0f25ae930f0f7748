// The whole tree as an icicle: a row a level, each node as wide as its share of the leaves. It
// stops at nodes too narrow to see, so its cost does not grow with the tree.

import { least } from 'd3-array';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Box } from '../../core/picture/marks.ts';
import type { Painter } from '../../core/picture/painter.ts';
import { ROOT, type Tree } from '../../core/tree/tree.ts';
import { useStore } from '../state/index.ts';
import { px } from '../ui/index.ts';
import type { Sight } from './use-canvas.ts';

const [WIDTH, HEIGHT] = [288, 144];
const NARROWEST = 1;
const INSET = 8;
/** The room of a card's edge and label. */
const ABOVE_CARD = 32;

interface Cell extends Box {
  id: number;
}

function icicle(tree: Tree): Cell[] {
  const perLeaf = WIDTH / tree.leaves();
  const spans = [{ id: ROOT, x: 0, width: WIDTH }];
  let deepest = 0;
  for (const span of spans) {
    deepest = tree.depth(span.id);
    let { x } = span;
    for (const id of tree.children(span.id)) {
      const width = tree.leaves(id) * perLeaf;
      // Of a run of slivers, one a pixel is kept, and only wider nodes go on down.
      const startsPixel = span.width > NARROWEST && Math.floor(x + width) > Math.floor(x);
      if (width >= NARROWEST || startsPixel)
        spans.push({ id, x, width: Math.max(width, NARROWEST) });
      x += width;
    }
  }
  // In a deep tree the upper levels, which hold the most, get the most room.
  const top = (depth: number) => HEIGHT * (depth / (deepest + 1)) ** (deepest > 24 ? 0.5 : 1);
  return spans.map((span) => {
    const depth = tree.depth(span.id);
    return { ...span, y: top(depth), height: top(depth + 1) - top(depth) };
  });
}

function distance({ x, y, width, height }: Box, atX: number, atY: number): number {
  return Math.hypot(Math.max(x - atX, 0, atX - x - width), Math.max(y - atY, 0, atY - y - height));
}

interface Props {
  painter: Painter;
  selected: number;
  onSelect(id: number): void;
}

function Icicle({ painter, onScreen, selected, onSelect }: Props & { onScreen: Set<number> }) {
  const { t, theme } = useStore();
  const { tree } = painter;
  const canvas = useRef<HTMLCanvasElement>(null);
  const cells = useMemo(() => icicle(tree), [tree]);

  useEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.clearRect(0, 0, WIDTH, HEIGHT);
    const gap = (size: number) => (size > 5 ? 1.5 : 0);
    for (const { id, x, y, width, height } of cells) {
      context.globalAlpha = onScreen.has(id) ? 1 : 0.3;
      context.fillStyle = painter.colour(id);
      context.fillRect(x, y, width - gap(width), height - gap(height));
    }
    const way = new Set(tree.lineage(selected));
    const { x, y, width, height } = cells.findLast(({ id }) => way.has(id))!;
    context.globalAlpha = 1;
    context.lineWidth = 2.5;
    context.strokeStyle = getComputedStyle(canvas.current!).color;
    context.strokeRect(x + 1, y + 1, Math.max(2, width - 3), Math.max(2, height - 3));
  }, [cells, onScreen, selected, theme.value]);

  const goTo = ({ offsetX, offsetY }: MouseEvent) => {
    const scale = WIDTH / canvas.current!.clientWidth;
    const away = (cell: Cell) => distance(cell, offsetX * scale, offsetY * scale);
    onSelect(cells.reduce((best, cell) => (away(cell) < away(best) ? cell : best)).id);
  };
  const label = t.value.page.minimap;
  return (
    <canvas
      ref={canvas}
      width={WIDTH}
      height={HEIGHT}
      role="img"
      aria-label={label}
      title={label}
      onClick={goTo}
    />
  );
}

const CORNERS = ['top right', 'bottom right', 'bottom left', 'top left'];

/** The corner of the view in which the minimap, `size` pixels wide, covers the fewest cards. */
function emptiestCorner({ picture, window, scale }: Sight, size: number): string {
  const [width, height] = [(size + 2 * INSET) / scale, (size / 2 + 2 * INSET) / scale];
  return least(CORNERS, (corner) => {
    const left = window.x + (corner.includes('right') ? window.width - width : 0);
    const top = window.y + (corner.includes('bottom') ? window.height - height : 0);
    return picture.nodes.filter(
      ({ x, y, card }) =>
        x < left + width &&
        left < x + card.width &&
        y - ABOVE_CARD < top + height &&
        top < y + card.height,
    ).length;
  })!;
}

/** Absent while the whole tree is in view. */
export function Minimap({ painter, sight, ...selection }: Props & { sight: Sight }) {
  const { tree } = painter;
  const { picture, window, scale } = sight;
  const size = Math.min(WIDTH / 2, (window.width * scale) / 5, (window.height * scale) / 2);
  // It does not hop about while the user pans.
  const corner = useMemo(() => emptiestCorner(sight, size), [picture]);
  const onScreen = useMemo(() => {
    const visible = picture.nodes.filter(
      ({ id, x, y, card }) =>
        !tree.data.nodes.ghost[id] &&
        distance(window, x + card.width / 2, y + card.height / 2) === 0,
    );
    return new Set(visible.map(({ id }) => id));
  }, [sight]);
  if (onScreen.size > tree.descendants()) return null;
  return (
    <div class={`minimap ${corner}`} style={px({ width: size })}>
      <Icicle painter={painter} onScreen={onScreen} {...selection} />
    </div>
  );
}
