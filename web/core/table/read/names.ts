import { type Notice, notice } from '../../text/notice.ts';
import { tidy } from '../cells.ts';
import type { Cells, NamedCells } from '../types.ts';
import type { Layout } from './opened.ts';

const isEmpty = ({ numbers, words }: Cells) => !numbers && words.every((word) => word === '');

/** Fields as the file has them, which is how other programs will load them. */
export interface Written {
  headings: string[];
  /** The first of them. */
  rows: string[][];
}

const hasPadding = (field = '') => field.startsWith(' ') || field.endsWith(' ');

/** Drops the columns that have neither name nor content, and gives the rest names of their own. */
export function nameColumns(
  columns: Cells[],
  layout: Layout,
  { headings, rows }: Written = { headings: [], rows: [] },
) {
  const { names, header, declarations } = layout;
  const kept = columns
    .map((cells, field) => ({ cells, name: names[field]!, field }))
    .filter(({ cells, name }) => name || !isEmpty(cells));
  const written = new Set(names);
  const taken = new Set<string>();
  const notices: Notice[] = [];
  const named = kept.map(({ cells, name: given, field }, at): NamedCells => {
    const declaration = declarations?.[field];
    const stated = given || (declaration?.role === 'weight' ? 'weight' : '');
    // A nameless first column is how pandas and R write their row labels.
    const base = stated || (header && at === 0 ? 'index' : `Column ${at + 1}`);
    let name = base;
    for (let copy = 2; taken.has(name) || (name !== given && written.has(name)); copy++) {
      name = `${base} (${copy})`;
    }
    taken.add(name);
    if (given && name !== given) notices.push(notice('columnRenamed', given, name));
    if (!stated && header && at > 0) notices.push(notice('columnUnnamed', at + 1, name));
    const heading = headings[field] ?? name;
    const respelt = heading !== name && tidy(heading).replace(/\s*\n\s*/g, ' ') === name;
    const padded = cells.words.length > 0 && rows.some((row) => hasPadding(row[field]));
    return { name, cells, ...declaration, ...(respelt && { heading }), ...(padded && { padded }) };
  });
  return { named, notices, fields: kept.map(({ field }) => field) };
}
