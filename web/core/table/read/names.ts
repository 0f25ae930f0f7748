import { type Notice, notice } from '../../text/notice.ts';
import { tidy } from '../cells.ts';
import type { Cells, NamedCells } from '../types.ts';
import type { Layout } from './opened.ts';

const isEmpty = ({ numbers, words }: Cells) => !numbers && words.every((word) => word === '');

/**
 * Drops the columns that have neither name nor content, and gives the rest names of their own.
 * `headings`: the header's fields as written.
 */
export function nameColumns(columns: Cells[], layout: Layout, headings: string[] = []) {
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
    const padded = heading !== name && tidy(heading).replace(/\s*\n\s*/g, ' ') === name;
    return { name, cells, ...declaration, ...(padded && { heading }) };
  });
  return { named, notices, fields: kept.map(({ field }) => field) };
}
