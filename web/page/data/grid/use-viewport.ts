// Turns a scroll position into the rows and columns in sight, and back.
import { useState } from 'preact/hooks';
import type { Store } from '../../state/index.ts';
import { useSize } from '../../ui/index.ts';

interface Metrics {
  row: number;
  head: number;
  column: number;
  /** The width of the row numbers, which stay in place. */
  gutter: number;
}

export function metricsFor({ phone }: Store, editing: boolean): Metrics {
  const row = phone.value ? 44 : 28;
  return editing
    ? { row, head: 84, column: 140, gutter: phone.value ? 108 : 160 }
    : { row, head: 30, column: 92, gutter: 80 };
}

/** Browsers cap an element's height, so a long table scrolls more than a row for a row's height. */
const LONGEST_SCROLL = 8_000_000;

export function useViewport(rows: number, columns: number, metrics: Metrics) {
  const [ref, { width, height }] = useSize();
  const [scroll, setScroll] = useState({ top: 0, left: 0 });
  const pageRows = Math.max(1, Math.floor((height - metrics.head) / metrics.row));
  const lastFirst = Math.max(0, rows - pageRows);
  const step = Math.min(metrics.row, LONGEST_SCROLL / lastFirst);
  const firstRow = Math.min(lastFirst, Math.round(scroll.top / step));
  const firstColumn = Math.min(columns - 1, Math.max(0, Math.floor(scroll.left / metrics.column)));

  const onScroll = () => setScroll({ top: ref.current!.scrollTop, left: ref.current!.scrollLeft });

  function reveal(row: number, column: number): void {
    const box = ref.current!;
    if (row < firstRow) box.scrollTop = row * step;
    else if (row >= firstRow + pageRows) box.scrollTop = (row - pageRows + 1) * step;
    const left = Math.max(0, column) * metrics.column;
    const least = left + metrics.column + metrics.gutter - width;
    box.scrollLeft = Math.min(left, Math.max(box.scrollLeft, least));
    onScroll();
  }

  return {
    ref,
    onScroll,
    reveal,
    height,
    extent: {
      height: height + Math.ceil(lastFirst * step),
      width: metrics.gutter + columns * metrics.column,
    },
    pageRows,
    firstRow,
    firstColumn,
    columnCount: Math.ceil(width / metrics.column) + 1,
  };
}
