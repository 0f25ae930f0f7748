/** `at` counts the grid's rows; column -1 is the row's number. */
export interface Cursor {
  at: number;
  column: number;
  /** The other end of the rows that are selected with Shift. */
  anchor?: number;
  /** It was put here by a button, and is to be scrolled to and given the focus. */
  sought?: boolean;
  /** What is being typed into the cell. */
  typed?: string;
}

export const rowsSpanned = ({ at, anchor = at }: Cursor) => ({
  first: Math.min(at, anchor),
  count: Math.abs(at - anchor) + 1,
});

/** Where a key takes the cursor, heedless of the grid's edges. Undefined for any other key. */
export function moved(
  { at, column }: Cursor,
  { key, ctrlKey, metaKey }: KeyboardEvent,
  page: number,
) {
  const far = Number.MAX_SAFE_INTEGER;
  const rows = ctrlKey || metaKey ? far : 0;
  const steps: Record<string, [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [-page, 0],
    PageDown: [page, 0],
    Home: [-rows, -far],
    End: [rows, far],
  };
  const step = steps[key];
  return step && { at: at + step[0], column: column + step[1] };
}
