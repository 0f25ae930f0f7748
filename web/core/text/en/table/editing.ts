import { quote, quoteAll } from '../../quote.ts';
import { counted } from '../counted.ts';

export const editingTexts = {
  typeTime: 'Type a time, such as 14:30.',
  lines: {
    number: 'Line',
    line: (line: number) => `Line ${line}`,
    hint: 'Click a line’s number to make it the header, or to start or end the data there.',
    asHeader: 'Use as header',
    startHere: 'Start data here',
    endHere: 'End data here',
    automatic: 'Back to automatic',
    headerLine: 'Header line',
    firstLine: 'First line of data',
    skipLast: 'Rows to skip at the end',
    between: (count: number) => counted(count, 'more row'),
    roles: {
      title: 'title',
      description: 'describes the columns',
      comment: 'comment',
      rule: 'rule',
      dots: 'dots',
      repeat: 'header again',
      total: 'total',
      note: 'note',
      chosen: 'your choice',
    },
    skipped: (reason: string) => `Skipped: ${reason}`,
    encodings: 'Garbled? Pick the line that reads right',
    change: 'Change',
  },
  merging: {
    title: 'Merge spellings',
    lead: 'Tick the values that mean the same. Tables for prediction may then use any of them.',
    column: 'Column',
    find: 'Find a value',
    into: 'Spell them as',
    merge: 'Merge',
    mergeThem: 'Merge them',
  },
  counts: {
    weight: 'Row count',
    classCount: 'Class count',
    offerWeight: (column: string) => `Each row stands for as many as ${quote(column)} says`,
    offerClassCounts: (columns: string[]) => `${quoteAll(columns)} are a count for each class`,
    inForce: (columns: string[]) => `Rows are counted by ${quoteAll(columns)}`,
    useWeight: 'Count rows by it',
    useClassCounts: 'Use as class counts',
    title: 'Class counts',
    lead: 'Tick the columns that say how many of each class a row stands for. Their names become the classes.',
    apply: 'Apply',
    turnOff: 'Use none',
  },
};

export const editingNotices = {
  chooseCellToPaste: () =>
    'Click the cell at which the pasted cells are to begin, and paste again.',
  blockTooWide: (width: number, room: number, column: string) =>
    `The pasted block has ${counted(width, 'column')}, but there is room for ${room} from ${quote(column)} on. Paste it further left, or open it with “Use my data”.`,
  columnNotEditable: (column: string) =>
    `${quote(column)} is worked out from other columns, so nothing can be pasted into it.`,
  blockPasted: (rows: number, columns: number, added: number) =>
    `Pasted ${counted(rows, 'row')} × ${counted(columns, 'column')}${added > 0 ? `, and added ${counted(added, 'row')} for them` : ''}.`,
  spellingsMerged: (column: string, from: string[], into: string, others: number) =>
    `In ${quote(column)}, ${quoteAll(from)} became ${quote(into)}${others > 0 ? `, and likewise for ${counted(others, 'other value')}` : ''}.`,
  editsLost: (count: number) =>
    `${counted(count, 'edited cell')} ${count === 1 ? 'is' : 'are'} no longer in the table. The rest of your work is kept.`,
  startedAfresh: () =>
    'The table now has other columns, so it starts afresh, without your edits and settings.',
};
