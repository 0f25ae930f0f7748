// The whole tree as an icicle: a row a level, each node as wide as its share of the leaves. It
// stops at nodes too narrow to see, so its cost does not grow with the tree.

import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Picture } from '../../core/picture/layout.ts';
import type { Box } from '../../core/picture/marks.ts';
import type { Painter } from '../../core/picture/painter.ts';
import { ROOT, type Tree } from '../../core/tree/tree.ts';
import { select, selected, t, theme } from '../state/index.ts';

const [WIDTH, HEIGHT] = [288, 144];
const NARROWEST = 1;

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
  const height = HEIGHT / (deepest + 1);
  return spans.map((span) => ({ ...span, y: tree.depth(span.id) * height, height }));
}

function distance({ x, y, width, height }: Box, atX: number, atY: number): number {
  return Math.hypot(Math.max(x - atX, 0, atX - x - width), Math.max(y - atY, 0, atY - y - height));
}

function Icicle({ painter, onScreen }: { painter: Painter; onScreen: Set<number> }) {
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
    const way = new Set(tree.lineage(selected.value));
    const { x, y, width, height } = cells.findLast(({ id }) => way.has(id))!;
    context.globalAlpha = 1;
    context.lineWidth = 2.5;
    context.strokeStyle = getComputedStyle(canvas.current!).color;
    context.strokeRect(x + 1, y + 1, Math.max(2, width - 3), Math.max(2, height - 3));
  }, [cells, onScreen, selected.value, theme.value]);

  const goTo = ({ offsetX, offsetY }: MouseEvent) => {
    const scale = WIDTH / canvas.current!.clientWidth;
    const away = (cell: Cell) => distance(cell, offsetX * scale, offsetY * scale);
    select(cells.reduce((best, cell) => (away(cell) < away(best) ? cell : best)).id);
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

interface Props {
  painter: Painter;
  picture: Picture;
  /** The part of the picture that is on screen. */
  window: Box;
}

/** Absent while the whole tree is in view. */
export function Minimap({ painter, picture, window }: Props) {
  const { tree } = painter;
  const onScreen = useMemo(() => {
    const visible = picture.nodes.filter(
      ({ id, x, y, card }) =>
        !tree.data.nodes.ghost[id] &&
        distance(window, x + card.width / 2, y + card.height / 2) === 0,
    );
    return new Set(visible.map(({ id }) => id));
  }, [picture, window]);
  if (onScreen.size > tree.descendants()) return null;
  return (
    <div class={`minimap ${picture.direction}`}>
      <Icicle painter={painter} onScreen={onScreen} />
    </div>
  );
}
