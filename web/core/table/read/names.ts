import { type Notice, notice } from '../../text/notice.ts';
import type { Cells, NamedCells } from '../types.ts';
import type { Layout } from './layout.ts';

const isEmpty = ({ numbers, words }: Cells) => !numbers && words.every((word) => word === '');

/** Drops the columns that have neither name nor content, and gives the rest names of their own. */
export function nameColumns(columns: Cells[], { names, header }: Layout) {
  const kept = columns
    .map((cells, at) => ({ cells, name: names[at]! }))
    .filter(({ cells, name }) => name || !isEmpty(cells));
  const written = new Set(names);
  const taken = new Set<string>();
  const notices: Notice[] = [];
  const named = kept.map(({ cells, name: given }, at): NamedCells => {
    // A nameless first column is how pandas and R write their row labels.
    const base = given || (header && at === 0 ? 'index' : `Column ${at + 1}`);
    let name = base;
    for (let copy = 2; taken.has(name) || (name !== given && written.has(name)); copy++) {
      name = `${base} (${copy})`;
    }
    taken.add(name);
    if (given && name !== given) notices.push(notice('columnRenamed', given, name));
    if (!given && header && at > 0) notices.push(notice('columnUnnamed', at + 1, name));
    return { name, cells };
  });
  return { named, notices };
}
