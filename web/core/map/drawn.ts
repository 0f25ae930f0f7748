// Drawn points are an ordinary text table, so that links, undo and the data view need nothing more.
import type { Work } from '../work.ts';

export interface DrawnPoint {
  x: number;
  y: number;
  label: string;
}

export const DRAWN_DOMAIN: [number, number] = [0, 10];
export const DRAWN_LABELS = ['A', 'B', 'C', 'D', 'E', 'F'];
export const MOST_DRAWN = 2000;

const COLUMNS = ['x', 'y', 'class'];
/** Even a handful of points is then read as two features and a target. */
export const DRAWN_SETTINGS = { target: 'class', features: ['x', 'y'], numeric: ['x', 'y'] };

const [LOW, HIGH] = DRAWN_DOMAIN;
const place = (value: number) => Math.min(HIGH, Math.max(LOW, value)).toFixed(2);

/** In the order of the labels, which the legend and the counts then follow. */
export function drawnText(points: readonly DrawnPoint[]): string {
  const rows = points
    .toSorted((a, b) => DRAWN_LABELS.indexOf(a.label) - DRAWN_LABELS.indexOf(b.label))
    .map(({ x, y, label }) => [place(x), place(y), label]);
  return [COLUMNS, ...rows].map((cells) => cells.join()).join('\n');
}

/** Undefined unless the table, with its edits, is one that could have been drawn. */
export function drawnPoints({ source, edits }: Pick<Work, 'source' | 'edits'>) {
  if (source.kind !== 'text' || !source.text.startsWith(COLUMNS.join())) return undefined;
  const lines = source.text.trim().split(/\r?\n/, MOST_DRAWN + 2);
  let [header, ...rows] = lines.map((line) => line.split(','));
  if (header!.join() !== COLUMNS.join() || rows.length > MOST_DRAWN) return undefined;
  for (const edit of edits) {
    if ('row' in edit) rows[edit.row]?.splice(COLUMNS.indexOf(edit.column), 1, edit.text);
    else if ('addRows' in edit)
      rows.push(...Array.from({ length: Math.min(edit.addRows, MOST_DRAWN) }, () => ['', '', '']));
    else if ('deleteRows' in edit) rows = rows.filter((_, row) => !edit.deleteRows.includes(row));
    else return undefined;
  }
  const fits = (text = '') => text.trim() !== '' && Number(text) >= LOW && Number(text) <= HIGH;
  if (!rows.every(([x, y, label]) => fits(x) && fits(y) && DRAWN_LABELS.includes(label!))) {
    return undefined;
  }
  return rows.map(([x, y, label]): DrawnPoint => ({ x: Number(x), y: Number(y), label: label! }));
}
