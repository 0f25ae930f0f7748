export const limits = {
  bytes: 1_000_000_000,
  /** A workbook's parts, once inflated. */
  workbookBytes: 200_000_000,
  rows: 5_000_000,
  columns: 5_000,
  cells: 60_000_000,
  /** Characters in one row of a text file. */
  rowLength: 4_000_000,
  classes: 256,
} as const;
