import { tableText } from '../table/table.ts';
import type { Table } from '../table/types.ts';
import type { Work } from '../work.ts';

/**
 * What to send in place of a source that holds more than the table shows: a workbook's other
 * sheets, cells since edited, or lines that the user had skipped. Undefined where the source can go as it is. ARFF always does,
 * because plain text would lose the types that it declares.
 */
export function bareTable(
  table: Table,
  edited: boolean,
): Pick<Work, 'source' | 'reading' | 'edits'> | undefined {
  const { format } = table.reading;
  const trimmed = table.lines?.some(({ role }) => role === 'chosen');
  if (format === 'arff' || (format === 'text' && !edited && !trimmed)) return undefined;
  const { text, reading } = tableText(table);
  // These change no cell now, but still tell prediction of the other spellings.
  const edits = table.columns.flatMap(({ name, aliases = [] }) =>
    aliases.map(([from, into]) => ({ column: name, merge: [from], into })),
  );
  return { source: { kind: 'text', name: table.name, text }, reading, edits };
}
